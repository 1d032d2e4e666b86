import { existsSync, statSync } from 'node:fs';
import { chooseSeed, namingInput, Progress, UsageError } from '@lab/cli-kit';
import { LabError } from '@lab/core';
import {
  type Direction,
  type GenerateOptions,
  generatePuzzle,
  type Puzzle,
  parseDirections,
  parseMask,
  parseWordList,
  Random,
  type ShapeName,
} from '@lab/puzzle';
import { checkOneStdin, load, notices } from './load';
import { type SaveFlags, saverFor } from './save';

export interface NewFlags extends SaveFlags, Pick<GenerateOptions, 'size' | 'level' | 'message' | 'filler' | 'case'> {
  directions?: string;
  shape?: ShapeName;
  mask?: string;
  forbid?: string[];
  count?: number;
  seed?: number;
}

const MAX_WORDS = 5000;
const MAX_MASK_MEGABYTES = 2;

function directionsOf({ directions }: NewFlags): Direction[] | undefined {
  try {
    return directions === undefined ? undefined : parseDirections(directions);
  } catch (error) {
    throw error instanceof LabError ? new UsageError(`${error.message}; or write classic or all`) : error;
  }
}

/** `--forbid` takes words or a file. What looks like a path must be one, or a slip would forbid nothing. */
function isFile(list: string): boolean {
  if (list.includes(',')) return false;
  return /[/\\]|\.\w+$|^-$/.test(list) || (existsSync(list) && statSync(list).isFile());
}

async function loadForbidden(lists: string[]): Promise<string[]> {
  const loaded = await Promise.all(
    lists.map((list) =>
      isFile(list) ? load(list, parseWordList) : namingInput('--forbid', () => parseWordList(list)),
    ),
  );
  return loaded.flat();
}

export async function makePuzzles(source: string, flags: NewFlags): Promise<void> {
  const { size, level, message, filler, title, mask, forbid = [], count = 1 } = flags;
  const inputs = [source, mask, ...forbid.filter(isFile)];
  checkOneStdin(...inputs, flags.font);
  if ((flags.seed ?? 0) > Number.MAX_SAFE_INTEGER - (count - 1)) {
    throw new UsageError('a booklet counts up from --seed, so choose a smaller one');
  }
  const directions = directionsOf(flags);
  const save = await saverFor(flags, count, inputs);
  const words = await load(source, parseWordList, { maxWords: MAX_WORDS });
  const options: GenerateOptions = {
    ...{ size, directions, level, message, filler, title, case: flags.case, ...notices() },
    shape: mask === undefined ? flags.shape : await load(mask, parseMask, { maxMegabytes: MAX_MASK_MEGABYTES }),
    forbid: await loadForbidden(forbid),
  };
  const firstSeed = chooseSeed(flags.seed);
  const progress = new Progress('Placing');
  const puzzles: Puzzle[] = [];
  options.onProgress = (done: number): void => progress.update((puzzles.length + done) / count);
  try {
    // A seed for each puzzle, so that any one sheet of a booklet can be made again.
    for (let seed = firstSeed; puzzles.length < count; seed++) {
      puzzles.push({ ...generatePuzzle(words, options, new Random(seed)), seed });
    }
  } finally {
    progress.clear();
  }
  await save(puzzles);
}
