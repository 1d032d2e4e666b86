// All that a picture knows of its pattern. Work is counted in tile steps and not timed, so that every machine draws the
// same picture.
import type { Work } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { countLeaves } from '../cells/measure';
import type { Fate } from '../identify/fate';
import { FateFinder } from '../identify/fate-finder';
import type { History } from '../identify/history';
import type { ParsedPattern } from '../pattern/pattern';
import { extentOf } from './geometry';
import { LARGE_EXTENT } from './horizon';
import type { Scene } from './scene';
import { USUAL_FRAMES } from './schedule';

const GENERATIONS = 100_000;
/** For following the pattern, and for proving it a gun or a puffer. */
const WORK = 2.4e6;
const GROWTH_WORK = 3e6;
/** A pattern this small may be a methuselah, and gets this many times the work while it has so few cells. */
const METHUSELAH_EXTENT = 64;
const METHUSELAH_PATIENCE = 5;
const METHUSELAH_POPULATION = 4000;
/** A larger one may be a slow gun, and gets this many times the work while it has gained few cells. */
const GUN_PATIENCE = 2.5;
const GUN_GROWTH = 1.25;
/** A pattern that could not be followed for this many generations is not looked at. */
const FEWEST_GENERATIONS = 160;
/** Spotting that a board has settled can take three times as long as the settling. */
const BOARD_LOOKAHEAD = 4;
/** No gun or methuselah of this many cells multiplies them by this much while its age doubles. */
const EXPLODED_POPULATION = 10_000;
const EXPLODING_GROWTH = 2.5;

export interface Facts {
  /** What `classify` would say, with far less patience. */
  fate: Fate;
  /** The generations that were run to learn it. */
  history: History;
}

function isHopeless(populations: number[], work: number): boolean {
  const latest = populations[populations.length - 1];
  if (work > WORK && latest > Math.max(METHUSELAH_POPULATION, GUN_GROWTH * populations[0])) return true;
  return latest > EXPLODED_POPULATION && latest > EXPLODING_GROWTH * populations[populations.length >> 1];
}

function patienceWith({ cells, rule }: ParsedPattern): number {
  const extent = extentOf(cells.bounds as Bounds);
  // A circuit or a colony of loops seldom repeats late, and is seldom a gun.
  if (rule.legend) return 0.5;
  if (rule.range > 1 || extent >= LARGE_EXTENT) return 1;
  return extent <= METHUSELAH_EXTENT ? METHUSELAH_PATIENCE : GUN_PATIENCE;
}

export function* findingFacts({ live, isBoard, options: { frames, step } }: Scene): Work<Facts> {
  const finder = new FateFinder(live);
  const { history } = finder;
  const tiles = countLeaves(live.cells.tree);
  if ((isBoard && frames !== undefined) || tiles * FEWEST_GENERATIONS > WORK) {
    return { fate: { kind: 'unknown', at: 0 }, history };
  }
  const patience = patienceWith(live);
  const budget = isBoard
    ? { generations: BOARD_LOOKAHEAD * USUAL_FRAMES * Number(step ?? 1), work: WORK }
    : {
        generations: GENERATIONS,
        work: patience * WORK,
        growthWork: patience * GROWTH_WORK,
        isHopeless,
      };
  return { fate: yield* finder.search(budget), history };
}
