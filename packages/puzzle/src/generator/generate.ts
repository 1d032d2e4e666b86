import { LabError, Random, type RandomSource, ValueError } from '@lab/core';
import { DIRECTIONS } from '../directions';
import { tidy } from '../letters';
import { type Placement, type Puzzle, quoteAll } from '../puzzle';
import { Board } from './board';
import { fill } from './filler';
import { hideMessage } from './message';
import { Packer } from './packer';
import { type GenerateOptions, MAX_SIDE, makePlan, type Plan } from './plan';
import { drawShape, type Size, sizeOf } from './shapes';
import { cellOf, directionOf } from './spot';

/** A list that was not fitted into its grid. The code is `does-not-fit`. */
export class FitError extends LabError {
  override name: string = 'FitError';
  readonly leftOver: string[];
  /** A size at which the list did fit, unless none within the limit was found. */
  readonly sizeThatFits: Size | undefined;

  constructor(message: string, leftOver: string[], sizeThatFits: Size | undefined) {
    super('does-not-fit', message);
    this.leftOver = leftOver;
    this.sizeThatFits = sizeThatFits;
  }
}

interface Job {
  plan: Plan;
  options: GenerateOptions;
  random: RandomSource;
}

interface Layout {
  size: Size;
  board: Board;
  /** Indexes of the words that are not on the board. */
  leftOver: number[];
}

/** Loads are letters over cells. A grid that is sized to its list starts from the first. */
const COMFORTABLE_LOAD = 0.55;
const HOPEFUL_LOAD = 1.05;
const HOPELESS_LOAD = 2;
const SMALLEST_CHOSEN_SIDE = 6;
/** The work without progress after which a search gives up; see `Board.work`. */
const PATIENCE = 3e7;
const PATIENCE_PER_CELL = 1500;
/** A size is chosen or suggested only if the list fits it with this share of the patience. */
const HASTY = 0.02;
/** A suggested size has fitted this many times running, so that it fits with other seeds too. */
const PROOFS = 3;
const MAX_LAYOUTS = 500;

function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

function checkSize(size: Size): Size {
  const sides = [size.width, size.height];
  if (!sides.every((side) => Number.isInteger(side) && side > 0)) {
    throw new ValueError(`a grid cannot be ${formatSize(size)}; both sides must be whole numbers from 1`);
  }
  if (Math.max(...sides) <= MAX_SIDE) return size;
  throw new LabError('too-large', `cannot make a grid of ${formatSize(size)}: the limit is ${MAX_SIDE}x${MAX_SIDE}`);
}

/** Whether a grid is long enough for each word, and large enough for them all at this load. */
function hasRoom({ plan, options }: Job, size: Size, load: number): boolean {
  const cells = drawShape(options.shape ?? 'rectangle', size)
    .flat()
    .filter(Boolean).length;
  const lengths = plan.words.map((letters) => letters.length);
  const letters = lengths.reduce((total, length) => total + length, 0);
  return Math.max(...lengths) <= Math.max(size.width, size.height) && letters <= load * (cells - plan.reserve);
}

function layOut(job: Job, size: Size, effort: number): Layout {
  const { plan, options, random } = job;
  const board = new Board(drawShape(options.shape ?? 'rectangle', size), plan.words);
  if (board.cells.length === 0) return { size, board, leftOver: [...plan.words.keys()] };
  const patience = hasRoom(job, size, HOPELESS_LOAD) ? effort * (PATIENCE + PATIENCE_PER_CELL * board.cells.length) : 0;
  const leftOver = new Packer(board, plan, random).pack(patience, (fraction) => {
    options.signal?.throwIfAborted();
    options.onProgress?.(fraction);
  });
  return { size, board, leftOver };
}

/** The next size to try, in much the same proportions; none after the limit. */
function larger({ width, height }: Size): Size | undefined {
  if (Math.min(width, height) >= MAX_SIDE) return undefined;
  const grow = (side: number): number => Math.min(MAX_SIDE, side + Math.ceil(side / 25));
  return { width: grow(width), height: grow(height) };
}

/** The layout at the first size from `start` on that easily takes every word or, failing that, at the limit. */
function layOutGrowing(job: Job, start: Size, load: number, proofs: number): Layout {
  for (let size = start; ; ) {
    const next = larger(size);
    if (!next) return layOut(job, size, 1);
    for (let fits = 1; hasRoom(job, size, load); fits++) {
      const layout = layOut(job, size, HASTY);
      if (layout.leftOver.length > 0) break;
      if (fits === proofs) return layout;
    }
    size = next;
  }
}

/** A layout of every word, at the size asked for or else at one that suits the list. */
function layOutAll(job: Job, size: Size | undefined): Layout {
  const smallest = { width: SMALLEST_CHOSEN_SIDE, height: SMALLEST_CHOSEN_SIDE };
  const layout = size ? layOut(job, size, 1) : layOutGrowing(job, smallest, COMFORTABLE_LOAD, 1);
  if (layout.leftOver.length === 0) return layout;
  const next = larger(layout.size);
  const roomier = next && layOutGrowing(job, next, HOPEFUL_LOAD, PROOFS);
  const leftOver = [...job.plan.entries].filter(([, index]) => layout.leftOver.includes(index)).map(([word]) => word);
  const fitting = roomier?.leftOver.length === 0 ? roomier.size : undefined;
  const fault = `found no room in ${formatSize(layout.size)} for ${quoteAll(leftOver)}`;
  const remedy = fitting
    ? `the list fits ${formatSize(fitting)}, so use that size or take words out`
    : `no size up to the limit of ${MAX_SIDE}x${MAX_SIDE} was found to fit, so take words out`;
  throw new FitError(`${fault}${job.options.message ? ' beside the message' : ''}; ${remedy}`, leftOver, fitting);
}

function toPuzzle({ plan, options }: Job, { size, board }: Layout): Puzzle & { key: Placement[] } {
  const grid = Array.from({ length: size.height }, (_, row) =>
    Array.from({ length: size.width }, (_, column) => plan.cells[board.letters[board.cellAt(row, column)]]),
  );
  const key = [...plan.entries].map(([word, index]) => {
    const spot = board.spots[index];
    return { word, ...board.positionOf(cellOf(spot)), direction: DIRECTIONS[directionOf(spot)] };
  });
  return {
    grid,
    words: [...plan.entries.keys()],
    key,
    ...(options.title && { title: tidy(options.title) }),
    ...(options.message && { message: tidy(options.message) }),
  };
}

/** Fills the spare cells, or returns what is wrong if no other layout does better. */
function finish({ plan, random }: Job, board: Board): LabError | undefined {
  const fault = 'keeps spelling a listed or forbidden word';
  if (!hideMessage(board, plan, random)) return new LabError('bad-message', `the message ${fault}; reword it`);
  if (fill(board, plan, random)) return undefined;
  return new LabError('bad-filler', `the filler ${fault}; allow more filler letters, or forbid less`);
}

/** A puzzle in which every word occurs exactly once. Throws a `FitError` rather than leave one out. */
export function generatePuzzle(
  words: readonly string[],
  options: GenerateOptions = {},
  random: RandomSource = new Random(),
): Puzzle & { key: Placement[] } {
  const asked = options.size ?? (Array.isArray(options.shape) ? sizeOf(options.shape) : undefined);
  const size = asked && checkSize(asked);
  const job: Job = { plan: makePlan(words, options), options, random };
  let work = 0;
  for (let layouts = 1; ; layouts++) {
    const layout = layOutAll(job, size);
    const fault = finish(job, layout.board);
    if (!fault) return toPuzzle(job, layout);
    work += layout.board.work + layout.board.cells.length;
    if (layouts === MAX_LAYOUTS || work > PATIENCE) throw fault;
  }
}
