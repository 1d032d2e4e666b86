import { chooseSeed, note, runWork, UsageError } from '@lab/cli-kit';
import type { Work } from '@lab/core';
import type { GenerateOptions, Mask, NamedList, ParsedList, Puzzle, ShapeName } from '@lab/puzzle';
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
    forbid: await loadWords('--forbid', forbid, 'words'),
    secret: await loadWords('--secret', secret),
    ...notices(),
  };
}

function workOnOneList(
  { words, clues, title: own }: ParsedList,
  options: GenerateOptions,
  flags: NewFlags,
): Work<Puzzle[]> {
  const title = isBook(flags) ? own : (flags.title ?? own);
  if (own !== undefined)
    note(title === own ? `Title: ${own}` : `Note: --title takes the place of the heading "${own}".`);
  const booklet = { count: flags.count ?? 1, firstSeed: chooseSeed(flags.seed) };
  return generateBookletWork(words, { ...options, title, clues }, booklet);
}

export async function makePuzzles(sources: string[], flags: NewFlags): Promise<void> {
  const files = listFiles(sources, flags);
  const inputs = [...files, flags.mask, ...[flags.forbid ?? [], flags.secret ?? []].flat().filter(isFile)];
  checkOneStdin(...inputs, flags.font);
  const options = await optionsFrom(flags);
  const lone = files.length > 1 || sources.some(isFolder) ? undefined : await loadList(files[0], flags);
  if (lone && !lone.themes) {
    const save = await saverFor(flags, flags.count ?? 1, inputs);
    return save(await runWork('Placing', workOnOneList(lone, options, flags)));
  }
  if (flags.count !== undefined) {
    throw new UsageError(
      lone
        ? '--count takes one list, and this has a column of themes; --columns can leave it out'
        : '--count takes one list; a book has a puzzle for each',
    );
  }
  if (lone)
    note(`Note: each of the ${lone.themes?.length} themes is a puzzle; for one puzzle, leave them out with --columns.`);
  const lists: NamedList[] = lone ? [{ ...lone, path: files[0] ?? '--words' }] : await loadLists(files, flags);
  const count = lists.reduce((total, { themes }) => total + (themes?.length ?? 1), 0);
  const save = await saverFor({ ...flags, title: flags.title ?? lone?.title }, count, inputs, true);
  await save(await runWork('Placing', generateBookWork(lists, options, { firstSeed: chooseSeed(flags.seed) })));
}
