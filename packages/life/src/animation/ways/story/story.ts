// The film of a pattern that does not repeat from the start: it settles or dies out, or its fate is unknown.
import { portion, type Work } from '@lab/core';
import type { Bounds } from '../../../cells/bounds';
import type { History } from '../../../identify/history';
import { type Camera, drawingBack, fixedCamera, type Sighting } from '../../camera';
import { placeCells } from '../../lattice';
import { layOut } from '../../layout';
import { FEWEST_SAMPLES, sampling } from '../../samples';
import type { Plan, Scene } from '../../scene';
import { lastGeneration, type Schedule } from '../../schedule';
import { chooseSubject, type Outcome, type Subject, withinReachOf } from './subject';
import { telling } from './telling';
import { trackFront, trackWhole, wanders } from './tracking';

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
