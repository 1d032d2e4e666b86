import { describeValue, groupDigits, LabError, quote } from '@lab/core';
import { conform, fields, listOf, number, text, wholeNumber } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import * as v from 'valibot';
import { LANGUAGE } from '../arguments';
import { checkDirection } from '../directions';
import { languageOf } from '../languages/language';
import { cellsOf, fold, isDigraph, lettersOf } from '../letters';
import {
  checkGrid,
  checkWordCount,
  cluesOf,
  type Grid,
  type Placement,
  type Puzzle,
  pathOf,
  withLength,
} from '../puzzle';
import { readGrid } from './grid';

const VERSION = 1;
/** A line that opens an object, or a list of strings, rows or objects. No row of a grid starts like that. */
const JSON_START = /^[ \t]*(?:\{\s*(?:["}]|\/[/*])|\[\s*(?:["[{]|\/[/*]))/m;
const COMMENT_LINE = /^[ \t]*(?:\/\/.*|# .*|\/\*.*\*\/[ \t]*)$/gm;

/** A booklet is four levels deep. */
const MAX_DEPTH = 1000;

type Fields = Record<string, unknown>;
type Entry = { word: string; clue?: string; direction?: unknown };

const TEXT = v.pipe(text, v.transform(tidy));
/** Other programs' files may have a title or a clue of another type, which is passed over. */
const ANY_TEXT = v.fallback(v.optional(TEXT), undefined);
const BARE = v.pipe(
  text,
  v.transform((word): Entry => ({ word: tidy(word) })),
);
const DESCRIBED = v.pipe(
  v.looseObject({ word: TEXT, clue: ANY_TEXT, definition: ANY_TEXT }, 'a word'),
  v.transform(({ definition, ...entry }): Entry => ({ ...entry, clue: entry.clue ?? definition })),
);
/** A word alone, or an object with a word and perhaps its clue and its place. */
const LISTED = v.lazy((entry) => (typeof entry === 'string' ? BARE : DESCRIBED));
const hasLetters = ({ word }: Entry): boolean => cellsOf(word).length > 0;
const ENTRY = v.pipe(LISTED, v.check(hasLetters, 'a word with letters in it'));
/** A word's place counts only if every word has one. */
const PLACE = fields({ row: wholeNumber(), column: wholeNumber(), direction: text });
/** Version 1 of a saved puzzle, apart from its grid, which `readJsonGrid` reads. */
const SAVED = fields({
  words: listOf(ENTRY),
  secret: v.nullish(listOf(ENTRY), []),
  title: ANY_TEXT,
  message: ANY_TEXT,
  seed: v.fallback(v.optional(number), undefined),
  language: v.nullish(LANGUAGE),
});

function malformed(fault: string): LabError {
  return new LabError('bad-json', `this JSON is not a puzzle: ${fault}`);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Refuses JSON that is nested past all use, before time and memory go into building it. */
function checkDepth(json: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length && depth <= MAX_DEPTH; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') at++;
    else if (!isInString && (character === '[' || character === '{')) depth++;
    else if (!isInString && (character === ']' || character === '}')) depth--;
  }
  if (depth <= MAX_DEPTH) return;
  throw new LabError('too-large', `this JSON is nested deeper than the limit of ${groupDigits(MAX_DEPTH)} levels`);
}

/** The value in a file that holds JSON, perhaps among lines of comment; undefined for any other text. */
export function readJson(file: string): unknown {
  if (!JSON_START.test(file)) return undefined;
  const bare = file.replace(COMMENT_LINE, '');
  const start = bare.search(JSON_START);
  if (start < 0) return undefined;
  const before = bare.slice(0, start);
  if (/[^\s[{]/.test(before)) {
    const line = before.split('\n').length;
    throw new LabError('bad-json', 'JSON starts here, after other text; save it in a file of its own', { line });
  }
  checkDepth(bare);
  try {
    return JSON.parse(bare);
  } catch (cause) {
    throw new LabError('bad-json', `this JSON is damaged or cut short: ${tidy((cause as Error).message)}`, { cause });
  }
}

/** The objects of a file that holds one puzzle, or a list of them. A list of rows is a puzzle with only a grid. */
export function splitJson(value: unknown): Fields[] {
  if (Array.isArray(value) && !value.some(isFields)) return [{ grid: value }];
  return [value].flat().map((item) => {
    if (!isFields(item)) throw malformed('each item of the list must be an object');
    const stated = item.version ?? VERSION;
    if (typeof stated === 'object') throw malformed('"version" must be a number');
    if (Number(stated) === VERSION) return item;
    const version = describeValue(stated);
    throw new LabError('unknown-version', `this puzzle has version ${version}; this release reads version ${VERSION}`);
  });
}

function readCell(value: unknown): string {
  if (value === null) return '';
  if (typeof value === 'string' && isDigraph(value)) return value;
  if (typeof value === 'string' && cellsOf(value).length <= 1) return cellsOf(value)[0] ?? '';
  throw malformed(`a cell must be one letter in quotes, not ${describeValue(value)}`);
}

/** The Python word-search-generator calls its grid `puzzle`. */
export function readJsonGrid({ puzzle, grid = puzzle }: Fields): Grid {
  if (!Array.isArray(grid)) throw malformed('"grid" must be a list of rows');
  if (grid.every((row) => typeof row === 'string')) {
    return readGrid(grid.map((row, index) => ({ text: row, number: index + 1 })));
  }
  if (!grid.every(Array.isArray)) throw malformed('each row of "grid" must be a list of cells');
  checkGrid(grid);
  return grid.map((cells) => cells.map(readCell));
}

/** The items of a saved puzzle's list, of an object of words and their clues, or else the item itself. */
function itemsIn(item: unknown): unknown[] {
  if (!isFields(item) || 'word' in item) return [item];
  if ('words' in item) return [item.words].flat();
  const pairs = Object.entries(item);
  return pairs.every(([, clue]) => typeof clue === 'string') ? pairs.map(([word, clue]) => ({ word, clue })) : [item];
}

/** The words of a list of strings, or of a saved puzzle, with their clues. A booklet's puzzles are taken together. */
export function readJsonList(value: unknown): { title?: string; entries: Entry[] } {
  const refusal = (): LabError => new LabError('bad-json', 'this JSON is not a word list; write it as ["cat", "dog"]');
  const entries = conform('list', listOf(LISTED), [value].flat().flatMap(itemsIn), refusal);
  const title = isFields(value) && 'words' in value ? value.title : undefined;
  return { title: typeof title === 'string' ? tidy(title) : undefined, entries };
}

function readPlacement(entry: Entry, grid: Grid, language: string | undefined): Placement {
  const { word } = entry;
  const { row, column, direction } = conform(quote(word), PLACE, entry, malformed);
  const letters = lettersOf(word, language);
  const start = { word, row, column, direction: checkDirection(direction.trim().toLowerCase()) };
  const placement = withLength(start, letters.length);
  const inGrid = pathOf(placement).map((at) => fold(grid[at.row]?.[at.column] ?? '', language));
  if (inGrid.every((letter, index) => letter === letters[index])) return placement;
  const place = `row ${row}, column ${column}, ${placement.direction}`;
  throw new LabError('wrong-key', `the grid does not spell ${quote(word)} at ${place}; mend one or the other`);
}

export function readJsonPuzzle(json: Fields): Puzzle {
  const grid = readJsonGrid(json);
  if (json.words === undefined)
    throw new LabError('no-words', 'this is a grid with no words; a puzzle has "words" too');
  if (Array.isArray(json.words)) checkWordCount(json.words.length);
  const { words, secret, title, message, seed, language: named } = conform('puzzle', SAVED, json, malformed);
  const language = languageOf({ language: named ?? undefined });
  const hidden = [...words, ...secret];
  const hasKey = hidden.every(({ direction }) => direction !== undefined);
  const clues = new Map(words.flatMap(({ word, clue }) => (clue ? [[word, clue]] : [])));
  return {
    grid,
    words: words.map(({ word }) => word),
    ...(hasKey && { key: hidden.map((entry) => readPlacement(entry, grid, language)) }),
    ...(title !== undefined && { title }),
    ...(message !== undefined && { message }),
    ...(seed !== undefined && { seed }),
    ...(clues.size > 0 && { clues }),
    ...(secret.length > 0 && { secret: secret.map(({ word }) => word) }),
    ...(language && { language }),
  };
}

export function formatJsonPuzzle(puzzle: Puzzle): string {
  const { grid, key, title, message, seed } = puzzle;
  const language = puzzle.language || undefined;
  const placements = new Map((key || []).map((placement) => [placement.word, placement]));
  const clues = cluesOf(puzzle);
  const entryOf = (word: string): object => ({ ...(placements.get(word) ?? { word }), clue: clues.get(word) });
  const words = puzzle.words.map(entryOf);
  const secret = puzzle.secret ? puzzle.secret.map(entryOf) : undefined;
  return JSON.stringify({ version: VERSION, title, language, grid, words, secret, message, seed });
}
