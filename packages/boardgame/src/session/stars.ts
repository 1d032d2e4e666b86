import { plural } from '@lab/core';
import type { Game } from '../game/data';
import type { Table } from '../game/table';
import { standingOf } from './standing';

export const MOST_STARS = 3;

/** The most moves that earn two stars, and three. */
function limitsFor(par: number): number[] {
  return [Math.ceil(1.5 * par), par];
}

/**
 * The stars that a win earns: three for par or better, two for up to half as many moves again, and else one. A game
 * that is not won, or has no par, gives `undefined`.
 */
export function starsOf(game: Game | Table): number | undefined {
  const { state, moves, par } = standingOf(game);
  if (state !== 'won' || par === undefined) return undefined;
  return 1 + limitsFor(par).filter((limit) => moves <= limit).length;
}

export function drawStars(stars: number): string {
  return '★'.repeat(stars).padEnd(MOST_STARS, '☆');
}

/** A win's stars, and what the next one takes. */
export function describeStars(game: Game | Table): string | undefined {
  const stars = starsOf(game);
  if (stars === undefined) return undefined;
  const { moves, par = 0 } = standingOf(game);
  if (stars === MOST_STARS) return `${drawStars(stars)} ${moves < par ? 'Better than par.' : 'That is par.'}`;
  return `${drawStars(stars)} Win in ${plural(limitsFor(par)[stars - 1], 'move')} for another star.`;
}
