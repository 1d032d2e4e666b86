import {
  checkRandom,
  finish,
  portion,
  Random,
  type RandomSource,
  randomSeed,
  ValueError,
  type Work,
  type WorkOptions,
} from '@lab/core';
import { conform, optionsParser, wholeNumber } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import { WORDS } from '../arguments';
import { DIRECTIONS, mirrored } from '../directions';
import { cluesOf, type Placement, type Puzzle, withLength } from '../puzzle';
import { type GenerateOptions, MAX_SIDE, makePlan, type Plan, parseGenerateOptions } from './plan';
import { searchBoard } from './search';
import { sizeOf } from './shapes';
import { checkSize, type Job, type Layout } from './sizing';
import { cellOf, directionOf } from './spot';

/** A board for a script that runs from right to left is made the other way round, and is turned over here. */
function gridAndKey(plan: Plan, { size, board }: Layout): Required<Pick<Puzzle, 'grid' | 'key'>> {
  const across = (column: number): number => (plan.isMirrored ? size.width - 1 - column : column);
  const grid = Array.from({ length: size.height }, (_, row) =>
    Array.from({ length: size.width }, (_, column) => plan.cells[board.letters[board.cellAt(row, across(column))]]),
  );
  const key = [...plan.entries].map(([word, index]) => {
    const spot = board.spots[index];
    const { row, column } = board.positionOf(cellOf(spot));
    const onBoard = DIRECTIONS[directionOf(spot)];
    const placement = { word, row, column: across(column), direction: plan.isMirrored ? mirrored(onBoard) : onBoard };
    return plan.language ? withLength(placement, plan.words[index].length) : placement;
  });
  return { grid, key };
}

function toPuzzle(plan: Plan, layout: Layout, options: GenerateOptions): Puzzle & { key: Placement[] } {
  const { grid, key } = gridAndKey(plan, layout);
  const { entries, secret, language } = plan;
  const words = [...entries.keys()].slice(0, entries.size - secret.length);
  const tidied = [...cluesOf(options)].map(([word, clue]) => [tidy(word), tidy(clue)] as const);
  const clues = new Map(tidied.filter(([word, clue]) => clue && entries.has(word)));
  return {
    grid,
    words,
    key,
    ...(options.title && { title: tidy(options.title) }),
    ...(options.message && { message: tidy(options.message) }),
    ...(clues.size > 0 && { clues }),
    ...(secret.length > 0 && { secret }),
    ...(language && { language }),
  };
}

function* searchPuzzle(
  words: readonly string[],
  options: GenerateOptions,
  random: RandomSource,
): Work<Puzzle & { key: Placement[] }> {
  const shape = options.shape ?? 'rectangle';
  // A mask sets the size. One that is larger than any grid is a picture, and sets only the proportions.
  const maskSize = Array.isArray(shape) ? sizeOf(shape) : undefined;
  const isPicture = maskSize !== undefined && Math.max(maskSize.width, maskSize.height) > MAX_SIDE;
  const asked = options.size ?? (isPicture ? undefined : maskSize);
  const size = asked && checkSize(asked);
  const job: Job = { plan: makePlan(words, options), shape, random, proportions: size ? undefined : maskSize };
  return toPuzzle(job.plan, yield* searchBoard(job, size, options), options);
}

/** `generatePuzzle` as work for `finishInSlices`. It gives the same puzzle for the same seed. */
export function* generatePuzzleWork(
  words: readonly string[],
  options: Omit<GenerateOptions, keyof WorkOptions> = {},
  random: RandomSource = new Random(),
): Work<Puzzle & { key: Placement[] }> {
  conform('words', WORDS, words);
  checkRandom(random);
  const search = searchPuzzle(words, parseGenerateOptions(options), random);
  // The search goes back to the start for each new layout. Yielding its best so far keeps a progress bar from falling.
  let best = 0;
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    best = Math.max(best, step.value);
    yield best;
  }
}

/** A puzzle in which every word occurs exactly once. Throws a `FitError` rather than leave one out. */
export function generatePuzzle(
  words: readonly string[],
  options: GenerateOptions = {},
  random: RandomSource = new Random(),
): Puzzle & { key: Placement[] } {
  return finish(generatePuzzleWork(words, options, random), parseGenerateOptions(options));
}

/** How many puzzles to make, and the seed of the first, which is drawn at random unless given. */
interface Booklet {
  count: number;
  firstSeed?: number;
}

const parseBooklet = optionsParser<Booklet>({ count: wholeNumber(1), firstSeed: wholeNumber() }, ['count']);

export function seedsOf(booklet: Booklet): Required<Booklet> {
  const { count, firstSeed = randomSeed() } = parseBooklet(booklet);
  if (Math.abs(firstSeed) <= Number.MAX_SAFE_INTEGER - (count - 1)) return { count, firstSeed };
  throw new ValueError('the puzzles count up from the first seed, so choose a smaller one', { option: 'firstSeed' });
}

/** Different puzzles of one list. They take the seeds from `firstSeed` up, so that any one can be made again alone. */
export function* generateBookletWork(
  words: readonly string[],
  options: Omit<GenerateOptions, keyof WorkOptions>,
  booklet: Booklet,
): Work<Puzzle[]> {
  const { count, firstSeed } = seedsOf(booklet);
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < count; index++) {
    const seed = firstSeed + index;
    const work = generatePuzzleWork(words, options, new Random(seed));
    const puzzle = yield* portion(work, index / count, (index + 1) / count);
    puzzles.push({ ...puzzle, seed });
  }
  return puzzles;
}
