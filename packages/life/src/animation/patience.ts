// How long a picture waits to be told what its pattern is.
import { countLeaves } from '../cells/measure';
import type { Fate } from '../identify/fate';
import { FateFinder } from '../identify/fate-finder';
import type { Scene } from './scene';
import { USUAL_FRAMES } from './schedule';

/** A second or two of work. */
const GENERATIONS = 40_000;
const WORK = 3.5e7;
/** A small pattern may be a methuselah, and gets this many times as long, for as long as it stays small. */
const METHUSELAH_PATIENCE = 4;
const METHUSELAH_TILES = 9;
const METHUSELAH_POPULATION = 15_000;
/** A pattern that has grown to this many cells, and this many times its own, is exploding. */
const EXPLODED_POPULATION = 60_000;
const EXPLODED_GROWTH = 8;
/** What a generation costs for each tile where states mean different things, even if the tile is still. In tile steps. */
const LEGEND_TILE_COST = 4;
/** Larger patterns would get too few generations to prove anything, and comparing two of those can take a second. */
const MOST_TILES = 20_000;
/** Spotting that a board has settled can take three times as long as the settling. */
const BOARD_LOOKAHEAD = 4;

export function findFate({ live, isBoard, options: { frames, step } }: Scene): Fate {
  if (isBoard && frames !== undefined) return { kind: 'unknown', at: 0 };
  const { cells, rule } = live;
  const tiles = countLeaves(cells.tree);
  if (!isBoard && tiles > MOST_TILES) return { kind: 'unknown', at: 0 };
  const isOpenEnded = !isBoard && frames === undefined && step === undefined;
  const mayBeMethuselah = isOpenEnded && tiles <= METHUSELAH_TILES && rule.range === 1 && !rule.legend;
  const patience = mayBeMethuselah ? METHUSELAH_PATIENCE : 1;
  const wanted = isBoard ? BOARD_LOOKAHEAD * USUAL_FRAMES * Number(step ?? 1) : patience * GENERATIONS;
  const generations = Math.min(wanted, rule.legend ? Math.ceil(WORK / LEGEND_TILE_COST / tiles) : wanted);

  const finder = new FateFinder(live);
  const search = finder.search({ generations, work: patience * WORK });
  const exploded = Math.max(EXPLODED_POPULATION, EXPLODED_GROWTH * Number(cells.population));
  let progress = search.next();
  while (!progress.done) {
    const at = finder.history.populations.length - 1;
    const most = progress.value * patience > 1 ? METHUSELAH_POPULATION : exploded;
    const isHopeless = !isBoard && finder.history.populations[at] > most;
    progress = isHopeless ? search.return({ kind: 'unknown', at }) : search.next();
  }
  return progress.value;
}
