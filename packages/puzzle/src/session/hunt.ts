// One person solving a puzzle on a screen.
//
// A hunt can be handed to a student, so it holds no more than the printed sheet shows. It knows each word by its length
// and a checksum, which tell a right line from a wrong one without spelling out the answer to a clue.

import { crc32, LabError, quote } from '@lab/core';
import { conform, fields, listOf, oneOf, optionsParser, text, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { GRID, LANGUAGE, PUZZLE } from '../arguments';
import { languageOf } from '../languages/language';
import { cellsOf, fold, lettersOf } from '../letters';
import {
  checkGridFor,
  checkWordCount,
  cluesOf,
  type Grid,
  type Position,
  type Puzzle,
  quoteAll,
  spareCells,
} from '../puzzle';
import { styleOf } from '../sheets/style';
import { instructionFor, questionsOf } from '../sheets/wording';
import { solve } from '../solver/solve';
import { cellsAlong, checkDrawnLine, type Line, lettersAlong, linesOfLength } from './hunt-line';

/** What the player of a hunt is shown. */
export interface HuntOptions {
  /** What the player is shown, as on a sheet: the words unless given, their clues, or only how many they are. */
  list?: 'words' | 'clues' | 'count';
}

/** A word to find. */
export interface Target {
  readonly length: number;
  readonly checksum: number;
  /** The word itself or its clue, unless the words are hidden. */
  readonly word?: string;
  readonly clue?: string;
  /** The clue as the sheet prints it, with the lengths of the word's parts, as in `our galaxy (5, 3)`. */
  readonly question?: string;
  /** A secret word is not listed, and the hunt can end without it. */
  readonly isSecret?: boolean;
  /** Where the player has found it. */
  readonly found?: Line;
}

/** One person's progress through a puzzle. It is plain data that JSON can hold, never changed in place. */
export interface Hunt {
  readonly grid: Grid;
  readonly title?: string;
  readonly language?: string;
  /** What the sheet tells its solver, in its language: the task, and the directions in which the words run. */
  readonly instruction?: string;
  readonly targets: readonly Target[];
  /** How many letters each word of the hidden message has. */
  readonly blanks: readonly number[];
}

/** How far a hunt has come. */
export interface HuntStanding {
  /** For each target, its letters if it has been found. */
  answers: (string | undefined)[];
  /** How many words are still to be found, not counting secret ones. */
  left: number;
  /** The hidden message and its cells, once no word is left. */
  message?: { text: string; cells: Position[] };
}

/** Finding a word by its checksum tries every line of the grid, which must stay quick. */
const MAX_SIDE = 60;

const COUNT = wholeNumber(0);
const HUNT = fields({
  grid: GRID,
  title: v.nullish(text),
  language: v.nullish(LANGUAGE),
  instruction: v.nullish(text),
  targets: listOf(
    fields({ length: COUNT, checksum: COUNT, word: v.nullish(text), clue: v.nullish(text), question: v.nullish(text) }),
  ),
  blanks: listOf(COUNT),
});
const parseOptions = optionsParser<HuntOptions>({ list: oneOf(['words', 'clues', 'count']) });

function checkHunt(hunt: Hunt): void {
  checkGridFor('on a screen', MAX_SIDE, conform('hunt', HUNT, hunt).grid);
  for (const [index, { found }] of hunt.targets.entries()) {
    if (found) checkDrawnLine(`hunt.targets[${index}].found`, found, hunt.grid);
  }
}

function bytesOf(letter: string): Uint8Array {
  return new TextEncoder().encode(`${letter} `);
}

function checksumOf(letters: Uint8Array[]): number {
  return letters.reduce((checksum, bytes) => crc32(bytes, checksum), 0);
}

/** Every line that spells one of the targets. */
function placesOf(hunt: Hunt, targets: readonly Target[]): Line[] {
  const language = languageOf(hunt);
  const bytes = hunt.grid.map((cells) => cells.map((cell) => bytesOf(fold(cell, language))));
  const checksums = new Set(targets.map(({ checksum }) => checksum));
  const lengths = new Set(targets.map(({ length }) => length));
  return [...lengths].flatMap((length) =>
    linesOfLength(hunt.grid, length).filter((line) => checksums.has(checksumOf(lettersAlong(bytes, line)))),
  );
}

/** The start of a hunt. Throws `unplayable` if a word is not in the grid. */
export function newHunt(puzzle: Puzzle, options: HuntOptions = {}): Hunt {
  conform('puzzle', PUZZLE, puzzle);
  const { list } = parseOptions(options);
  const { grid, title } = puzzle;
  const [words, secret] = [[...new Set(puzzle.words)], puzzle.secret || []];
  const language = languageOf(puzzle);
  checkGridFor('on a screen', MAX_SIDE, grid);
  checkWordCount(words.length);
  const { missing } = solve(grid, words, { language });
  if (missing.length > 0) throw new LabError('unplayable', `the grid does not hold ${quoteAll(missing)}`);

  const clues = cluesOf(puzzle);
  const showsClues = list === 'clues' && words.some((word) => clues.get(word));
  // Only the sheet's wording is wanted, so no text needs a width.
  const style = styleOf(puzzle, { list: showsClues ? 'clues' : 'words' }, () => 0);
  const questions = questionsOf({ ...puzzle, words }, style);
  const targetOf = (word: string): Target => {
    const letters = lettersOf(word, language);
    return { length: letters.length, checksum: checksumOf(letters.map(bytesOf)) };
  };
  const labelOf = (word: string, index: number): Partial<Target> => {
    if (showsClues && clues.get(word)) return { clue: clues.get(word), question: questions[index].text };
    return list === 'count' ? {} : { word };
  };
  const targets = [
    ...words.map((word, index) => ({ ...targetOf(word), ...labelOf(word, index) })),
    ...secret.map((word) => ({ ...targetOf(word), isSecret: true })),
  ];
  const blanks = (puzzle.message || '').split(/\s+/).map((word) => cellsOf(word, language).length);
  return {
    grid,
    ...(title && { title }),
    ...(language && { language }),
    instruction: instructionFor(puzzle, style).join(' '),
    targets,
    blanks: blanks.filter(Boolean),
  };
}

/** The hunt after the player has drawn a line over a word, from either end. Throws `bad-word` if it is over none. */
export function markLine(hunt: Hunt, line: Line): Hunt {
  checkHunt(hunt);
  checkDrawnLine('line', line, hunt.grid);
  const language = languageOf(hunt);
  let fault = 'is not one of the words';
  for (const found of [line, { from: line.to, to: line.from }]) {
    const checksum = checksumOf(lettersAlong(hunt.grid, found).map((cell) => bytesOf(fold(cell, language))));
    const spelt = hunt.targets.filter((target) => target.checksum === checksum);
    const open = spelt.find((target) => !target.found);
    if (open)
      return { ...hunt, targets: hunt.targets.map((target) => (target === open ? { ...open, found } : target)) };
    if (spelt.length > 0) fault = 'has been found already';
  }
  throw new LabError('bad-word', `${quote(lettersAlong(hunt.grid, line).join(''))} ${fault}`);
}

/** The first word that is still to be found, by its index among the targets, and where it lies. */
export function huntHint(hunt: Hunt): { index: number; line: Line } | undefined {
  checkHunt(hunt);
  const index = hunt.targets.findIndex(({ found, isSecret }) => !found && !isSecret);
  const [line] = index < 0 ? [] : placesOf(hunt, [hunt.targets[index]]);
  return line && { index, line };
}

/** What the first cells that no word covers spell. */
function hiddenMessage(hunt: Hunt): HuntStanding['message'] {
  const { grid, targets, blanks } = hunt;
  const spare = spareCells(hunt, placesOf(hunt, targets).flatMap(cellsAlong));
  const words = blanks.map((length) => spare.splice(0, length));
  const spelt = words.map((cells) => cells.map(({ row, column }) => grid[row][column]).join('')).join(' ');
  return { text: spelt, cells: words.flat() };
}

/** The answers so far and, at the end, the hidden message. */
export function huntStanding(hunt: Hunt): HuntStanding {
  checkHunt(hunt);
  const { grid, targets, blanks } = hunt;
  const answers = targets.map(({ found }) => (found ? lettersAlong(grid, found).join('') : undefined));
  const left = targets.filter(({ found, isSecret }) => !found && !isSecret).length;
  return { answers, left, ...(left === 0 && blanks.length > 0 && { message: hiddenMessage(hunt) }) };
}
