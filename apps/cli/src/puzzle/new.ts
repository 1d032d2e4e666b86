import { chooseSeed, note, runWork, UsageError } from '@lab/cli-kit';
import type { Work } from '@lab/core';
import type { GenerateOptions, Mask, Puzzle, ShapeName } from '@lab/puzzle';
import { generateBookletWork, generateBookWork, parseDirections } from '@lab/puzzle/ui/making';
import { isFile, isFolder, type ListFlags, listFiles, loadList, loadLists, loadWords } from './lists';
import { checkOneStdin, load, notices } from './load';
import { isBook, type SaveFlags, saverFor } from './save';

export interface NewFlags
  extends SaveFlags,
    ListFlags,
    Pick<GenerateOptions, 'size' | 'level' | 'message' | 'filler' | 'case'> {
  directions?: string;
  shape?: ShapeName;
  mask?: string;
  forbid?: string[];
  secret?: string[];
  count?: number;
  seed?: number;
}

const MAX_MASK_MEGABYTES = 2;

async function loadMask(path: string): Promise<Mask> {
  const { parseMask } = await import('@lab/puzzle/ui/mask');
  return load(path, parseMask, { maxMegabytes: MAX_MASK_MEGABYTES });
}

async function optionsFrom(flags: NewFlags): Promise<GenerateOptions> {
  const { size, directions, level, message, filler, mask, forbid = [], secret = [] } = flags;
  return {
    size,
    directions: directions === undefined ? undefined : parseDirections(directions),
    level,
    shape: mask === undefined ? flags.shape : await loadMask(mask),
    message,
    filler,
    case: flags.case,
    language: flags.language,
    forbid: await loadWords('--forbid', forbid),
    secret: await loadWords('--secret', secret),
    ...notices(),
  };
}

async function workOnOneList(
  file: string | undefined,
  options: GenerateOptions,
  flags: NewFlags,
): Promise<Work<Puzzle[]>> {
  const { words, clues, title: own } = await loadList(file, flags);
  const title = isBook(flags) ? own : (flags.title ?? own);
  if (own !== undefined)
    note(title === own ? `Title: ${own}` : `Note: --title takes the place of the heading "${own}".`);
  const booklet = { count: flags.count ?? 1, firstSeed: chooseSeed(flags.seed) };
  return generateBookletWork(words, { ...options, title, clues }, booklet);
}

export async function makePuzzles(sources: string[], flags: NewFlags): Promise<void> {
  const files = listFiles(sources, flags);
  const isSeveral = files.length > 1 || sources.some(isFolder);
  if (isSeveral && flags.count !== undefined)
    throw new UsageError('--count takes one list; a book has a puzzle for each');
  const count = flags.count ?? Math.max(1, files.length);
  const inputs = [...files, flags.mask, ...[flags.forbid ?? [], flags.secret ?? []].flat().filter(isFile)];
  checkOneStdin(...inputs, flags.font);
  const options = await optionsFrom(flags);
  const save = await saverFor(flags, count, inputs, isSeveral);
  const work = isSeveral
    ? generateBookWork(await loadLists(files, flags), options, { firstSeed: chooseSeed(flags.seed) })
    : await workOnOneList(files[0], options, flags);
  await save(await runWork('Placing', work));
}
