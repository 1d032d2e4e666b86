// A film's camera and pace, for a player, which draws its own frames and never ends.
import type { Work } from '@lab/core';
import type { Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import type { Framing } from '../script/director';
import { between, carried, middleSpot, type Size, type View } from '../script/view';
import type { Stage } from './camera';
import type { Shift } from './lattice';
import { planning } from './plan';
import { type Plan, settingScene } from './scene';
import { frameAt, lastGeneration } from './schedule';

const GENERATIONS_TO_DRAW_BACK = 12;
/** Short loops are slowed down, so that the eye can follow them. */
const USUAL_GPS = 30;
const SLOWEST_GPS = 4;

/** Past the film's end, a camera that travels goes on at its mean speed, unless the pattern has settled. */
function shiftAt({ camera: { path }, schedule, ending }: Plan, generation: bigint): Shift | undefined {
  const last = lastGeneration(schedule);
  if (!path || generation <= last || last === 0n || ending === 'settles') return path?.(generation);
  const { x, y, per } = path(last);
  return { x: x * generation, y: y * generation, per: per * last };
}

/** Frames a pattern that has live cells as a film of this size would. At another size, it shows as much. */
export function* framing(pattern: Pattern, planned: Size): Work<Framing> {
  const scene = yield* settingScene(runnable(pattern), { size: planned, hexagons: false });
  const plan = yield* planning(scene);
  const { schedule, camera } = plan;

  function viewOf({ layout: { view, cellSize, scale } }: Stage, generation: bigint, size: Size): View {
    const middle = middleSpot({ ...view, x: view.x - scene.shift.x, y: view.y - scene.shift.y });
    const zoom = (cellSize / scale) * Math.min(size.width / planned.width, size.height / planned.height);
    return { ...carried(middle, shiftAt(plan, generation), 1n), zoom: zoom < 1 ? zoom : Math.floor(zoom) };
  }

  const isAfar = camera.stages[0].layout.scale > 1;
  return {
    gps: Math.min(USUAL_GPS, Math.max(SLOWEST_GPS, schedule.frames)),
    step: isAfar && schedule.frames > 1 ? schedule.generationOf(1) : 1n,
    viewAt(generation: bigint, size: Size): View {
      const frame = frameAt(schedule, generation);
      const index = camera.stages.findLastIndex(({ firstFrame }) => firstFrame <= frame);
      const [closer, stage] = [camera.stages[index - 1], camera.stages[index]];
      const view = viewOf(stage, generation, size);
      if (!closer) return view;
      const since = Number(generation - schedule.generationOf(stage.firstFrame));
      return between(viewOf(closer, generation, size), view, since / GENERATIONS_TO_DRAW_BACK);
    },
  };
}
