import { LabError, quote } from '@lab/core';
import { checkText, tidy } from '@lab/sheet';
import { cellsOf, isDigraph } from '../letters';
import { type Grid, MAX_GRID_SIDE, type NoticeOptions, type Puzzle } from '../puzzle';
import { checkLineCount, formatField, type Line, meaningfulLines, SEPARATOR, splitFields } from './fields';
import { formatGrid, readGrid } from './grid';
import { distinctWords, readTypedList } from './lists/word-list';
import { findPreface } from './preface';

/** Stands between the puzzles of a booklet. */
export const DIVIDER = '\n===\n\n';
const DIVIDER_LINE = /(?<=\n[ \t]*\n)===[ \t]*(?=\n[ \t]*\n)/;

/** The share of the words that a grid holds. Some files can only be told apart by that, so the caller provides the search. */
export type ShareFound = (puzzle: Puzzle) => number;

/** The rows of the largest grid, and a list as long again with its headings. */
const MAX_LINES = 2 * MAX_GRID_SIDE + 100;
/** A list is looked for under a grid up to this wide, after this many of the blank lines. Each try is a solve. */
const MAX_WIDTH_IN_TWO_PARTS = 500;
const MAX_SEAMS = 3;
/** Lines of which the grid holds less are not its list, but perhaps rows of the wrong length. */
const LEAST_SHARE = 0.25;
const LEAST_SHARE_OF_PARTS = 0.6;
/** `Words:`, `Find these words:`. */
const LIST_LABEL = /^[\p{L} ]{0,30}(?:words?|list|bank|find) ?: ?/iu;

/** What the first line of a file is: a list of words, a row of the grid, a lone word, or either of the last two. */
type FirstLine = 'words' | 'row' | 'word' | 'word or row';

/** Whether a line is three or more spaced letters, or starts with a gap in the shape. */
function isSurelyRow({ text }: Line): boolean {
  const isSpaced = !/\S\S/u.test(text) && /\S\s+\S\s+\S/u.test(text);
  return isSpaced || /^\s*\./.test(text);
}

/** The lines of each puzzle in a text. */
export function splitPuzzles(text: string): Line[][] {
  checkLineCount(text);
  let firstNumber = 1;
  return (text.includes('===') ? text.split(DIVIDER_LINE) : [text]).map((part) => {
    const lines = meaningfulLines(part, firstNumber, MAX_LINES);
    if (lines.length === MAX_LINES) {
      throw new LabError('too-large', `the grid has more than ${MAX_GRID_SIDE} rows, and the limit is 5000x5000`);
    }
    firstNumber += part.split('\n').length - 1;
    return lines;
  });
}

function entriesOf({ text }: Line): string[] {
  return splitFields(text).map(tidy);
}

/** How many cells a line would have as a row of the grid, gaps included. */
function widthAsRow({ text, number }: Line): number {
  checkText(text, number);
  return cellsOf(text.replace(/[.\-_]/g, 'x')).length;
}

function kindOf([first, second]: Line[]): FirstLine {
  const lengths = entriesOf(first)
    .map((entry) => (isDigraph(entry) ? 1 : cellsOf(entry).length))
    .filter((length) => length > 0);
  if (lengths.length > 1) {
    const isSingleLetters = lengths.every((length) => length === 1);
    const isNextAlike = second === undefined || SEPARATOR.test(second.text);
    return isSingleLetters && isNextAlike ? 'row' : 'words';
  }
  if (!second) return 'row';
  const hasClosingComma = /,\s*$/.test(first.text) && !second.text.includes(',');
  if (hasClosingComma) return 'words';
  if (widthAsRow(first) !== widthAsRow(second)) return 'word';
  return isSurelyRow(first) ? 'row' : 'word or row';
}

/** What `read` gives, unless the lines turn out to be something else. Its notices are held back until that is known. */
function attempt(read: (options: NoticeOptions) => Puzzle): { puzzle: Puzzle; notices: string[] } | undefined {
  const notices: string[] = [];
  try {
    return { puzzle: read({ onNotice: (notice) => notices.push(notice) }), notices };
  } catch (error) {
    if (error instanceof LabError && error.code !== 'too-large') return undefined;
    throw error;
  }
}

/** The lines of a list, with commas for their spaces if the grid holds more of the words when they are parted so. */
function withWordsParted(list: Line[], grid: Grid, shareFound: ShareFound): Line[] {
  const texts = list.map(({ text }) => tidy(text).replace(LIST_LABEL, ''));
  const phrases = texts.filter((text) => text.includes(' '));
  if (phrases.length === 0 || texts.some((text) => /[,;:]/.test(text))) return list;
  const words = phrases.flatMap((phrase) => phrase.split(' '));
  const isParted =
    words.every((word) => cellsOf(word).length > 1) &&
    shareFound({ grid, words }) >= LEAST_SHARE_OF_PARTS &&
    shareFound({ grid, words: phrases }) === 0;
  return isParted ? list.map((line, at) => ({ ...line, text: texts[at].replaceAll(' ', ',') })) : list;
}

/** The first few lines that stand further from the one before than the first two do from each other. */
function afterBlanks(lines: Line[]): number[] {
  const distanceAt = (at: number): number => lines[at].number - lines[at - 1].number;
  return [...lines.keys()].filter((at) => at > 1 && distanceAt(at) > distanceAt(1)).slice(0, MAX_SEAMS);
}

/** The first line that is not like the first one, as the rows of a grid are. */
function firstChange(lines: Line[]): number[] {
  const width = widthAsRow(lines[0]);
  const at = lines.findIndex((line) => widthAsRow(line) !== width || kindOf([line, lines[0]]) === 'words');
  return at > 1 ? [at] : [];
}

/** Whether the first of these lines can only be a row of a grid. */
function startsWithRow(lines: Line[], other: Line): boolean {
  const isLetters = SEPARATOR.test(lines[0].text) && kindOf([lines[0], other]) === 'row';
  return isLetters || isSurelyRow(lines[0]);
}

/**
 * A puzzle whose list is not on its first line: the grid above the words, or words one a line above the grid. The
 * reading in which the grid holds most of the words wins. If the lines would also do as one grid, it must hold all.
 */
function readInTwoParts(lines: Line[], shareFound: ShareFound, options: NoticeOptions): Puzzle | undefined {
  if (lines.length < 3 || widthAsRow(lines[0]) > MAX_WIDTH_IN_TWO_PARTS) return undefined;
  const isRowFirst = startsWithRow(lines, lines[1]);
  const isOneGrid = !isRowFirst && attempt(() => ({ grid: readGrid(lines.slice(1)), words: [] })) !== undefined;
  const seams = new Set([...afterBlanks(lines), ...(isOneGrid ? [] : firstChange(lines))]);
  const readings = [...seams].flatMap((seam) => {
    const [top, bottom] = [lines.slice(0, seam), lines.slice(seam)];
    const orders = [
      [bottom, top],
      [top, bottom],
    ].filter(([rows, list]) => !startsWithRow(list, rows[0]));
    return orders.flatMap(([rows, list]) => {
      const reading = attempt((quietly) => {
        const grid = readGrid(rows);
        // A program's input may say how many words follow.
        const counted = Number(list[0].text) === list.length - 1 ? list.slice(1) : list;
        const text = withWordsParted(counted, grid, shareFound)
          .map((line) => line.text)
          .join('\n');
        const { otherReading, themes, ...words } = readTypedList(text, quietly);
        return { grid, ...words };
      });
      return reading ? { ...reading, share: shareFound(reading.puzzle) } : [];
    });
  });
  const [best] = readings.sort((a, b) => b.share - a.share);
  if (!best || best.share < (isOneGrid ? 1 : LEAST_SHARE)) return undefined;
  for (const notice of best.notices) options.onNotice?.(notice);
  return best.puzzle;
}

function readWordsAndGrid(lines: Line[], shareFound: ShareFound, options: NoticeOptions): Puzzle {
  if (lines.length === 0) throw new LabError('no-words', 'the file is empty; write the words, then the grid');
  const kind = kindOf(lines);
  const inTwoParts = kind === 'words' ? undefined : readInTwoParts(lines, shareFound, options);
  if (inTwoParts) return inTwoParts;
  const advice = 'a puzzle has its words on the first line, separated by commas, and then the grid';
  if (lines.length === 1) throw new LabError('empty-grid', `there is only one line; ${advice}`);
  if (kind === 'row') throw new LabError('no-words', `this is a grid with no words; ${advice}`);
  const grid = readGrid(lines.slice(1));
  const [list] = withWordsParted([lines[0]], grid, shareFound);
  const puzzle = { grid, words: distinctWords(entriesOf(list), options) };
  if (kind === 'word or row' && list === lines[0]) {
    options.onNotice?.(`${quote(puzzle.words[0])} is taken as the only word, not as the top row of the grid`);
  }
  return puzzle;
}

/** The first line is the title if the list is elsewhere, and the line is not itself a list of words in the grid. */
export function readTextPuzzle(lines: Line[], shareFound: ShareFound, options: NoticeOptions): Puzzle {
  const preface = findPreface(lines);
  if (!preface) return readWordsAndGrid(lines, shareFound, options);
  const { above, rest, hasLinesBelow } = preface;
  const isListUnderTitle =
    above.length === 2 && entriesOf(above[0]).filter(Boolean).length === 1 && /\S[\s,;]+\S/.test(above[1].text);
  const list = hasLinesBelow ? [] : above.slice(1);
  const reading =
    above.length > 0 &&
    (hasLinesBelow || isListUnderTitle) &&
    attempt((quietly) => readWordsAndGrid([...list, ...rest], shareFound, quietly));
  const words = above.slice(0, 1).flatMap(entriesOf).filter(Boolean);
  // One word under a grid is more likely its last row, with a slip in it.
  const hasList = reading && reading.puzzle.words.length > 1 && shareFound(reading.puzzle) > 0;
  if (!hasList || (words.length > 1 && shareFound({ ...reading.puzzle, words }) > 0)) {
    return readWordsAndGrid([...above, ...rest], shareFound, options);
  }
  const title = words.join(', ').replace(/:$/, '');
  for (const notice of [`${quote(title)} is taken as the title`, ...reading.notices]) options.onNotice?.(notice);
  return { ...reading.puzzle, title };
}

/** The grid of a puzzle file, or a bare grid. */
export function readTextGrid(typed: Line[], shareFound: ShareFound, options: NoticeOptions): Grid {
  const preface = findPreface(typed);
  const lines = preface?.isSetOff ? preface.rest : typed;
  if (preface?.isSetOff && preface.above.length > 0 && kindOf(typed) !== 'words') {
    options.onNotice?.(`${quote(tidy(preface.above[0].text))} stands above the grid, and is left out`);
  }
  const kind = lines.length > 1 ? kindOf(lines) : 'row';
  if (kind === 'words') return readGrid(lines.slice(1));
  const inTwoParts = readInTwoParts(lines, shareFound, {});
  if (inTwoParts) return inTwoParts.grid;
  if (kind !== 'word') return readGrid(lines);
  // The line is a lone word only if the grid below holds it. Otherwise it is a row of the wrong length.
  const grid = readGrid(lines.slice(1));
  const word = tidy(lines[0].text);
  if (shareFound({ grid, words: [word] }) === 0) return readGrid(lines);
  options.onNotice?.(`${quote(word)} is taken as the puzzle's own word, not as the top row of the grid`);
  return grid;
}

export function formatTextPuzzle({ grid, words }: Puzzle): string {
  const text = `${words.map((word) => formatField(tidy(word))).join(',')}\n${formatGrid(grid)}`;
  // A closing comma keeps a lone word from being read as a row.
  const kind = kindOf(meaningfulLines(text));
  return kind === 'row' || kind === 'word or row' ? text.replace('\n', ',\n') : text;
}
