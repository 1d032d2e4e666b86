// Puzzle files in either format. This lies above the formats because it lends the text reader the solver.

import { checkString, LabError } from '@lab/core';
import { type Check, checkArray, checkNumber, checkSavable, NOTICE_CHECKS, readOptions } from './arguments';
import { readText } from './formats/fields';
import { formatJsonPuzzle, readJson, readJsonGrid, readJsonPuzzle, splitJson } from './formats/json';
import { DIVIDER, formatTextPuzzle, readTextGrid, readTextPuzzle, splitPuzzles } from './formats/text';
import { checkGrid, checkWordCount, choose, type Grid, type NoticeOptions, type Puzzle } from './puzzle';
import { solve } from './solver/solve';

export interface ParseOptions extends NoticeOptions {
  /** Which puzzle of a booklet, counted from 1. */
  number?: number;
}

export interface FormatOptions {
  /** Text, the default, keeps only the words and the grid. */
  format?: 'text' | 'json';
}

type Writer = (puzzles: readonly Puzzle[]) => string;

const WRITERS: Readonly<Record<string, Writer>> = {
  text: (puzzles: readonly Puzzle[]): string => puzzles.map(formatTextPuzzle).join(DIVIDER),
  json: (puzzles: readonly Puzzle[]): string => {
    const objects = puzzles.map(formatJsonPuzzle).join(',\n');
    return puzzles.length === 1 ? `${objects}\n` : `[${objects}]\n`;
  },
};

const PARSE_CHECKS: Record<keyof ParseOptions, Check> = { ...NOTICE_CHECKS, number: checkNumber };

function holdsAll(grid: Grid, words: string[]): boolean {
  return solve(grid, words).missing.length === 0;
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
  const given = readOptions(options, PARSE_CHECKS);
  const text = readText(input);
  const json = readJson(text);
  if (json) return readJsonPuzzle(pick(splitJson(json), given));
  return readTextPuzzle(pick(splitPuzzles(text), given), holdsAll, given);
}

/** Every puzzle in a file. */
export function parseBooklet(input: string | Uint8Array, options: NoticeOptions = {}): Puzzle[] {
  const given = readOptions(options, NOTICE_CHECKS);
  const text = readText(input);
  const json = readJson(text);
  if (json) return splitJson(json).map(readJsonPuzzle);
  return splitPuzzles(text).map((lines) => readTextPuzzle(lines, holdsAll, given));
}

/** A bare grid, or the grid of a saved puzzle. */
export function parseGrid(input: string | Uint8Array, options: ParseOptions = {}): Grid {
  const given = readOptions(options, PARSE_CHECKS);
  const text = readText(input);
  const json = readJson(text);
  if (json) return readJsonGrid(pick(splitJson(json), given));
  return readTextGrid(pick(splitPuzzles(text), given), holdsAll, given);
}

export function formatBooklet(puzzles: readonly Puzzle[], options: FormatOptions = {}): string {
  const { format = 'text' } = readOptions(options, { format: checkString });
  checkArray('puzzles', puzzles);
  for (const puzzle of puzzles) {
    checkSavable('puzzle', puzzle);
    checkGrid(puzzle.grid);
    checkWordCount(puzzle.words.length);
  }
  return choose('format', WRITERS, format)(puzzles);
}

export function formatPuzzle(puzzle: Puzzle, options?: FormatOptions): string {
  return formatBooklet([puzzle], options);
}
