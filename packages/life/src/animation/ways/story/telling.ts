// Which generations a story shows.
import { portion, type Work } from '@lab/core';
import { countLeaves } from '../../../cells/measure';
import type { Gait } from '../../../engines/engine';
import { readingCost } from '../../../engines/engine';
import { isMoving } from '../../../identify/cycle';
import type { History } from '../../../identify/history';
import type { Sighting } from '../../camera';
import { extentOf } from '../../geometry';
import { chooseGait, crossingTime, findingHorizon, LARGE_EXTENT } from '../../horizon';
import { MOST_UNZOOMED } from '../../layout';
import { type Sample, sampling } from '../../samples';
import type { Scene } from '../../scene';
import { doubling, evenly, gatheringSpeed, inLeaps, type Schedule, USUAL_FRAMES, until } from '../../schedule';
import { finalFleet, OPENING_RADIUS, type Outcome, type Subject, withinReachOf } from './subject';

const MOST_SAMPLES = 40;
/** A film that has to skip generations, and reaches no end anyway, is shorter. */
const FRAMES_OF_BEGINNING = 200;
/** A pattern that lives this many times its width in generations is likely to spread, so it is started slowly. */
const METHUSELAH_LIFE = 10;
const SHORTEST_ENCORE = 30;
/** A change that is smaller than the pattern's width divided by this would not be seen. */
const FINEST_DETAIL = 10_000n;
/** Reading all the frames' cells may take this many tile steps, unless that leaves too few frames. */
const MOST_READING = 4.5e6;
const FEWEST_FRAMES = 16;
/** Zooming out costs this much for each plane of a cell, or from this width on of a node, which has several to a pixel. */
const SHADING_COST = 0.15;
const BLURRED_EXTENT = 30_000n;
const MOST_BLURRED_NODES = 1e6;
/** Cells of two states are shaded a run at a time. */
const RUNS_IN_LEAF = 100;

/** Which generations are shown, and where the subject is in some of them. */
interface Telling {
  schedule: Schedule;
  sightings: Sighting[];
  gait?: Gait;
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
  const runs = Math.min(
    Number(population),
    tree.planes > 1 ? Number.POSITIVE_INFINITY : RUNS_IN_LEAF * countLeaves(tree),
  );
  const shaded = extentOf(box) < BLURRED_EXTENT ? runs : Math.min(countLeaves(tree), MOST_BLURRED_NODES);
  const shading = extentOf(box) > MOST_UNZOOMED ? SHADING_COST * tree.planes * shaded : 0;
  return Math.max(FEWEST_FRAMES, Math.min(most, Math.floor(MOST_READING / (readingCost(cells) + shading))));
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
  const frames = Math.min(affordableFrames(sightings), last < USUAL_FRAMES ? USUAL_FRAMES : FRAMES_OF_BEGINNING);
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

export function telling(outcome: Outcome, history: History, subject: Subject, scene: Scene): Work<Telling> {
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
