// The film of a pattern that does not repeat from the start: it settles or dies out, or its fate is unknown.
import { portion, type Work } from '@lab/core';
import { type Bounds, encloses, widen } from '../../cells/bounds';
import { bulkOf, densestSpot } from '../../cells/bulk';
import { crop } from '../../cells/crop';
import { countLeaves } from '../../cells/measure';
import type { Gait } from '../../engines/engine';
import { type Cycle, isMoving, populationAt } from '../../identify/cycle';
import type { Fate } from '../../identify/fate';
import type { History } from '../../identify/history';
import { readingCost } from '../../identify/metered-engine';
import type { ParsedPattern } from '../../pattern/pattern';
import { actionFrom, type Locate } from '../action';
import { type Camera, drawingBack, fixedCamera, type Sighting } from '../camera';
import { extentOf, withMargin } from '../geometry';
import { chooseGait, crossingTime, findingHorizon, LARGE_EXTENT } from '../horizon';
import { placeCells } from '../lattice';
import { layOut, MOST_UNZOOMED } from '../layout';
import { FEWEST_SAMPLES, type Sample, sampling } from '../samples';
import type { Plan, Scene } from '../scene';
import {
  doubling,
  evenly,
  gatheringSpeed,
  inLeaps,
  lastGeneration,
  type Schedule,
  USUAL_FRAMES,
  until,
} from '../schedule';
import { trackFront, trackWhole, wanders } from '../tracking';

export type Outcome = Extract<Fate, { kind: 'settles' | 'dies out' | 'unknown' }>;

const MOST_SAMPLES = 40;
/** Fewer cells than this, far apart, are specks and no machine. The film opens on those within this many of one. */
const LEAST_MACHINE_CELLS = 1000n;
const OPENING_RADIUS = 100n;
/** A pattern that lives this many times its width in generations is likely to spread, so it is started slowly. */
const METHUSELAH_LIFE = 10;
const SHORTEST_ENCORE = 30;
/** A change that is smaller than the pattern's width divided by this would not be seen. */
const FINEST_DETAIL = 10_000n;
/** Reading all the frames' cells may take this many tile steps, unless that leaves too few frames. */
const MOST_READING = 4e6;
const FEWEST_FRAMES = 16;
/** Zooming out costs this much for each plane of a cell, or from this width on of a node, which has several to a pixel. */
const SHADING_COST = 0.15;
const BLURRED_EXTENT = 30_000n;
const MOST_BLURRED_NODES = 1e6;

/** What the camera is to look at. */
interface Subject {
  /** The part of the picture that it takes at the start. */
  box: Bounds;
  locate: Locate;
  /** Nothing outside `box` is ever wanted. */
  isFixed?: boolean;
}

/** Which generations are shown, and where the subject is in some of them. */
interface Telling {
  schedule: Schedule;
  sightings: Sighting[];
  gait?: Gait;
}

/** The ships that the pattern ends as, if they hold half of its cells then. */
function finalFleet(outcome: Outcome): Cycle[] {
  const parts = (outcome.kind === 'settles' && outcome.parts) || [];
  const ships = parts.filter(isMoving);
  return 2 * populationAt(ships, 0) >= populationAt(parts, 0) ? ships : [];
}

function chooseSubject(scene: Scene, outcome: Outcome): Subject {
  const { live, lattice, view, options } = scene;
  const { cells, rule } = live;
  const fixedOn = (box: Bounds): Subject => ({ box, locate: (): Bounds => box, isFixed: true });
  if (view && !(options.follow && options.view)) return fixedOn(view);
  const bounds = cells.bounds as Bounds;
  const box = placeCells(cells, lattice) as Bounds;
  if (outcome.kind === 'settles' && outcome.lifespan === 0 && finalFleet(outcome).length > 0) {
    return { box, locate: (sample: Sample): Bounds => placeCells(sample.cells, lattice) as Bounds };
  }
  const locate = actionFrom(bounds, scene);
  if (extentOf(box) < LARGE_EXTENT || options.follow) return { box, locate };
  if (cells.population >= LEAST_MACHINE_CELLS) {
    const bulk = bulkOf(cells, MOST_UNZOOMED);
    return bulk === bounds ? { box, locate } : fixedOn(withMargin(lattice.place(bulk)));
  }
  // Of specks, the camera shows as much as the largest can have reached.
  const spot = { ...densestSpot(cells), width: 1n, height: 1n };
  const near = ({ cells, generation }: Sample): Sample => {
    const within = crop(cells, widen(spot, OPENING_RADIUS + generation * BigInt(rule.range)));
    return { generation, cells: within.bounds ? within : cells };
  };
  return { box, locate: (sample: Sample): Bounds => locate(near(sample)) };
}

/** The generation by which the pattern's end has been seen. */
function endOf(outcome: Exclude<Outcome, { kind: 'unknown' }>, isBoard: boolean, { box }: Subject): number {
  if (outcome.kind === 'dies out') return outcome.lifespan;
  const { lifespan, period, parts } = outcome;
  if (isBoard || (period === 1 && !parts?.some(isMoving))) return lifespan + (period ?? 1) - 1;
  // What is left gets a little time to show what it does, but not so much that ships leave an empty picture.
  const onePeriod = Math.max(lifespan / 20, Math.min(USUAL_FRAMES - 1, period ?? USUAL_FRAMES));
  const fastest = finalFleet(outcome).reduce(
    (speed, { dx, dy, phases }) => Math.max(speed, Math.abs(dx) / phases.length, Math.abs(dy) / phases.length),
    0,
  );
  return lifespan + Math.floor(Math.max(SHORTEST_ENCORE, Math.min(onePeriod, Number(extentOf(box)) / 2 / fastest)));
}

/** Frames are dear if they are zoomed out, since every pixel changes, or if they have many cells to read. */
function affordableFrames(sightings: Sighting[]): number {
  const { box, cells } = sightings[sightings.length - 1];
  const most = USUAL_FRAMES / (extentOf(box) >= LARGE_EXTENT ? 4 : extentOf(box) > MOST_UNZOOMED ? 2 : 1);
  const { tree, population } = cells;
  const shaded = extentOf(box) < BLURRED_EXTENT ? Number(population) : Math.min(countLeaves(tree), MOST_BLURRED_NODES);
  const shading = extentOf(box) > MOST_UNZOOMED ? SHADING_COST * tree.planes * shaded : 0;
  return Math.max(FEWEST_FRAMES, Math.min(most, Math.floor(MOST_READING / (readingCost(cells) + shading))));
}

/** The pattern without the cells that are too far off to affect the subject in time, unless a label has to count them. */
function withinReachOf(pattern: ParsedPattern, subject: Subject, last: bigint, scene: Scene): ParsedPattern {
  const { cells, rule } = pattern;
  if (!subject.isFixed || rule.grid || scene.options.label) return pattern;
  const { view } = layOut(subject.box, Boolean(scene.view), scene.lattice, scene.options);
  const reach = widen(scene.lattice.cover(withMargin(withMargin(view))), last * BigInt(rule.range));
  return encloses(reach, cells.bounds as Bounds) ? pattern : { ...pattern, cells: crop(cells, reach) };
}

function* sighting(samples: Sample[], { locate }: Subject): Work<Sighting[]> {
  const sightings: Sighting[] = [];
  for (const sample of samples.filter(({ cells }) => cells.bounds)) {
    yield sightings.push({ ...sample, box: locate(sample) }) / samples.length;
  }
  return sightings;
}

/** For as long as the options say. */
function* tellingAsAsked(schedule: Schedule, subject: Subject, { live }: Scene): Work<Telling> {
  const samples = subject.isFixed ? [] : yield* portion(sampling(live, schedule, MOST_SAMPLES), 0, 0.8);
  return { schedule, sightings: yield* portion(sighting(samples, subject), 0.8, 1) };
}

/** Until the pattern has settled or died out. */
function* tellingToTheEnd(end: number, history: History, subject: Subject, { live }: Scene): Work<Telling> {
  const lastCells = yield* history.recalling(end);
  const before = samplesOf(history).filter(({ generation }) => generation < end);
  const sightings = yield* sighting([...before, { generation: BigInt(end), cells: lastCells }], subject);
  const isMethuselah = end > METHUSELAH_LIFE * Number(extentOf(sightings[0].box));
  return { sightings, schedule: (isMethuselah ? gatheringSpeed : until)(end, live.rule, affordableFrames(sightings)) };
}

/** Until the pattern has shown how it goes on. */
function* tellingTheBeginning(history: History, subject: Subject, scene: Scene): Work<Telling> {
  const { rule } = scene.live;
  const pattern = withinReachOf(scene.live, subject, crossingTime(subject.box, rule), scene);
  const known = pattern === scene.live ? samplesOf(history) : [{ generation: 0n, cells: pattern.cells }];
  const gait = chooseGait(pattern, subject.box);
  const { last, sightings } = yield* findingHorizon(pattern, known, gait, subject.box, subject.locate);
  const frames = affordableFrames(sightings);
  const [first, final] = [sightings[0], sightings[sightings.length - 1]].map(({ box }) => extentOf(box));
  const startsSmall = final >= 3n * first && first <= 2n * OPENING_RADIUS;
  if (gait === 'steady')
    return { sightings, schedule: (startsSmall ? gatheringSpeed : until)(Number(last), rule, frames) };
  // If nothing can cross a pixel in the generations that are within reach, every frame would be the same.
  if (last * FINEST_DETAIL * BigInt(rule.range) < first) return { sightings, schedule: evenly(1) };
  return { sightings, gait, schedule: startsSmall ? doubling(last) : inLeaps(last, frames) };
}

function samplesOf({ glimpses }: History): Sample[] {
  return glimpses.map(({ generation, cells }) => ({ generation: BigInt(generation), cells }));
}

function telling(outcome: Outcome, history: History, subject: Subject, scene: Scene): Work<Telling> {
  const { live, isBoard, options } = scene;
  const { frames, step = isBoard ? 1 : undefined } = options;
  const end = outcome.kind === 'unknown' ? undefined : endOf(outcome, isBoard, subject);
  if (frames !== undefined) return tellingAsAsked(evenly(frames, step), subject, scene);
  if (step !== undefined) {
    const schedule = end === undefined ? evenly(USUAL_FRAMES, step) : until(end, live.rule, USUAL_FRAMES, step);
    return tellingAsAsked(schedule, subject, scene);
  }
  return end === undefined
    ? tellingTheBeginning(history, subject, scene)
    : tellingToTheEnd(end, history, subject, scene);
}

function chooseCamera(
  outcome: Outcome,
  subject: Subject,
  sightings: Sighting[],
  schedule: Schedule,
  scene: Scene,
): Camera {
  const { pattern, live, lattice, view, options } = scene;
  if (subject.isFixed) return fixedCamera(layOut(subject.box, Boolean(view), lattice, options));
  const isWandering = wanders(sightings);
  if (options.follow ?? isWandering) {
    const front = outcome.kind === 'unknown' && !isWandering ? trackFront(sightings, lattice) : undefined;
    const { path, wanted } = front ?? trackWhole(sightings);
    return fixedCamera(layOut(view ?? wanted, Boolean(view), lattice, options), path);
  }
  const marks = live === pattern ? [] : [{ ...sightings[0], box: placeCells(pattern.cells, lattice) as Bounds }];
  return drawingBack([...marks, ...sightings], schedule, lattice, options);
}

export function* planningStory(scene: Scene, outcome: Outcome, history: History): Work<Plan> {
  const { pattern, live } = scene;
  const subject = chooseSubject(scene, outcome);
  const { schedule, sightings, gait } = yield* portion(telling(outcome, history, subject, scene), 0, 0.9);
  const last = lastGeneration(schedule);
  const shown = sightings.filter((_, index) => index === 0 || sightings[index - 1].generation < last);
  const camera = chooseCamera(outcome, subject, shown, schedule, scene);
  const start = withinReachOf(pattern, subject, last, scene);
  const needsSamples = camera.stages.some(({ layout }) => layout.scale > 1) && (live !== pattern || shown.length === 0);
  return {
    start,
    schedule,
    camera,
    gait,
    samples: needsSamples ? yield* portion(sampling(start, schedule, FEWEST_SAMPLES), 0.9, 1) : shown,
    ending: outcome.kind !== 'unknown' && last >= outcome.lifespan ? 'settles' : 'cut',
    mayRepeat: outcome.kind === 'unknown' && last > outcome.at && start === pattern && gait !== 'leaping',
  };
}
