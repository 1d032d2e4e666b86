// Plans that take fewer bytes than a given one.
import type { Work } from '@lab/core';
import type { Stage } from './camera';
import { type Layout, LEAST_LABEL_WIDTH, layOutAt, type Zoom, zoomOf } from './layout';
import { FEWEST_SAMPLES, sampling } from './samples';
import type { Plan, Scene } from './scene';

/** Each smaller picture has at most this share of the width of the one before, down to so many pixels. */
const SHRINKAGE = 0.8;
const LEAST_SIDE = 24;

export function isLoop({ ending }: Plan): boolean {
  return ending === 'loops' || ending === 'completes';
}

/** The first frames only. */
export function shortened(plan: Plan, frames: number): Plan {
  return { ...plan, schedule: { ...plan.schedule, frames }, ending: 'cut' };
}

/** The same generations in fewer frames. A loop still leads into its first frame, and a story still ends on its last. */
export function thinned(plan: Plan, frames: number): Plan {
  const { schedule, camera } = plan;
  const [before, after] = isLoop(plan) ? [schedule.frames, frames] : [schedule.frames - 1, frames - 1];
  const generationOf = (frame: number): bigint => schedule.generationOf(Math.floor((frame * before) / after));
  const stages = camera.stages.map((stage) => ({
    ...stage,
    firstFrame: Math.ceil((stage.firstFrame * after) / before),
  }));
  return { ...plan, schedule: { frames, generationOf }, camera: { ...camera, stages } };
}

/** The same views in the next smaller cells, unless the picture would be too small to make out. */
export function* shrinking(plan: Plan, { lattice, options }: Scene): Work<Plan | undefined> {
  const { stages } = plan.camera;
  const widest = stages[stages.length - 1].layout;
  const zoomed = ({ cellSize, scale }: Layout, share: number): Zoom =>
    zoomOf((share * cellSize) / scale, lattice.isHexagonal);
  const zoom = zoomed(widest, SHRINKAGE);
  const share = (zoom.cellSize * widest.scale) / (zoom.scale * widest.cellSize);
  const squaresOf = (cells: bigint): number => Math.ceil(Number(cells) / zoom.scale);
  const closingLine = Number(layOutAt(widest.view, zoom, widest.size, lattice, options).hasGrid);
  const size = {
    width: squaresOf(widest.view.width) * zoom.cellSize + closingLine,
    height: squaresOf(widest.view.height) * lattice.rowHeight(zoom.cellSize) + closingLine,
  };
  if (Math.max(size.width, size.height) < LEAST_SIDE || (options.label && size.width < LEAST_LABEL_WIDTH)) {
    return undefined;
  }
  const inner = { width: size.width - closingLine, height: size.height - closingLine };
  const smaller = stages.map(
    ({ firstFrame, layout }): Stage => ({
      firstFrame,
      layout: { ...layOutAt(layout.view, zoomed(layout, share), inner, lattice, options), size },
    }),
  );
  // Two views whose cells now have one size need no change between them, and the later holds all that the earlier does.
  const distinct: Stage[] = [];
  for (const stage of smaller) {
    const before = distinct.at(-1)?.layout;
    const isSame = before?.cellSize === stage.layout.cellSize && before.scale === stage.layout.scale;
    distinct.push(isSame ? { ...(distinct.pop() as Stage), layout: stage.layout } : stage);
  }
  const needsSamples = zoom.scale > 1 && widest.scale === 1;
  const samples = needsSamples ? yield* sampling(plan.start, plan.schedule, FEWEST_SAMPLES) : plan.samples;
  return { ...plan, samples, camera: { ...plan.camera, stages: distinct } };
}
