import { checkObject, describeValue, LabError } from '@lab/core';
import { type Check, checkNumber, readOptions } from '../arguments';
import { CLASSIC_DIRECTIONS, type ClassicDirection } from '../directions';

export const FORWARD_FACTOR = 1;
export const DOWN_FACTOR = 2;
export const BACKWARD_FACTOR = 3;
export const UP_FACTOR = 4;
export const THRESHOLD = 5;
export const BONUS = 12;

export const P1 = 'player one';
export const P2 = 'player two';
export const P1_WINS = 'player one wins';
export const P2_WINS = 'player two wins';
export const TIE = 'tie game';

export type Player = typeof P1 | typeof P2;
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

const FACTOR_CHECKS: Record<ClassicDirection, Check> = {
  forward: checkNumber,
  down: checkNumber,
  backward: checkNumber,
  up: checkNumber,
};

/** The parts of a scoring that were given, checked. */
export function readScoring(scoring: Scoring, name: string = 'scoring'): Scoring {
  const given = readOptions(scoring, { factors: checkObject, threshold: checkNumber, bonus: checkNumber }, name);
  return { ...given, factors: readOptions(given.factors ?? {}, FACTOR_CHECKS, `${name}.factors`) };
}

export function getCurrentPlayer(isPlayerOne: boolean): Player {
  return isPlayerOne ? P1 : P2;
}

export function getWinner(score1: number, score2: number): Winner {
  if (typeof score1 !== 'bigint') checkNumber('score1', score1);
  if (typeof score2 !== 'bigint') checkNumber('score2', score2);
  if (score1 === score2) return TIE;
  return score1 > score2 ? P1_WINS : P2_WINS;
}

export function getFactor(direction: ClassicDirection, scoring: Scoring = {}): number {
  checkClassicDirection(direction);
  return readScoring(scoring).factors?.[direction] ?? FACTORS[direction];
}

/** What a right guess earns when `wordsLeft` words, the guessed one among them, are still to be found. */
export function getPoints(direction: ClassicDirection, wordsLeft: number, scoring: Scoring = {}): number {
  const factor = getFactor(direction, scoring);
  checkNumber('wordsLeft', wordsLeft);
  const { threshold = THRESHOLD, bonus = BONUS } = readScoring(scoring);
  const multiplier = wordsLeft >= threshold ? threshold : 2 * threshold - wordsLeft;
  return factor * multiplier + (wordsLeft === 1 ? bonus : 0);
}
