import { extname } from 'node:path';
import {
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  isStandardOutput,
  isStream,
  leftoversOf,
  type NamedOutput,
  note,
  type Output,
  plural,
  refuseToReplace,
  UsageError,
  writeOutputs,
} from '@lab/cli-kit';
import { readBytes } from '@lab/cli-kit/input';
import type { Puzzle } from '@lab/puzzle';
import { type Format, ONE_SHEET_FORMATS, render, type SheetFlags, sheetOptionsFrom, type Target } from './render';

export interface SaveFlags extends SheetFlags {
  output?: string;
  format?: Format;
  json?: boolean;
  title?: string;
  book?: boolean;
  subtitle?: string;
  author?: string;
  copyright?: string[];
  instructions?: boolean;
  cover?: string;
  solutions?: string;
  /** A file for the key, or false for no key. */
  key?: string | false;
  font?: string;
  force?: boolean;
}

const FORMATS: Record<string, Format> = {
  '': 'text',
  '.txt': 'text',
  '.json': 'json',
  '.svg': 'svg',
  '.pdf': 'pdf',
  '.png': 'png',
  '.csv': 'csv',
};
const MAX_FONT_MEGABYTES = 64;

/** Whether the flags ask for a book. Several lists make one without being asked. */
export function isBook({ book, solutions, subtitle, author, copyright, instructions, cover }: SaveFlags): boolean {
  return Boolean(book || solutions || subtitle || author || copyright || instructions || cover);
}

function formatOf(path: string): Format | undefined {
  return FORMATS[extname(path).toLowerCase()];
}

function targetsOf({ output = '-', key, cover, ...flags }: SaveFlags): Target[] {
  const format = flags.json ? 'json' : (flags.format ?? formatOf(output));
  if (!format) throw new UsageError(`end ${output} in .pdf, .svg, .png, .csv, .json or .txt, or add --format`);
  checkFormat(output, format === 'text' ? 'txt' : format);
  const targets: Target[] = [{ path: output, format, part: key === undefined ? 'both' : 'puzzle' }];
  if (cover !== undefined) {
    if (format !== 'pdf') throw new UsageError('a cover is for a book, which is a PDF; name one with -o');
    if (formatOf(cover) !== 'pdf') throw new UsageError('the file for --cover must end in .pdf');
    targets.push({ ...targets[0], path: cover, isCover: true });
  }
  if (!key) return targets;
  const keyFormat = formatOf(key);
  if (!keyFormat || ![...ONE_SHEET_FORMATS, 'pdf'].includes(keyFormat)) {
    throw new UsageError('the file for --key must end in .pdf, .svg, .png or .csv');
  }
  checkFormat(key, keyFormat);
  return [...targets, { path: key, format: keyFormat, part: 'key' }];
}

/** In a format that holds one sheet, a booklet becomes sheet-01.svg, sheet-02.svg and so on. */
function isNumbered({ format }: Target, count: number): boolean {
  return ONE_SHEET_FORMATS.includes(format) && count > 1;
}

function numbered(path: string, number: string): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}

function pathsOf(target: Target, count: number): string[] {
  const { path, format } = target;
  if (!isNumbered(target, count)) return [path];
  if (isStream(path))
    throw new UsageError(`a booklet in ${format.toUpperCase()} is a file for each sheet; name them with -o`);
  const digits = String(count).length;
  return Array.from({ length: count }, (_, index) => numbered(path, String(index + 1).padStart(digits, '0')));
}

/** The sheets of an earlier booklet of the same name, which would pass for part of this one. */
function earlierSheets(targets: Target[], count: number): string[] {
  const paths = targets.flatMap((target) => pathsOf(target, count));
  return targets
    .filter((target) => isNumbered(target, count))
    .flatMap(({ path }) => leftoversOf((number) => numbered(path, number), { first: 1, leastDigits: 1 }, paths));
}

function outputsOf(target: Target, count: number): NamedOutput[] {
  const flag = target.part === 'key' ? '--key' : '-o';
  return pathsOf(target, count).map((path) => [target.isCover ? '--cover' : flag, path]);
}

/** Checks where puzzles are to go before any work is done, and returns the function that puts them there. */
export async function saverFor(
  flags: SaveFlags,
  count: number,
  inputs: (string | undefined)[],
  hasSeveralLists: boolean = false,
): Promise<(puzzles: Puzzle[]) => Promise<void>> {
  const targets = targetsOf(flags);
  const has = (...formats: Format[]): boolean => targets.some(({ format }) => formats.includes(format));
  if (isBook(flags) && !has('pdf')) throw new UsageError('a book is a PDF; name one with -o');
  if (flags.solutions && flags.key === false) throw new UsageError('--solutions cannot be used with --no-key');
  const sheetOptions = sheetOptionsFrom(flags);
  checkSeparateOutputs(...targets.flatMap((target) => outputsOf(target, count)));
  for (const target of targets) {
    for (const path of pathsOf(target, count)) {
      for (const input of [...inputs, flags.font]) checkOutput(path, input, flags.force);
      if (path !== target.path) refuseToReplace(path, flags.force);
    }
  }
  const leftovers = earlierSheets(targets, count);
  for (const path of leftovers) refuseToReplace(path, flags.force);
  const font = flags.font === undefined ? undefined : await readBytes(flags.font, MAX_FONT_MEGABYTES);
  const solutions = flags.solutions ? Number(flags.solutions) : undefined;
  const { title, subtitle, author, instructions } = flags;
  const frontMatter = { title, subtitle, author, instructions, copyright: flags.copyright?.join('\n') };
  const options = { ...sheetOptions, ...frontMatter, font, book: isBook(flags) || hasSeveralLists, solutions };
  if (font && !has('pdf', 'png')) options.onNotice('--font is used only for a PDF or PNG');
  if (hasSeveralLists && flags.title && !has('pdf')) options.onNotice("a book's --title is used only for a PDF");

  return async (puzzles: Puzzle[]): Promise<void> => {
    const outputs: Output[] = [];
    for (const target of targets) {
      const contents = await render(target, puzzles, options);
      outputs.push(...pathsOf(target, count).map((path, index) => ({ path, content: contents[index] })));
    }
    await writeOutputs(outputs, () => leftovers.map((path) => ({ path })));
    for (const target of targets) {
      const paths = pathsOf(target, count);
      if (!isStandardOutput(target.path)) note(`Wrote ${paths[0]}${paths.length > 1 ? ` to ${paths.at(-1)}` : ''}`);
    }
    if (leftovers.length > 0) note(`Removed ${plural(leftovers.length, 'sheet')} of the earlier booklet`);
  };
}
