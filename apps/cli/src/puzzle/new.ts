import { existsSync, statSync } from 'node:fs';
import { blamingFlags, chooseSeed, namingInput, runWork, UsageError } from '@lab/cli-kit';
import { LabError } from '@lab/core';
import {
  type Direction,
  type GenerateOptions,
  generateBookletWork,
  parseDirections,
  parseMask,
  parseWordList,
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

/**
 * Whether a value of `--forbid` names a file and is not a list of words. Anything that looks like a path counts as a
 * file even if it does not exist, so that a mistyped name is an error and not a forbidden word.
 */
function isFile(list: string): boolean {
  if (list.includes(',')) return false;
  return /[/\\]|\.\w+$|^-$/.test(list) || (existsSync(list) && statSync(list).isFile());
}

async function loadForbidden(lists: string[]): Promise<string[]> {
  const loaded = await Promise.all(
    lists.map((list) =>
      isFile(list) ? load(list, parseWordList) : blamingFlags(() => namingInput('--forbid', () => parseWordList(list))),
    ),
  );
  return loaded.flat();
}

/** Every word of a list that has loaded has letters, so a text without any came from `--message` or `--filler`. */
function blameFlagWithoutLetters(error: unknown): never {
  throw error instanceof LabError && error.code === 'no-letters' ? new UsageError(error.message) : error;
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
  const shape = mask === undefined ? flags.shape : await load(mask, parseMask, { maxMegabytes: MAX_MASK_MEGABYTES });
  const options: GenerateOptions = {
    size,
    directions,
    level,
    shape,
    message,
    filler,
    title,
    case: flags.case,
    forbid: await loadForbidden(forbid),
    ...notices(),
  };
  const firstSeed = chooseSeed(flags.seed);
  await save(
    await runWork('Placing', generateBookletWork(words, options, { count, firstSeed })).catch(blameFlagWithoutLetters),
  );
}
