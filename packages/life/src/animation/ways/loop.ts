// The film of a pattern that repeats: an oscillator, a ship, or a machine with what it leaves behind.
import { portion, type Work } from '@lab/core';
import { type Bounds, union, widen } from '../../cells/bounds';
import type { Cells } from '../../cells/cells';
import { sameCells } from '../../cells/compare';
import { crop } from '../../cells/crop';
import { isMoving } from '../../identify/cycle';
import { greatest } from '../../numbers';
import type { ParsedPattern } from '../../pattern/pattern';
import { Run } from '../../simulation/run';
import { around, fixedCamera, type Path, type Sighting, steadyPath } from '../camera';
import { clipped, extentOf, withMargin } from '../geometry';
import { placeCells } from '../lattice';
import { layOut } from '../layout';
import { FEWEST_SAMPLES, reaching, sampling } from '../samples';
import type { Plan, Scene } from '../scene';
import { closesLoop, evenly, onePeriod, type Schedule, USUAL_FRAMES } from '../schedule';

/** A longer period is that of many oscillators together, and leaping through it would show only flicker. */
const LONGEST_OSCILLATION = 30_000;
const MOST_SAMPLES = 1000;
/** Output that is slower than a cell in this many generations is not waited for. */
const SLOWEST_OUTPUT = 256n;
/** Sparks that a ship flings this many cells beyond its body, and a quarter of its size, are left out. */
const FAR_SPARKS = 50n;

/** What comes back after a period, `dx` and `dy` cells further on. */
export interface Loop {
  period: number;
  dx: number;
  dy: number;
  /** Of a gun, a rake or a puffer: what to show, and a generation by which it is running. */
  machine?: { box: Bounds; at: number };
}

function chooseSchedule({ period, machine }: Loop, { isBoard, options }: Scene, isAfar: boolean): Schedule {
  if (options.frames !== undefined) return evenly(options.frames, options.step);
  const isTooLong = isBoard ? period > USUAL_FRAMES : !machine && period > LONGEST_OSCILLATION;
  return isTooLong
    ? evenly(USUAL_FRAMES, options.step)
    : onePeriod(period, options.step, isAfar ? USUAL_FRAMES : undefined);
}

/** Around a ship's phases, but for far sparks that would leave the picture mostly blank when the ship is at its fullest. */
function aroundShip(phases: Sighting[], path: Path): Bounds {
  const most = phases.map(({ cells }) => cells.population).reduce(greatest);
  const fullPhases = phases.filter(({ cells }) => 2n * cells.population >= most).map((phase) => around([phase], path));
  const full = fullPhases.reduce((one, other) => (one.width * one.height <= other.width * other.height ? one : other));
  const limit = widen(full, FAR_SPARKS + full.width / 4n, FAR_SPARKS + full.height / 4n);
  return widen(clipped(around(phases, path), limit), 2n);
}

/** Around what the loop repeats, as the camera sees it. */
function* framing({ machine }: Loop, schedule: Schedule, path: Path | undefined, scene: Scene): Work<Bounds> {
  const { pattern, live, lattice } = scene;
  const samples = machine ? [] : yield* sampling(live, schedule, MOST_SAMPLES);
  const phases = samples
    .filter(({ cells }) => cells.bounds)
    .map((sample) => ({ ...sample, box: placeCells(sample.cells, lattice) as Bounds }));
  if (path) return machine?.box ?? aroundShip(phases, path);
  const action = machine?.box ?? around(phases);
  return live === pattern ? action : union(action, placeCells(pattern.cells, lattice) as Bounds);
}

/**
 * The first generation that is found to fill `area` just as it does a period later, so that the loop has no seam. By
 * then a machine's output has crossed the picture, and whatever else there was has left it.
 */
function* warmingUp(pattern: ParsedPattern, area: Bounds, loop: Loop): Work<ParsedPattern | undefined> {
  const [period, dx, dy] = [loop.period, loop.dx, loop.dy].map(BigInt);
  const run = new Run(pattern);
  function* cellsAfter(periods: bigint): Work<Cells> {
    const { cells } = yield* portion(reaching(run, pattern.generation + periods * period), 0, 0);
    yield 0;
    return cells.translate(-periods * dx, -periods * dy);
  }
  const first = BigInt(Math.ceil((loop.machine?.at ?? 0) / loop.period));
  const last = first + 4n + (SLOWEST_OUTPUT * extentOf(area)) / period;
  for (let periods = first; periods <= last; periods += 1n + (periods - first) / 2n) {
    const cells = yield* cellsAfter(periods);
    const isWarm = sameCells(crop(cells, area), crop(yield* cellsAfter(periods + 1n), area));
    if (isWarm) return { ...pattern, cells, generation: pattern.generation + periods * period };
  }
  return undefined;
}

export function* planningLoop(scene: Scene, loop: Loop): Work<Plan> {
  const { pattern, live, lattice, view, options } = scene;
  const { period, dx, dy, machine } = loop;
  const path = isMoving(loop) ? steadyPath(lattice.shift(dx, dy), period) : undefined;
  const wanted =
    view ?? withMargin(yield* portion(framing(loop, chooseSchedule(loop, scene, false), path, scene), 0, 0.5));
  const layout = layOut(wanted, Boolean(view), lattice, options);
  const schedule = chooseSchedule(loop, scene, layout.scale > 1);

  // Output and trails take time to fill the picture. That is waited for, unless the options name the generations.
  const needsWarming = machine !== undefined || live !== pattern;
  const mayWait = options.from === undefined && options.frames === undefined && closesLoop(schedule, period);
  const area = widen(lattice.cover(layout.view), 1n);
  const warmed = needsWarming && mayWait ? yield* portion(warmingUp(pattern, area, loop), 0.5, 0.9) : undefined;
  const start = warmed ?? pattern;
  return {
    start,
    schedule,
    camera: fixedCamera(layout, path),
    samples: layout.scale > 1 ? yield* portion(sampling(start, schedule, FEWEST_SAMPLES), 0.9, 1) : [],
    ending: !closesLoop(schedule, period) ? 'cut' : warmed || !needsWarming ? 'loops' : 'completes',
    mayRepeat: options.frames !== undefined && !path && !machine,
  };
}
