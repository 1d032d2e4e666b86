import { finish, LabError } from '@lab/core';
import { type Bounds, union, widen } from '../cells/bounds';
import { areaBounds } from '../cells/cells';
import { isMoving } from '../identify/cycle';
import type { Fate } from '../identify/fate';
import { FateFinder, nearOrigin } from '../identify/fate-finder';
import type { Gun } from '../identify/gun';
import { gcd, greatest } from '../numbers';
import { withoutMarks } from '../pattern/live-cells';
import { frameOf, type ParsedPattern } from '../pattern/pattern';
import { Run } from '../simulation/run';
import {
  frameAction,
  frameAll,
  frameGun,
  type Sample,
  STILL,
  type Travel,
  takeSamples,
  travelAlong,
  withMargin,
} from './framing';
import { type Layout, layOut } from './layout';
import type { AnimationOptions } from './options';
import { chooseSchedule, type Schedule, USUAL_FRAMES } from './schedule';

/** About a second's work. */
const BUDGET = { generations: 40_000, work: 2e7 } as const;
/** Spotting that a board has settled can take three times as long as the settling. */
const BOARD_LOOKAHEAD = 4;
const ROOM_TO_FOLLOW = 20n;

/** All that is decided before the first frame is drawn. */
export interface Plan {
  /** The first frame's generation. */
  start: ParsedPattern;
  schedule: Schedule;
  layout: Layout;
  travel: Travel;
  /** Some of the frames, by which to judge the others. */
  samples: Sample[];
  /** The pattern comes to an end, which deserves a pause. */
  ends: boolean;
}

function findFate(pattern: ParsedPattern, isBoard: boolean, { frames, step = 1 }: AnimationOptions): Fate {
  if (isBoard && frames !== undefined) return { kind: 'unknown', at: 0 };
  const generations = isBoard ? BOARD_LOOKAHEAD * USUAL_FRAMES * Number(step) : BUDGET.generations;
  const fate = finish(new FateFinder(pattern).search({ ...BUDGET, generations }));
  const { grid } = pattern.rule;
  if (fate.kind !== 'repeats' || !grid) return fate;
  // The camera does not go round a ring, so a ship on one repeats only when it is back where it began.
  const periodsToReturn = (side: number, distance: number): number => (side ? side / gcd(side, distance) : 1);
  const across = periodsToReturn(grid.width, fate.dx);
  const down = periodsToReturn(grid.height, fate.dy);
  const laps = (across * down) / gcd(across, down);
  return {
    kind: 'repeats',
    period: laps * fate.period,
    dx: grid.width ? 0 : laps * fate.dx,
    dy: grid.height ? 0 : laps * fate.dy,
  };
}

/** The generations after which a gun's streams have crossed the view, and whatever else it once sent has left. */
function warmUp({ gun, at }: { gun: Gun; at: number }, view: Bounds, pattern: ParsedPattern): bigint {
  const { box, period, shot } = gun;
  const farthest = Math.max(
    box.right - Number(view.x),
    Number(view.x + view.width) - box.left,
    box.bottom - Number(view.y),
    Number(view.y + view.height) - box.top,
  );
  const slowest = Math.min(
    ...shot.filter(isMoving).map(({ dx, dy, phases }) => Math.max(Math.abs(dx), Math.abs(dy)) / phases.length),
  );
  const own = pattern.cells.bounds as Bounds;
  return (
    BigInt(at) + BigInt(period) * BigInt(2 + Math.ceil((farthest + Number(own.width + own.height)) / slowest / period))
  );
}

function chooseTravel(fate: Fate, isBoard: boolean, samples: Sample[], { follow, view }: AnimationOptions): Travel {
  const isShip = fate.kind === 'repeats' && !isBoard;
  if (isShip && (follow ?? !view)) {
    return { dx: BigInt(fate.dx), dy: BigInt(fate.dy), generations: BigInt(fate.period) };
  }
  return follow && !isBoard ? travelAlong(samples) : STILL;
}

function chooseView(pattern: ParsedPattern, fate: Fate, samples: Sample[], travel: Travel): Bounds {
  if (fate.kind === 'repeats') return withMargin(widen(frameAll(samples, travel), BigInt(isStill(travel) ? 0 : 2)));
  if (!isStill(travel)) {
    const first = frameAll(samples.slice(0, 1));
    return widen(first, greatest(ROOM_TO_FOLLOW, greatest(first.width, first.height) / 2n));
  }
  return withMargin(fate.kind === 'gun' ? frameGun(fate.gun) : frameAction(pattern, fate, samples));
}

export function isStill({ dx, dy }: Travel): boolean {
  return dx === 0n && dy === 0n;
}

/** The plan's coordinates may differ from the pattern's by a shift. */
export function makePlan(given: ParsedPattern, options: AnimationOptions): Plan {
  const { grid } = given.rule;
  const isBoard = Boolean(grid?.width && grid.height);
  if (!given.cells.bounds) throw new LabError('empty-pattern', 'the pattern has no live cells to show');
  // Refuses a picture that is too large before any work is done.
  layOut(options.view ? areaBounds(options.view) : frameOf(given), true, options);

  const later = new Run(given).advance(options.from ?? 0).pattern;
  if (!later.cells.bounds) {
    throw new LabError('empty-pattern', `the pattern has died out by generation ${later.generation}`);
  }
  const pattern = nearOrigin(later);
  const dx = pattern.cells.tree.x - later.cells.tree.x;
  const dy = pattern.cells.tree.y - later.cells.tree.y;
  const asked = options.view && areaBounds(options.view);
  const exactView = asked ? { ...asked, x: asked.x + dx, y: asked.y + dy } : isBoard ? frameOf(pattern) : undefined;

  // What a pattern with marks does is told from its live cells, as `identify` tells it.
  const unmarked = withoutMarks(pattern);
  const action = unmarked.cells.bounds ? unmarked : pattern;
  const fate = findFate(action, isBoard, options);
  // A ship that the camera does not follow never comes back, so it has no loop to show.
  const isParked = fate.kind === 'repeats' && isMoving(fate) && !isBoard && !(options.follow ?? !asked);
  const schedule = chooseSchedule(action, isParked ? { kind: 'unknown', at: 0 } : fate, isBoard, options);
  const needsSamples = !exactView || options.follow || layOut(exactView, true, options).scale > 1;
  const samples = needsSamples ? takeSamples(action, schedule) : [];
  const travel = chooseTravel(fate, isBoard, samples, options);
  const wanted = exactView ?? chooseView(action, fate, samples, travel);
  const showsMarks = action !== pattern && !exactView && isStill(travel);
  const layout = layOut(showsMarks ? union(wanted, frameOf(pattern)) : wanted, Boolean(exactView), options);

  const isWarmed = fate.kind === 'gun' && options.from === undefined && options.frames === undefined;
  const start = isWarmed ? new Run(pattern).advance(warmUp(fate, layout.view, pattern)).pattern : pattern;
  const loops = schedule.loops && (fate.kind !== 'gun' || isWarmed);
  const ends = options.frames === undefined && (fate.kind === 'settles' || fate.kind === 'dies out');
  return { start, schedule: { ...schedule, loops }, layout, travel, samples, ends };
}
