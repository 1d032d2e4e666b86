// Puzzle files in either format. This lies above the formats because it lends the text reader the solver.

import { LabError } from '@lab/core';
import { conform, listOf, oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { NOTICE_OPTIONS, PUZZLE } from './arguments';
import { readText } from './formats/fields';
import { formatJsonPuzzle, readJson, readJsonGrid, readJsonPuzzle, splitJson } from './formats/json';
import { DIVIDER, formatTextPuzzle, readTextGrid, readTextPuzzle, splitPuzzles } from './formats/text';
import { checkGrid, checkWordCount, type Grid, type NoticeOptions, type Puzzle } from './puzzle';
import { findWords } from './solver/solve';

/** How a saved puzzle is read. */
export interface ParseOptions extends NoticeOptions {
  /** Which puzzle of a booklet, counted from 1. */
  number?: number;
}

/** How a puzzle is saved. */
export interface FormatOptions {
  /** Text, the default, keeps only the words and the grid. */
  format?: 'text' | 'json';
}

const parseNoticeOptions = optionsParser<NoticeOptions>(NOTICE_OPTIONS);
const parseParseOptions = optionsParser<ParseOptions>({ ...NOTICE_OPTIONS, number: wholeNumber() });
const parseFormatOptions = optionsParser<FormatOptions>({ format: oneOf(['text', 'json']) });

/** What shows that a puzzle may be in a language whose letters are not Unicode's, in its words or its cells. */
const SIGNS_OF_LANGUAGE: [language: string, sign: RegExp][] = [
  ['tr', /[İı]/],
  ['nl', /,ij,/i],
  ['he', /[\u05b0-\u05c2]/],
  ['ar', /[\u0640\u064b-\u0652]/],
];
/** A larger grid was not made here, and is too costly to solve only to learn its language. */
const MAX_CELLS_TO_TRY = 200 * 200;

function countMissing({ grid, words }: Puzzle, language?: string): number {
  const missing = new Set(words);
  for (const { word } of findWords(grid, words, { language })) missing.delete(word);
  return missing.size;
}

/** A text file keeps no language. Where one decides how the words are spelt, it is the one that finds more of them. */
function withLanguage(puzzle: Puzzle): Puzzle {
  const { grid, words } = puzzle;
  if (puzzle.key || puzzle.language || grid.length * grid[0].length > MAX_CELLS_TO_TRY) return puzzle;
  const text = `${words.join(' ')},${grid.join()},`;
  const found = SIGNS_OF_LANGUAGE.find(
    ([language, sign]) => sign.test(text) && countMissing(puzzle, language) < countMissing(puzzle),
  );
  return found ? { ...puzzle, language: found[0] } : puzzle;
}

function shareFound(puzzle: Puzzle): number {
  return 1 - countMissing(puzzle, withLanguage(puzzle).language) / puzzle.words.length;
}

/** The puzzle that was asked for. The number may be left out if there is only one. */
function pick<T>(parts: T[], options: ParseOptions): T {
  const number = options.number ?? (parts.length === 1 ? 1 : undefined);
  const part = number === undefined ? undefined : parts[number - 1];
  if (part !== undefined) return part;
  const fault = parts.length === 1 ? 'there is only one puzzle' : `this is a booklet of ${parts.length} puzzles`;
  throw new LabError('which-puzzle', `${fault}; choose a number from 1 to ${parts.length}`);
}

/** A puzzle saved as text or JSON. The format is told from the content. */
export function parsePuzzle(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
  const given = parseParseOptions(options);
  const text = readText(input);
  const json = readJson(text);
  if (json) return withLanguage(readJsonPuzzle(pick(splitJson(json), given)));
  return withLanguage(readTextPuzzle(pick(splitPuzzles(text), given), shareFound, given));
}

/** Every puzzle in a file. */
export function parseBooklet(input: string | Uint8Array, options: NoticeOptions = {}): Puzzle[] {
  const given = parseNoticeOptions(options);
  const text = readText(input);
  const json = readJson(text);
  if (json) return splitJson(json).map(readJsonPuzzle).map(withLanguage);
  return splitPuzzles(text).map((lines) => withLanguage(readTextPuzzle(lines, shareFound, given)));
}

/** A bare grid, or the grid of a saved puzzle. */
export function parseGrid(input: string | Uint8Array, options: ParseOptions = {}): Grid {
  const given = parseParseOptions(options);
  const text = readText(input);
  const json = readJson(text);
  if (json) return readJsonGrid(pick(splitJson(json), given));
  return readTextGrid(pick(splitPuzzles(text), given), shareFound, given);
}

/** Several puzzles as one file, which `parseBooklet` reads. */
export function formatBooklet(puzzles: readonly Puzzle[], options: FormatOptions = {}): string {
  const { format = 'text' } = parseFormatOptions(options);
  conform('puzzles', listOf(PUZZLE), puzzles);
  for (const puzzle of puzzles) {
    checkGrid(puzzle.grid);
    checkWordCount(puzzle.words.length);
  }
  if (format === 'text') return puzzles.map(formatTextPuzzle).join(DIVIDER);
  const objects = puzzles.map(formatJsonPuzzle).join(',\n');
  return puzzles.length === 1 ? `${objects}\n` : `[${objects}]\n`;
}

/** A puzzle as a file, which `parsePuzzle` reads. */
export function formatPuzzle(puzzle: Puzzle, options?: FormatOptions): string {
  conform('puzzle', PUZZLE, puzzle);
  return formatBooklet([puzzle], options);
}
