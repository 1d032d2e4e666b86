import { LabError } from '@lab/core';
import { checkGrid, checkWordCount, choose, type Grid, type NoticeOptions, type Puzzle } from '../puzzle';
import { readText } from './fields';
import { formatJsonPuzzle, readJson, readJsonGrid, readJsonPuzzle, splitJson } from './json';
import { DIVIDER, formatTextPuzzle, readTextGrid, readTextPuzzle, splitPuzzles } from './text';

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

function pick<T>(parts: T[], { number }: ParseOptions): T {
  const part = parts.length === 1 ? parts[(number ?? 1) - 1] : parts[(number ?? 0) - 1];
  if (part !== undefined) return part;
  const fault = parts.length === 1 ? 'there is only one puzzle' : `this is a booklet of ${parts.length} puzzles`;
  throw new LabError('which-puzzle', `${fault}; choose a number from 1 to ${parts.length}`);
}

/** A puzzle saved as text or JSON. The format is told from the content. */
export function parsePuzzle(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
  const text = readText(input);
  const json = readJson(text);
  if (json) return readJsonPuzzle(pick(splitJson(json), options));
  return readTextPuzzle(pick(splitPuzzles(text), options), options);
}

/** Every puzzle in a file. */
export function parseBooklet(input: string | Uint8Array, options: NoticeOptions = {}): Puzzle[] {
  const text = readText(input);
  const json = readJson(text);
  if (json) return splitJson(json).map(readJsonPuzzle);
  return splitPuzzles(text).map((lines) => readTextPuzzle(lines, options));
}

/** A bare grid, or the grid of a saved puzzle. */
export function parseGrid(input: string | Uint8Array, options: ParseOptions = {}): Grid {
  const text = readText(input);
  const json = readJson(text);
  if (json) return readJsonGrid(pick(splitJson(json), options));
  return readTextGrid(pick(splitPuzzles(text), options), options);
}

export function formatBooklet(puzzles: readonly Puzzle[], { format = 'text' }: FormatOptions = {}): string {
  for (const { grid, words } of puzzles) {
    checkGrid(grid);
    checkWordCount(words.length);
  }
  return choose('format', WRITERS, format)(puzzles);
}

export function formatPuzzle(puzzle: Puzzle, options?: FormatOptions): string {
  return formatBooklet([puzzle], options);
}
