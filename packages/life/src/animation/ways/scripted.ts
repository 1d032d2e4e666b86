// The film of a pattern whose LifeViewer script moves the camera.
import { portion, type Work } from '@lab/core';
import { frameOf } from '../../pattern/pattern';
import { Director } from '../../script/director';
import { movesCamera, type Script } from '../../script/script';
import type { View } from '../../script/view';
import { Run } from '../../simulation/run';
import type { Stage } from '../camera';
import { findingFacts } from '../facts';
import type { Shift } from '../lattice';
import { type Layout, layOutAt, type Size, zoomOf } from '../layout';
import { MAX_FPS } from '../options';
import { reaching, type Sample } from '../samples';
import type { Plan, Scene } from '../scene';
import { USUAL_FRAMES } from '../schedule';
import { endOf, hurryFor, MOST_SCRIPTED_FRAMES } from '../scripted';

/** LifeViewer's pace where a script gives none, and that of a film that has to hurry. */
const FULL_GPS = 60;
const HURRIED_FPS = 20;
/** A pause takes this many frames at most, in which the camera may move. */
const FRAMES_IN_PAUSE = 25;
/** A loop that the script does not time is slowed to last this long, as far as `SLOWEST_FPS` allows. */
const SHORTEST_LOOP_SECONDS = 1;
const SLOWEST_FPS = 3;
/** A camera's place is reckoned in these parts of a cell. */
const PARTS = 4096n;

type End = NonNullable<ReturnType<typeof endOf>>;

/** Whether the script has the camera, which `view` and `follow` take from it. */
export function isScripted(scene: Scene): scene is Scene & { script: Script } {
  const { script, options } = scene;
  return script !== undefined && movesCamera(script) && options.view === undefined && options.follow === undefined;
}

/** Where the script does not say: after a period in which the camera keeps up, or a little after the pattern has settled. */
function* findingEnd(scene: Scene, { track = { x: 0n, y: 0n, per: 1n }, waypoints }: Script): Work<End | undefined> {
  const { fate } = yield* findingFacts(scene);
  const passed = scene.pattern.generation - scene.given.generation;
  if (fate.kind === 'repeats') {
    const period = BigInt(fate.period);
    const keepsUp =
      track.x * period === BigInt(fate.dx) * track.per && track.y * period === BigInt(fate.dy) * track.per;
    const isSeamless = keepsUp && waypoints.length === 1 && period % (waypoints[0].step ?? 1n) === 0n;
    return isSeamless ? { generation: passed + period, isLoop: true } : undefined;
  }
  if (fate.kind !== 'dies out' && fate.kind !== 'settles') return undefined;
  const after = fate.kind === 'settles' ? Math.min(USUAL_FRAMES, Math.max(FULL_GPS, fate.period ?? 0)) : 0;
  return { generation: passed + BigInt(fate.lifespan + after), isLoop: false };
}

/** The script's steps between two generations. */
function stepsBetween({ waypoints }: Script, first: bigint, last: bigint): bigint {
  let [steps, reached] = [1n, first];
  for (const { generation, step = 1n } of [...waypoints, { ...waypoints[waypoints.length - 1], generation: last }]) {
    const next = generation < last ? generation : last;
    if (next > reached) [steps, reached] = [steps + (next - reached) / step, next];
  }
  return steps;
}

/** How far a layout must move to have the view's middle in its own. From afar it moves by whole squares. */
function shiftTo({ cell, x, y }: View, { view, size, cellSize, scale }: Layout, { lattice }: Scene): Shift {
  const inParts = (whole: bigint, rest: number): bigint => whole * PARTS + BigInt(Math.round(rest * Number(PARTS)));
  const down = inParts(cell.y, y);
  const across = inParts(cell.x, x) - (lattice.isHexagonal ? down / 2n : 0n);
  const unit = scale > 1 ? BigInt(scale) * PARTS : 1n;
  const move = (to: bigint, corner: bigint, squares: number): bigint =>
    ((to - inParts(corner, (squares * scale) / 2)) / unit) * unit;
  return {
    x: move(across, view.x, size.width / cellSize),
    y: move(down, view.y, size.height / lattice.rowHeight(cellSize)),
    per: PARTS,
  };
}

export function* planningScripted(scene: Scene & { script: Script }): Work<Plan> {
  const { pattern, given, lattice, options } = scene;
  const size = options.size as Size;
  const passed = pattern.generation - given.generation;
  const written = endOf(scene.script);
  const isOpen = options.frames === undefined;
  const isTimed = written !== undefined && written.generation > passed;
  const end = !isOpen ? undefined : isTimed ? written : yield* portion(findingEnd(scene, scene.script), 0, 0.3);
  // The film itself goes round, so the script only has to land on its end.
  const script = { ...scene.script, loop: undefined, stop: end?.generation };
  const steps = end && stepsBetween(script, passed, end.generation);
  const hurry = steps && options.step === undefined ? hurryFor(steps) : 1n;
  const most = options.frames ?? (end ? 3 * MOST_SCRIPTED_FRAMES : USUAL_FRAMES);
  const isShortLoop = end?.isLoop && !isTimed;
  const usualGps = isShortLoop ? Math.max(SLOWEST_FPS, (Number(steps) - 1) / SHORTEST_LOOP_SECONDS) : FULL_GPS;

  const director = new Director(script, given, frameOf(given));
  const run = new Run(pattern);
  const layouts = new Map<number, Layout>();
  const [stages, samples]: [Stage[], Sample[]] = [[], []];
  const times: { generation: bigint; seconds: number }[] = [];
  let ending: Plan['ending'] = 'cut';
  for (let generation = pattern.generation; stages.length < most && ending === 'cut'; ) {
    const { from, to, isPause } = director.legAt(generation);
    const hasEnded = director.stopsAt(generation) || end?.generation === passed;
    if (hasEnded) ending = end?.isLoop ? 'loops' : 'settles';
    if (ending === 'loops') break;
    const reach = (): Work<unknown> => portion(reaching(run, generation), 0.3, 0.3);
    if (from.fits || to.fits) yield* reach();
    const view = director.view({ cells: run.pattern.cells, generation }, size) as View;
    const zoom = zoomOf(view.zoom, lattice.isHexagonal);
    let layout = layouts.get(zoom.cellSize / zoom.scale);
    if (!layout) {
      layout = layOutAt({ x: 0n, y: 0n, width: 0n, height: 0n }, zoom, size, lattice, options);
      layouts.set(zoom.cellSize / zoom.scale, layout);
      if (zoom.scale > 1) yield* reach();
      if (zoom.scale > 1) samples.push({ generation: generation - pattern.generation, cells: run.pattern.cells });
    }
    const take = { shift: shiftTo(view, layout, scene), moment: director.momentAt(generation) };
    stages.push({ firstFrame: stages.length, layout, take });

    const gps = to.gps ?? usualGps;
    const stepSeconds = Math.max(
      1 / MAX_FPS,
      1 / gps,
      Math.min(Number(options.fps ? 1n : hurry) / gps, 1 / HURRIED_FPS),
    );
    const seconds = isPause ? Math.max(1 / HURRIED_FPS, to.pause / FRAMES_IN_PAUSE) : stepSeconds;
    times.push({ generation: generation - pattern.generation, seconds });
    generation = director.advance(generation, hurry * (to.step ?? 1n), seconds);
  }
  const timeOf = (frame: number): (typeof times)[number] => times[Math.min(frame, times.length - 1)];
  const round = (end?.generation ?? 0n) - passed;
  return {
    start: pattern,
    schedule: {
      frames: stages.length,
      generationOf: (frame: number): bigint =>
        frame < times.length || ending !== 'loops' ? timeOf(frame).generation : round,
      millisecondsOf: (frame: number): number => 1000 * timeOf(frame).seconds,
    },
    fps: Math.min(MAX_FPS, 1 / timeOf(times.length - 1).seconds),
    camera: { stages },
    samples,
    ending,
    mayRepeat: false,
  };
}
