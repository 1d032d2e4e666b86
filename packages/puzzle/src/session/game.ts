import { LabError, quote } from '@lab/core';
import { conform, fields, listOf, number, oneOf, text } from '@lab/core/options';
import * as v from 'valibot';
import { GRID, LANGUAGE, PUZZLE, WORDS } from '../arguments';
import { CLASSIC_DIRECTIONS, type ClassicDirection, type Direction } from '../directions';
import { languageOf } from '../languages/language';
import { fold, lettersOf, spelling } from '../letters';
import { checkGrid, type Grid, PLACEMENT, type Placement, type Puzzle, quoteAll, withLength } from '../puzzle';
import { countLines, findInLine, hasLine, lineKind, lineOf, runsAlongRow } from '../rules/lines';
import {
  checkClassicDirection,
  getCurrentPlayer,
  getPoints,
  P1,
  P2,
  type Player,
  parseScoring,
  SCORING_OPTIONS,
  type Scoring,
} from '../rules/scoring';
import { findWords } from '../solver/solve';

/** A word, and where a player says that it lies. */
export interface Guess {
  word: string;
  direction: ClassicDirection;
  /** The row for forward and backward, the column for down and up. */
  line: number;
}

/** A guess that has been played. */
export interface Turn extends Guess {
  player: Player;
  points: number;
  /** Where the word lies, after a right guess. */
  found?: Placement;
}

/** A game of Where's That Word? It is over when no words are left. */
export interface Game {
  readonly grid: Grid;
  readonly wordsLeft: readonly string[];
  /** Whose turn it is. */
  readonly player: Player;
  readonly scores: readonly [playerOne: number, playerTwo: number];
  readonly turns: readonly Turn[];
  readonly scoring: Scoring;
  /** The puzzle's language, if it has one. */
  readonly language?: string;
}

const OPPOSITES: Partial<Record<Direction, ClassicDirection>> = { forward: 'backward', down: 'up' };

const DIRECTION = oneOf(CLASSIC_DIRECTIONS);
export const PLAYER: v.GenericSchema = oneOf([P1, P2]);
export const DRAFT: v.GenericSchema = fields({ word: v.optional(text), direction: v.optional(DIRECTION) });
const GAME = fields({
  grid: GRID,
  wordsLeft: WORDS,
  player: PLAYER,
  scores: v.tuple([number, number], 'two numbers'),
  turns: listOf(
    fields({ word: text, direction: DIRECTION, line: number, points: number, found: v.nullish(PLACEMENT) }),
  ),
  scoring: v.optional(fields(SCORING_OPTIONS)),
  language: v.nullish(LANGUAGE),
});

export function checkGame(name: string, game: Game): void {
  checkGrid(conform(name, GAME, game).grid);
}

/** For each word that can be guessed, a right guess in each direction that it runs. */
export function rightGuesses(
  { grid, language }: Pick<Game, 'grid' | 'language'>,
  words: readonly string[],
): Map<string, Guess[]> {
  const guesses = new Map<string, Guess[]>();
  for (const found of findWords(grid, words, { language })) {
    if (!CLASSIC_DIRECTIONS.includes(found.direction as ClassicDirection)) continue;
    const { word, row, column } = found;
    const known = guesses.get(word) ?? [];
    guesses.set(word, known);
    if (known.some((guess) => guess.direction === found.direction)) continue;
    for (const direction of readings(lettersOf(word, language), found.direction as ClassicDirection)) {
      known.push({ word, direction, line: runsAlongRow(direction) ? row : column });
    }
  }
  return guesses;
}

/** The solver reports a palindrome once, but either of its readings scores. */
function readings(cells: string[], direction: ClassicDirection): readonly ClassicDirection[] {
  if (cells.length === 1) return CLASSIC_DIRECTIONS;
  const isPalindrome = cells.every((cell, index) => cell === cells.at(-1 - index));
  return isPalindrome ? [direction, OPPOSITES[direction] as ClassicDirection] : [direction];
}

/** The start of a game. Throws `unplayable` if a word cannot be guessed, since the game could then never end. */
export function newGame(puzzle: Puzzle, scoring: Scoring = {}): Game {
  conform('puzzle', PUZZLE, puzzle);
  const { grid, words } = puzzle;
  const language = languageOf(puzzle);
  const guesses = rightGuesses({ grid, language }, words);
  const hopeless = words.filter((word) => !guesses.has(word));
  if (hopeless.length > 0) {
    const fault = `no row or column holds ${quoteAll(hopeless)}`;
    throw new LabError('unplayable', `${fault}; the game needs every word to run forward, down, backward or up`);
  }
  return {
    grid,
    wordsLeft: [...new Set(words)],
    player: P1,
    scores: [0, 0],
    turns: [],
    scoring: parseScoring(scoring),
    ...(language && { language }),
  };
}

/** The word that is left on the list and has these letters. Throws `bad-word` if there is none. */
export function listedWord({ wordsLeft, turns, language }: Game, typed: string): string {
  const letters = spelling(typed, language);
  const word = wordsLeft.includes(typed) ? typed : wordsLeft.find((listed) => spelling(listed, language) === letters);
  if (word !== undefined) return word;
  const struck = turns.some((turn) => turn.found && spelling(turn.word, language) === letters);
  throw new LabError('bad-word', `${quote(typed)} ${struck ? 'has been found already' : 'is not on the list'}`);
}

export function checkLine({ grid }: Game, direction: ClassicDirection, line: number): number {
  if (hasLine(grid, direction, line)) return line;
  const kind = lineKind(direction);
  throw new LabError('bad-line', `the ${kind} must be a number from 0 to ${countLines(grid, direction) - 1}`);
}

/** The game after a turn. A guess that is no move at all throws `bad-word`, `bad-direction` or `bad-line`. */
export function playGuess(game: Game, guess: Guess): Game {
  checkGame('game', game);
  conform('guess', fields({ word: text }), guess);
  const { grid, wordsLeft, player, scores, turns, scoring, language } = game;
  const word = listedWord(game, guess.word);
  const direction = checkClassicDirection(guess.direction);
  const line = checkLine(game, direction, guess.line);
  const letters = lettersOf(word, language);
  const inLine = lineOf(grid, direction, line).map((cell) => fold(cell, language));
  const start = findInLine(inLine, direction, letters);
  const turn: Turn = { player, word, direction, line, points: 0 };
  if (start >= 0) {
    const position = runsAlongRow(direction) ? { row: line, column: start } : { row: start, column: line };
    turn.found = withLength({ word, ...position, direction }, letters.length);
    turn.points = getPoints(direction, wordsLeft.length, scoring);
  }
  return {
    ...game,
    wordsLeft: turn.found ? wordsLeft.filter((other) => other !== word) : wordsLeft,
    player: getCurrentPlayer(player !== P1),
    scores: player === P1 ? [scores[0] + turn.points, scores[1]] : [scores[0], scores[1] + turn.points],
    turns: [...turns, turn],
  };
}
