// From the forms as they were typed to the package's options and puzzles. This runs in a worker.

import { finish } from '@lab/core';
import {
  type GenerateOptions,
  generateBookletWork,
  generateBookWork,
  type LabError,
  type Level,
  LIMITS,
  type Mask,
  type NamedList,
  type ParsedList,
  type Puzzle,
  parseList,
  type ShapeName,
  type SheetOptions,
  type WordListOptions,
} from '@lab/puzzle/ui/page';
import { parseListTable } from '@lab/puzzle/ui/table';
import { base64 } from '@scure/base';
import { blaming } from '../jobs/faults';
import { naming } from '../jobs/read-file';
import { typedNumber } from '../ui/typed-number';
import { chosenRoles } from './column-roles';
import type { Book, Settings, Sheet } from './state';

export type SheetField = keyof Sheet | keyof Settings | 'lists' | 'font';

/** Where a job sends the package's notices and its progress. */
export interface Listeners {
  onNotice(message: string): void;
  onProgress?(fraction: number): void;
}

/** The field of an option that has another name, and of the errors in which the words and a setting share the blame. */
const FIELDS: Partial<Record<string, SheetField>> = {
  firstSeed: 'seed',
  'missing-glyph': 'font',
  'bad-font': 'font',
  'no-clues': 'listing',
  'no-room': 'paper',
};

/** The field that a complaint of the generator or of the printer is about. All else is about the words. */
export function fieldOf({ code, option }: LabError, { columns, rows }: Settings): SheetField | undefined {
  if ((option === 'size' || code === 'does-not-fit') && (columns || rows)) return columns ? 'columns' : 'rows';
  return FIELDS[option ?? code];
}

function wordsIn(field: SheetField, text: string, readAs?: 'words'): string[] | undefined {
  return text.trim() === '' ? undefined : blaming(field, () => parseList(text, { readAs }).words);
}

async function ownShape(file: string): Promise<Mask> {
  const { parseMask } = await import('@lab/puzzle/ui/mask');
  return blaming('shape', () => parseMask(base64.decode(file)));
}

async function generateOptions(settings: Settings, { onNotice }: Listeners): Promise<GenerateOptions> {
  const [width, height] = [typedNumber(settings.columns, 'columns'), typedNumber(settings.rows, 'rows')];
  const side = width ?? height;
  const { shape, mask } = settings;
  return {
    size: side === undefined ? undefined : { width: width ?? side, height: height ?? side },
    level: (settings.level || undefined) as Level | undefined,
    shape: shape === 'own' ? await ownShape(mask) : (shape as ShapeName),
    language: settings.language || undefined,
    case: settings.case as GenerateOptions['case'],
    filler: settings.filler.trim() || undefined,
    forbid: wordsIn('forbid', settings.forbid, 'words'),
    onNotice,
  };
}

/** How the puzzles are drawn, and how they are shown to someone who solves them on a screen. */
export function printOptions({ listing, largePrint, sort, paper }: Settings): SheetOptions {
  return { list: listing as SheetOptions['list'], largePrint, sort, paper };
}

/** Tells of clues that were pasted and will not be printed. */
function noticeUnlistedClues({ clues }: ParsedList, { listing }: Settings, { onNotice }: Listeners): void {
  if (clues && listing !== 'clues')
    onNotice('the definitions are left off the sheet; to print them, choose “Their clues”');
}

export function readingOf(readAs: string): Pick<WordListOptions, 'readAs'> {
  return { readAs: (readAs || undefined) as WordListOptions['readAs'] };
}

export function listOf(
  { list, readAs, roles }: Pick<Sheet, 'list' | 'readAs' | 'roles'>,
  { onNotice }: Listeners,
): ParsedList {
  const reading = readingOf(readAs);
  const columns = roles ? chosenRoles(roles, parseListTable(list, reading)) : undefined;
  return parseList(list, { ...reading, maxWords: LIMITS.words, columns, onNotice });
}

/** The sheet, and as many more different ones as are asked for. */
export async function sheetPuzzles(
  sheet: Sheet,
  settings: Settings,
  count: number,
  listeners: Listeners,
): Promise<Puzzle[]> {
  const list = listOf(sheet, listeners);
  const { words, title, clues } = list;
  noticeUnlistedClues(list, settings, listeners);
  const options = {
    ...(await generateOptions(settings, listeners)),
    title: sheet.title.trim() || title,
    clues,
    message: sheet.message.trim() || undefined,
    secret: wordsIn('secret', sheet.secret),
  };
  return finish(
    generateBookletWork(words, options, { count, firstSeed: typedNumber(settings.seed, 'seed') ?? 0 }),
    listeners,
  );
}

export function bookLists({ lists, settings }: Book, listeners: Listeners): (ParsedList & { name: string })[] {
  return lists.map(({ name, text, roles }) => {
    const onNotice = (message: string): void => listeners.onNotice(`${name}: ${message}`);
    const list = naming(name, () => listOf({ list: text, readAs: '', roles }, { onNotice }));
    noticeUnlistedClues(list, settings, listeners);
    return { name, ...list };
  });
}

export async function bookPuzzles(lists: NamedList[], settings: Settings, listeners: Listeners): Promise<Puzzle[]> {
  const options = await generateOptions(settings, listeners);
  return finish(generateBookWork(lists, options, { firstSeed: typedNumber(settings.seed, 'seed') ?? 0 }), listeners);
}
