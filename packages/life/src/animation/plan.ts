// Finds out what the pattern is, and from that the way to film it.
import { portion, type Work } from '@lab/core';
import type { Grid } from '../grids/grid';
import { isMoving } from '../identify/cycle';
import { gcd, lcm } from '../numbers';
import { type Facts, findingFacts } from './facts';
import type { Plan, Scene } from './scene';
import { planningDirected } from './ways/directed';
import { type Loop, planningLoop } from './ways/loop';
import { emergesLate, framePuffer, framingGun, tracedBack } from './ways/machine';
import { planningStory } from './ways/story/story';

/** The camera does not go round a ring, so a ship on one repeats only when it is back where it began. */
function roundTheRing({ period, dx, dy }: Loop, grid: Grid): Loop {
  const periodsToReturn = (side: number, distance: number): number => (side ? side / gcd(side, distance) : 1);
  const laps = lcm(periodsToReturn(grid.width, dx), periodsToReturn(grid.height, dy));
  return { period: laps * period, dx: grid.width ? 0 : laps * dx, dy: grid.height ? 0 : laps * dy };
}

function* choosingWay(scene: Scene, { fate, history }: Facts): Work<Plan> {
  const { follow, view } = scene.options;
  const { grid } = scene.live.rule;
  // What the camera does not follow never comes back, so it has no loop to show.
  const flyingOff = (): Work<Plan> => planningStory(scene, { kind: 'unknown', at: 0 }, history);
  switch (fate.kind) {
    case 'repeats': {
      const loop = grid ? roundTheRing(fate, grid) : fate;
      return yield* !isMoving(loop) || (follow ?? !view) ? planningLoop(scene, loop) : flyingOff();
    }
    case 'gun': {
      const box = yield* portion(framingGun(fate, history, scene), 0, 0);
      return yield* planningLoop(scene, { ...fate, machine: { box, at: fate.at } });
    }
    case 'rake':
    case 'puffer': {
      const traced = tracedBack(fate, scene);
      if (!(follow ?? (!view && !emergesLate(traced, scene)))) return yield* flyingOff();
      return yield* planningLoop(scene, { ...fate, machine: { box: framePuffer(traced, fate, scene), at: fate.at } });
    }
    default:
      return yield* planningStory(scene, fate, history);
  }
}

export function* planning(scene: Scene): Work<Plan> {
  const directed = yield* planningDirected(scene);
  if (directed) return directed;
  const facts = yield* portion(findingFacts(scene), 0, 0.5);
  return yield* portion(choosingWay(scene, facts), 0.5, 1);
}
