import { LabError, quote } from '@lab/core';
import { cellsOf, tidy } from '../letters';
import type { Grid, NoticeOptions, Puzzle } from '../puzzle';
import { solve } from '../solver/solve';
import { formatField, type Line, meaningfulLines, SEPARATOR, splitFields } from './fields';
import { formatGrid, readGrid } from './grid';
import { distinctWords } from './word-list';

/** Stands between the puzzles of a booklet. */
export const DIVIDER = '\n===\n\n';
const DIVIDER_LINE = /(?<=\n[ \t]*\n)===[ \t]*(?=\n[ \t]*\n)/;

/** The lines of each puzzle in a text. */
export function splitPuzzles(text: string): Line[][] {
  let firstNumber = 1;
  return (text.includes('===') ? text.split(DIVIDER_LINE) : [text]).map((part) => {
    const lines = meaningfulLines(part, firstNumber);
    firstNumber += part.split('\n').length - 1;
    return lines;
  });
}

function entriesOf({ text }: Line): string[] {
  return splitFields(text).map(tidy);
}

/** Whether a first line is a list of words or a row of the grid. One word can look just like a row. */
function kindOf([first, second]: Line[]): 'words' | 'row' | 'word' | 'word or row' {
  const lengths = entriesOf(first).flatMap((entry) => cellsOf(entry).length || []);
  const letters = lengths.reduce((total, length) => total + length, 0);
  if (lengths.length > 1) return letters === lengths.length && SEPARATOR.test(second?.text ?? ',') ? 'row' : 'words';
  if (!second) return 'row';
  if (/,\s*$/.test(first.text) && !second.text.includes(',')) return 'words';
  const width = (line: Line): number => cellsOf(line.text.replace(/[.\-_]/g, 'x')).length;
  if (width(first) !== width(second)) return 'word';
  return /^\s*(\S\s+){2,}\S\s*$|^\s*\./u.test(first.text) ? 'row' : 'word or row';
}

/** Whether several lines stand over the only blank one, and under it is a grid that holds them all. */
function hasWordsOneALine(lines: Line[]): boolean {
  const breaks = [...lines.keys()].filter((at) => at > 0 && lines[at].number > lines[at - 1].number + 1);
  if (breaks.length !== 1 || breaks[0] < 2) return false;
  const words = lines.slice(0, breaks[0]).map(({ text }) => tidy(text));
  return solve(readGrid(lines.slice(breaks[0])), words).missing.length === 0;
}

export function readTextPuzzle(lines: Line[], options: NoticeOptions): Puzzle {
  if (lines.length === 0) throw new LabError('no-words', 'the file is empty; write the words, then the grid');
  const kind = kindOf(lines);
  const advice = 'a puzzle has its words on the first line, separated by commas, and then the grid';
  if (lines.length === 1) throw new LabError('empty-grid', `there is only one line; ${advice}`);
  if (kind === 'row') throw new LabError('no-words', `this is a grid with no words; ${advice}`);
  if (kind !== 'words' && hasWordsOneALine(lines)) {
    throw new LabError('no-words', `the words seem to be one a line; ${advice}`, { line: lines[1].number });
  }
  const puzzle = { grid: readGrid(lines.slice(1)), words: distinctWords(entriesOf(lines[0]), options) };
  if (kind === 'word or row') {
    options.onNotice?.(`${quote(puzzle.words[0])} is taken as the only word, not as the top row of the grid`);
  }
  return puzzle;
}

/** The grid of a puzzle file, or a bare grid. */
export function readTextGrid(lines: Line[], options: NoticeOptions): Grid {
  const kind = lines.length > 1 ? kindOf(lines) : 'row';
  if (kind === 'words') return readGrid(lines.slice(1));
  if (kind !== 'word') return readGrid(lines);
  // The line is a lone word only if the grid below holds it. Otherwise it is a row of the wrong length.
  const grid = readGrid(lines.slice(1));
  const word = tidy(lines[0].text);
  if (solve(grid, [word]).missing.length > 0) return readGrid(lines);
  options.onNotice?.(`${quote(word)} is taken as the puzzle's own word, not as the top row of the grid`);
  return grid;
}

export function formatTextPuzzle({ grid, words }: Puzzle): string {
  const text = `${words.map((word) => formatField(tidy(word))).join(',')}\n${formatGrid(grid)}`;
  // A closing comma keeps a lone word from being read as a row.
  return kindOf(meaningfulLines(text)).endsWith('row') ? text.replace('\n', ',\n') : text;
}
