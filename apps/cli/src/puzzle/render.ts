// Turns puzzles into the contents of files, in each of the formats.

import { longJob, UsageError } from '@lab/cli-kit';
import type { Puzzle } from '@lab/puzzle';
import type { PdfOptions } from '@lab/puzzle/pdf';
import { checkSheetOptions, formatBooklet, inListOrder } from '@lab/puzzle/ui/files';
import { notices, withHint } from './load';

export type Format = 'text' | 'json' | 'svg' | 'pdf' | 'png' | 'csv';

export interface Target {
  path: string;
  format: Format;
  part: 'puzzle' | 'key' | 'both';
  /** Whether it is the cover of the book that has this part. */
  isCover?: boolean;
}

export interface SheetFlags {
  paper?: string;
  language?: string;
  label?: string[];
  clues?: boolean;
  hideWords?: boolean;
  largePrint?: boolean;
  sort?: boolean;
}

export interface RenderOptions extends PdfOptions {
  onNotice: (message: string) => void;
}

type Content = string | Uint8Array;

/** These formats hold one sheet, so a booklet is a file for each. */
export const ONE_SHEET_FORMATS: Format[] = ['svg', 'png', 'csv'];

function parseLabel(flag: string): [name: string, text: string] {
  const [, name, text] = /^([^=]*)=(.*)$/s.exec(flag) ?? [];
  if (name === undefined) throw new UsageError(`write --label as name=TEXT, such as date=Dyddiad, not as ${flag}`);
  return [name.trim().toLowerCase(), text];
}

export function sheetOptionsFrom(flags: SheetFlags): RenderOptions {
  const { paper, language, largePrint, sort, clues, hideWords, label = [] } = flags;
  const otherList = hideWords ? 'count' : undefined;
  const labels = Object.fromEntries(label.map(parseLabel));
  const list = clues ? 'clues' : otherList;
  return { ...checkSheetOptions({ paper, language, largePrint, sort, labels, list }), ...notices() };
}

/** Says what a format is going to leave out. */
function warnOfLosses({ format, part }: Target, puzzles: Puzzle[], { list, onNotice }: RenderOptions): void {
  const hasClues = puzzles.some(({ clues }) => clues);
  const isSavedText = format === 'text' && !list;
  if (isSavedText && puzzles.some(({ title, message }) => title || message)) {
    onNotice('a text file keeps the words and the grid, but not a title or the wording of a message');
  }
  if (isSavedText && (hasClues || puzzles.some(({ secret }) => secret))) {
    onNotice('a text file lists no clues or secret words; JSON keeps them');
  }
  const isSheet = ['svg', 'png', 'pdf'].includes(format);
  if (isSheet && hasClues && list !== 'clues') onNotice('the clues are left off the sheet; --clues prints them');
  if (format === 'json' && list)
    onNotice('JSON keeps the whole puzzle, with its answers, so it is not for handing out');
  if (ONE_SHEET_FORMATS.includes(format) && part === 'both') {
    onNotice(
      `${format === 'svg' ? 'an' : 'a'} ${format.toUpperCase()} holds one sheet; add --key key.${format} for the answers`,
    );
  }
}

async function renderSheets({ format, part }: Target, puzzles: Puzzle[], options: RenderOptions): Promise<Content[]> {
  const optionsAt = (index: number): RenderOptions & { part: 'puzzle' | 'key'; number?: number } => ({
    ...options,
    part: part === 'key' ? 'key' : 'puzzle',
    number: puzzles.length > 1 ? index + 1 : undefined,
  });
  if (format !== 'png') {
    const { formatCsv, formatSvg } = await import('@lab/puzzle/ui/sheets');
    return puzzles.map((puzzle, at) => (format === 'svg' ? formatSvg : formatCsv)(puzzle, optionsAt(at)));
  }
  const { formatPng } = await import('@lab/puzzle/png');
  return longJob('Drawing', async ({ signal, onProgress }) => {
    const pictures: Content[] = [];
    for (const [at, puzzle] of puzzles.entries()) {
      const overall = (fraction: number): void => onProgress((at + fraction) / puzzles.length);
      pictures.push(await formatPng(puzzle, { ...optionsAt(at), signal, onProgress: overall }));
    }
    return pictures;
  });
}

/** The content of each of a target's files. */
export async function render(target: Target, puzzles: Puzzle[], options: RenderOptions): Promise<Content[]> {
  const { format, part, isCover } = target;
  warnOfLosses(target, puzzles, options);
  try {
    if (format === 'text' && options.list)
      return [(await import('@lab/puzzle/ui/sheets')).formatTextSheets(puzzles, options)];
    if (format === 'text' || format === 'json') {
      return [
        formatBooklet(
          puzzles.map((puzzle) => inListOrder(puzzle, options)),
          { format },
        ),
      ];
    }
    if (format !== 'pdf') return await renderSheets(target, puzzles, options);
    const { formatCover, formatPdf } = await import('@lab/puzzle/pdf');
    const write = isCover ? formatCover : formatPdf;
    return [await longJob('Drawing', (controls) => write(puzzles, { ...options, ...controls, part }))];
  } catch (error) {
    throw withHint(error);
  }
}
