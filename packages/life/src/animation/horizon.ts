// How far to show a pattern whose fate is unknown. A scout goes on from what is known, for as long as that is cheap.
import type { Work } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { countLeaves, distinctLeaves } from '../cells/measure';
import type { Gait } from '../engines/engine';
import { findEngine } from '../engines/registry';
import { MeteredEngine } from '../identify/metered-engine';
import { greatest, least } from '../numbers';
import type { ParsedPattern } from '../pattern/pattern';
import type { ParsedRule } from '../rules/parsed-rule';
import { isOutOfMemory } from '../wasm/workspace';
import type { Locate } from './action';
import type { Sighting } from './camera';
import { extentOf } from './geometry';
import type { Sample } from './samples';
import { USUAL_FRAMES } from './schedule';

/** From this many cells across, single moves cannot be seen, and only what takes long is worth showing. */
export const LARGE_EXTENT = 1500n;
/** A pattern is shown for this many times its width in generations, or a large one for more, unless it grows. */
const NEAR_WIDTHS = 3n;
const FAR_WIDTHS = 8n;
/** One that grows is shown until it is this many times as wide, and at least so many cells. */
const GROWTH = 3n;
const GROWN_EXTENT = 400n;
/** It has stopped growing if it gains less than a sixth of its width while its age is multiplied by this. */
const PATIENCE = 4n;
const FEWEST_GENERATIONS = 40n;
const MOST_GENERATIONS = 2_000_000n;
/** A pattern this dense, whose tiles mostly differ, gives a leaping engine nothing to use. */
const DENSE_CELLS_PER_TILE = 120;
/** A scout's work, in tile steps. */
const MOST_WORK: Record<Gait, number> = { steady: 3e6, leaping: 5e6 };

/** The generations that it takes signals to cross something a few times. */
export function crossingTime(subject: Bounds, { range }: ParsedRule): bigint {
  const widths = extentOf(subject) >= LARGE_EXTENT ? FAR_WIDTHS : NEAR_WIDTHS;
  return greatest(BigInt(USUAL_FRAMES - 1), (widths * extentOf(subject)) / BigInt(range));
}

export function chooseGait({ cells, rule }: ParsedPattern, subject: Bounds): Gait {
  const tiles = countLeaves(cells.tree);
  const isChaotic = tiles < 4 * distinctLeaves(cells.tree) && cells.population > DENSE_CELLS_PER_TILE * tiles;
  return extentOf(subject) >= LARGE_EXTENT && !isChaotic && findEngine(rule, 'leaping') ? 'leaping' : 'steady';
}

/** The known samples and then later ones, with the share of the work that is spent in between. */
function* scouting(pattern: ParsedPattern, known: Sample[], gait: Gait): Generator<Sample | number> {
  yield* known;
  let { generation, cells } = known[known.length - 1];
  const latest = { ...pattern, cells, generation: pattern.generation + generation };
  const engine = new MeteredEngine(latest, gait);
  try {
    while (cells.bounds) {
      // Leaps of a power of two keep the engine from pacing its steps by the clock. Even steps keep the background's phase.
      const target = gait === 'leaping' ? greatest(1n, 2n * generation) : generation + 2n + 2n * (generation / 16n);
      while (generation < target) {
        const share = engine.work / (2 * MOST_WORK[gait]);
        // A film that would be short of frames is worth twice the work.
        if (share >= (gait === 'steady' && generation < USUAL_FRAMES ? 1 : 0.5)) return;
        yield share;
        generation += engine.advance(target - generation);
      }
      cells = engine.cells();
      yield { generation, cells };
    }
  } catch (error) {
    // What the scout has learnt by then is enough.
    if (!isOutOfMemory(error)) throw error;
  } finally {
    engine.discard();
  }
}

/** States that mean different things need larger cells, and a tube that is far longer than wide is a mere stripe. */
function grownExtent({ legend, grid }: ParsedRule): bigint {
  const usual = legend ? GROWN_EXTENT / 2n : GROWN_EXTENT;
  return grid ? least(usual, BigInt(4 * Math.max(grid.width, grid.height))) : usual;
}

export interface Horizon {
  /** The last generation to show. */
  last: bigint;
  sightings: Sighting[];
}

/** Watches until the action has outgrown `subject` or has stopped growing. `known` starts with the pattern itself. */
export function* findingHorizon(
  pattern: ParsedPattern,
  known: Sample[],
  gait: Gait,
  subject: Bounds,
  locate: Locate,
): Work<Horizon> {
  const usual = crossingTime(subject, pattern.rule);
  const enough = greatest(grownExtent(pattern.rule), GROWTH * extentOf(subject));
  const sightings: Sighting[] = [];
  let lastGain = { generation: 0n, extent: extentOf(subject) };
  let share = 0;
  for (const sample of scouting(pattern, gait === 'leaping' ? known.slice(0, 1) : known, gait)) {
    share = typeof sample === 'number' ? sample : share;
    yield share;
    if (typeof sample === 'number') continue;
    const { generation, cells } = sample;
    if (!cells.bounds) return { last: generation, sightings };
    const box = locate(sample);
    const extent = extentOf(box);
    sightings.push({ ...sample, box });
    if (6n * extent >= 7n * lastGain.extent) lastGain = { generation, extent };
    if (generation >= FEWEST_GENERATIONS && extent >= enough) break;
    if (generation >= (gait === 'leaping' ? usual / 2n : MOST_GENERATIONS)) break;
    if (generation >= greatest(usual, PATIENCE * lastGain.generation))
      return { last: greatest(usual, 2n * lastGain.generation), sightings };
  }
  return { last: sightings[sightings.length - 1].generation, sightings };
}
