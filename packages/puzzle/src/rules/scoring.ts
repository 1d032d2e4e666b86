import { describeValue, LabError } from '@lab/core';
import { conform, fields, number, type OptionSchemas, optionsParser } from '@lab/core/options';
import * as v from 'valibot';
import { CLASSIC_DIRECTIONS, type ClassicDirection } from '../directions';

/** What a word that runs forward is worth. */
export const FORWARD_FACTOR = 1;
/** What a word that runs down is worth. */
export const DOWN_FACTOR = 2;
/** What a word that runs backward is worth. */
export const BACKWARD_FACTOR = 3;
/** What a word that runs up is worth. */
export const UP_FACTOR = 4;
/** With fewer words left than this, each pays more. */
export const THRESHOLD = 5;
/** The extra points for the last word. */
export const BONUS = 12;

/** The player who starts. */
export const P1 = 'player one';
/** The other player. */
export const P2 = 'player two';
/** The result when player one has more points. */
export const P1_WINS = 'player one wins';
/** The result when player two has more points. */
export const P2_WINS = 'player two wins';
/** The result when the scores are equal. */
export const TIE = 'tie game';

/** One of the two players. */
export type Player = typeof P1 | typeof P2;
/** The result of a game. */
export type Winner = typeof P1_WINS | typeof P2_WINS | typeof TIE;

/** Other scores than the usual ones. Whatever is left out keeps its usual value. */
export interface Scoring {
  factors?: Partial<Record<ClassicDirection, number>>;
  threshold?: number;
  bonus?: number;
}

const FACTORS: Readonly<Record<ClassicDirection, number>> = {
  forward: FORWARD_FACTOR,
  down: DOWN_FACTOR,
  backward: BACKWARD_FACTOR,
  up: UP_FACTOR,
};

export function checkClassicDirection(name: string): ClassicDirection {
  const direction = CLASSIC_DIRECTIONS.find((known) => known === name);
  if (direction) return direction;
  throw new LabError(
    'bad-direction',
    `the direction must be forward, down, backward or up, not ${describeValue(name)}`,
  );
}

const PART = v.optional(number);
export const SCORING_OPTIONS: OptionSchemas<Scoring> = {
  factors: v.optional(fields({ forward: PART, down: PART, backward: PART, up: PART })),
  threshold: PART,
  bonus: PART,
};
export const parseScoring: (scoring: Scoring) => Scoring = optionsParser<Scoring>(SCORING_OPTIONS);

/** `P1` or `P2`. */
export function getCurrentPlayer(isPlayerOne: boolean): Player {
  return isPlayerOne ? P1 : P2;
}

/** `P1_WINS`, `P2_WINS` or `TIE`. */
export function getWinner(score1: number, score2: number): Winner {
  conform('score1', number, score1);
  conform('score2', number, score2);
  if (score1 === score2) return TIE;
  return score1 > score2 ? P1_WINS : P2_WINS;
}

/** A direction's factor. */
export function getFactor(direction: ClassicDirection, scoring: Scoring = {}): number {
  checkClassicDirection(direction);
  return parseScoring(scoring).factors?.[direction] ?? FACTORS[direction];
}

/** What a right guess earns when `wordsLeft` words, the guessed one among them, are still to be found. */
export function getPoints(direction: ClassicDirection, wordsLeft: number, scoring: Scoring = {}): number {
  const factor = getFactor(direction, scoring);
  conform('wordsLeft', number, wordsLeft);
  const { threshold = THRESHOLD, bonus = BONUS } = parseScoring(scoring);
  const multiplier = wordsLeft >= threshold ? threshold : 2 * threshold - wordsLeft;
  return factor * multiplier + (wordsLeft === 1 ? bonus : 0);
}
