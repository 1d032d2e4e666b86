// A game between two players, one of whom may be the computer. A terminal and a page both drive this.

import { LabError, type RandomSource } from '@lab/core';
import { conform, fields, flag, optionsParser } from '@lab/core/options';
import * as v from 'valibot';
import { LEVEL, type Level, type Puzzle } from '../puzzle';
import { lineKind } from '../rules/lines';
import { P1, P2, type Player, SCORING_OPTIONS, type Scoring } from '../rules/scoring';
import { chooseGuess } from './computer';
import { checkGame, DRAFT, type Game, type Guess, newGame, PLAYER, playGuess } from './game';
import { parseGuess } from './typed-guess';

/** Who plays a match, and for what points. */
export interface MatchOptions {
  /** How well the computer plays. Without it, two people play. */
  computer?: Level;
  /** Makes the computer player one. */
  computerFirst?: boolean;
  scoring?: Scoring;
}

/** A game, the computer's seat and the guess typed so far. It is plain data, never changed in place. */
export interface Match {
  readonly game: Game;
  readonly computer?: { readonly player: Player; readonly level: Level };
  /** The parts of the next guess that have been typed so far. */
  readonly draft: Partial<Guess>;
}

/** What a match waits for: a part of a person's guess, the computer's turn, or nothing because it is over. */
export type MatchState = 'word' | 'direction' | 'row' | 'column' | 'computer' | 'over';

const MATCH = fields({ draft: DRAFT, computer: v.nullish(fields({ player: PLAYER, level: LEVEL })) });
const parseOptions = optionsParser<MatchOptions>({
  computer: LEVEL,
  computerFirst: flag,
  scoring: fields(SCORING_OPTIONS),
});

export function checkMatch(match: Match): void {
  conform('match', MATCH, match);
  checkGame('match.game', match.game);
}

/** The start of a match. Throws `unplayable` if a word cannot be guessed. */
export function newMatch(puzzle: Puzzle, options: MatchOptions = {}): Match {
  const { computer, computerFirst, scoring } = parseOptions(options);
  const game = newGame(puzzle, scoring);
  if (!computer) return { game, draft: {} };
  return { game, draft: {}, computer: { player: computerFirst ? P1 : P2, level: computer } };
}

/** What a match waits for. */
export function matchState(match: Match): MatchState {
  checkMatch(match);
  const { game, computer, draft } = match;
  if (game.wordsLeft.length === 0) return 'over';
  if (game.player === computer?.player) return 'computer';
  if (draft.word === undefined) return 'word';
  return draft.direction === undefined ? 'direction' : lineKind(draft.direction);
}

function refusal(state: MatchState): LabError {
  if (state === 'over') return new LabError('game-over', 'the game is over: no words are left');
  return new LabError('out-of-turn', `it is ${state === 'computer' ? '' : 'not '}the computer's turn`);
}

function afterGuess(match: Match, guess: Guess): Match {
  return { ...match, game: playGuess(match.game, guess), draft: {} };
}

/**
 * The match after a person's answer, which is a whole guess or typed text. Text adds to the draft, and the turn is
 * played once that is complete. A slip throws, and costs nothing: the caller asks again with the same match.
 */
export function answerMatch(match: Match, answer: string | Guess): Match {
  const state = matchState(match);
  if (state === 'over' || state === 'computer') throw refusal(state);
  if (typeof answer !== 'string') return afterGuess(match, answer);
  if (answer.trim() === '') return match;
  const draft = parseGuess(match.game, answer, match.draft);
  return draft.line === undefined ? { ...match, draft } : afterGuess(match, draft as Guess);
}

/** The match after the computer's turn. */
export function playComputer(match: Match, random?: RandomSource): Match {
  const state = matchState(match);
  if (state !== 'computer' || !match.computer) throw refusal(state);
  return afterGuess(match, chooseGuess(match.game, match.computer.level, random));
}
