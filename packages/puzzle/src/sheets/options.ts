import { flag, type OptionSchemas, oneOf, optionsParser, satisfying } from '@lab/core/options';
import { parsePaper } from '@lab/sheet';
import { LANGUAGE_OPTIONS, NOTICE_OPTIONS } from '../arguments';
import { LABELS, type Labels } from '../languages/labels';
import type { NoticeOptions } from '../puzzle';

/** What a sheet looks like, in any format. */
export interface SheetOptions extends NoticeOptions {
  /** `a3`, `a4`, `a5`, `letter`, `legal`, or a size such as `6x9in` or `170x240mm`. It is A4 unless given. */
  paper?: string;
  /** The language of the labels. It is the puzzle's own unless given. */
  language?: string;
  /** Labels of your own, in place of the language's. An empty one is left off. */
  labels?: Partial<Labels>;
  /** What stands under the grid: the words unless given, their clues, or only how many they are. */
  list?: 'words' | 'clues' | 'count';
  /** Sets everything in 18 points or more. */
  largePrint?: boolean;
  /** Lists the words, or their clues, in the alphabetical order of the language. */
  sort?: boolean;
}

export const SHEET_OPTIONS: OptionSchemas<SheetOptions> = {
  ...NOTICE_OPTIONS,
  ...LANGUAGE_OPTIONS,
  // `parsePaper` has errors of its own for a string.
  paper: satisfying((name) => typeof name === 'string' && Boolean(parsePaper(name)), 'a string'),
  labels: LABELS,
  list: oneOf(['words', 'clues', 'count']),
  largePrint: flag,
  sort: flag,
};
export const FONT_OPTIONS: OptionSchemas<{ font?: Uint8Array }> = {
  font: satisfying((font) => font instanceof ArrayBuffer || ArrayBuffer.isView(font), "a font file's bytes"),
};

/** Returns the options that are given, or throws for a paper, language or label that is not known. */
export const checkSheetOptions: (options: SheetOptions) => SheetOptions = optionsParser<SheetOptions>(SHEET_OPTIONS);
