// A player's shortest win on each board, as plain data that a front end stores.
import { crc32, LabError } from '@lab/core';
import * as v from 'valibot';
import { formatBoard } from '../formats/bare-board';
import type { Game } from '../game/data';
import { dayAfter } from './daily';
import { standingOf } from './standing';
import { MOST_STARS, starsOf } from './stars';

export interface Best {
  moves: number;
  stars: number;
  /** The day whose board it was, if any. */
  day?: string;
}

export interface Bests {
  version: 1;
  /** By the goal and a checksum of the board as it was dealt. */
  boards: Record<string, Best>;
}

export const NO_BESTS: Bests = { version: 1, boards: {} };

const BESTS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    boards: v.record(
      v.string(),
      v.object({
        moves: v.number(),
        stars: v.pipe(v.number(), v.minValue(1), v.maxValue(MOST_STARS)),
        day: v.optional(v.string()),
      }),
    ),
  }),
);

export function parseBests(json: string): Bests {
  const { success, output } = v.safeParse(BESTS, json);
  if (!success) throw new LabError('damaged-bests', 'the stored bests are damaged, or those of a newer version');
  return output;
}

function nameOf({ start: { board, goal } }: Game): string {
  return `${goal} ${crc32(new TextEncoder().encode(formatBoard(board)))}`;
}

export function bestOf({ boards }: Bests, game: Game): Best | undefined {
  return boards[nameOf(game)];
}

/** The bests with this game among them. Only a win that earns stars counts. */
export function withWin(bests: Bests, game: Game, day?: string): Bests {
  const stars = starsOf(game);
  if (stars === undefined) return bests;
  const { moves } = standingOf(game);
  const earlier = bestOf(bests, game);
  const best = earlier && earlier.moves <= moves ? earlier : { moves, stars };
  return { ...bests, boards: { ...bests.boards, [nameOf(game)]: { ...best, day: day ?? earlier?.day } } };
}

/** 0 if that day's board has not been won. */
export function starsOfDay({ boards }: Bests, day: string): number {
  return Object.values(boards).find((best) => best.day === day)?.stars ?? 0;
}

/** How many days in a row have had their boards won, up to this one or, while it is still open, the one before. */
export function streakOf({ boards }: Bests, day: string): number {
  const won = new Set(Object.values(boards).map((best) => best.day));
  const last = won.has(day) ? day : dayAfter(day, -1);
  let streak = 0;
  while (won.has(dayAfter(last, -streak))) streak++;
  return streak;
}
