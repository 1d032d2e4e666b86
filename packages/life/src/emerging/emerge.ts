import { finish, groupDigits, LabError, portion, type Work, type WorkOptions } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import { directed } from '../pattern/direction';
import { type ParsedPattern, type Pattern, toParsed, toPublic } from '../pattern/pattern';
import { LIFE } from '../rules/rule';
import { Run } from '../simulation/run';
import type { Place } from './encounter';
import { GLIDER_PERIOD, glidersBefore, PITCH, POND, SETTLING } from './recipe';
import { type Arrival, scheduling } from './timetable';

/** The area in dots of a picture that emerges well. It suits the option `mostCells` of `openPattern`. */
export const EMERGING_CELLS = 2500;
const MOST_DOTS = 10_000n;
const MOST_SIDE = 10_000n;
/** Besides a share of its length, the gliders start this many cells clear of what they build. */
const CLEARANCE = 24;

function checkDesign({ cells, rule }: ParsedPattern): Bounds {
  const { bounds, population } = cells;
  if (rule.text !== LIFE) {
    throw new LabError('unsupported-rule', `gliders build under plain Life on the infinite plane, not ${rule.text}`);
  }
  if (!bounds) throw new LabError('empty-pattern', 'the pattern has no live cells to build');
  if (population > MOST_DOTS) {
    const problem = `${groupDigits(population)} dots are past the limit of ${groupDigits(MOST_DOTS)} that can emerge`;
    throw new LabError('too-large', `${problem}; choose a smaller width or a shorter text`);
  }
  if (bounds.width > MOST_SIDE || bounds.height > MOST_SIDE) {
    const problem = `${bounds.width}x${bounds.height} dots are past the limit of ${groupDigits(MOST_SIDE)} a side`;
    throw new LabError('too-large', `${problem} that can emerge`);
  }
  return bounds;
}

/** The generations of flight that take every glider well clear of the finished dots. */
function approachTo({ width, height }: Bounds): number {
  const [shorter, longer] = [Number(width), Number(height)].sort((a, b) => a - b).map((side) => side * PITCH);
  return GLIDER_PERIOD * (shorter + Math.ceil(longer / 8) + CLEARANCE);
}

function cellsAtDots(arrivals: Arrival[], cellsOf: (arrival: Arrival) => readonly Place[]): Cells {
  return Cells.from(
    arrivals.flatMap((arrival) =>
      cellsOf(arrival).map(([x, y]): Place => [x + PITCH * arrival.dot[0], y + PITCH * arrival.dot[1]]),
    ),
  );
}

function* gathering(design: ParsedPattern, bounds: Bounds): Work<Pattern> {
  const [middleX, middleY] = [bounds.x + bounds.width / 2n, bounds.y + bounds.height / 2n];
  const dots = Array.from(design.cells, ([x, y]): Place => [Number(x - middleX), Number(y - middleY)]);
  const arrivals = yield* portion(scheduling(dots), 0, 0.6);
  const approach = approachTo(bounds);
  const cells = cellsAtDots(arrivals, ({ recipe, time }) => glidersBefore(recipe, approach + time));
  const swarm = { ...design, cells, generation: 0n };
  const stop = approach + Math.max(...arrivals.map(({ time }) => time)) + SETTLING;

  const run = new Run(swarm);
  for (const generation of run.advancing(stop)) yield 0.6 + (0.4 * Number(generation)) / stop;
  const ponds = cellsAtDots(arrivals, () => POND);
  if (!sameCells(run.pattern.cells, ponds)) throw new Error('the gliders did not build what was planned');
  return toPublic(directed(swarm, { stop: BigInt(stop), framed: 'end' }));
}

/** `emerge` as work that can be paused. */
export function emerging(design: Pattern): Work<Pattern> {
  const parsed = toParsed(design);
  return gathering(parsed, checkDesign(parsed));
}

/**
 * A swarm of gliders that flies in, under plain Life, and builds a pond for each live cell of the design. The swarm has
 * been run to its end before it is returned.
 */
export function emerge(design: Pattern, options?: WorkOptions): Pattern {
  return finish(emerging(design), options);
}
