// The best picture within a number of bytes. Frames go first, while a fair share of them is left, and then cells shrink.
import { groupDigits, LabError, portion, type Work } from '@lab/core';
import { isLoop, shortened, shrinking, thinned } from './reduce';
import type { Plan, Scene } from './scene';

/** Cells shrink sooner than leave less than this share of the frames, or fewer than `FAIR_FRAMES`. */
const FAIR_SHARE = 1 / 4;
const FAIR_FRAMES = 12;
/** The search for the most frames ends within this share of them. */
const TOLERANCE = 0.03;

/** The file of a plan, in pieces. */
export type Encode = (plan: Plan) => Iterable<Uint8Array>;

export interface Fitted {
  plan: Plan;
  /** What was given up, if anything. */
  notice?: string;
}

/** How a film can lose frames, as far as the options leave that open. */
interface Saving {
  /** The numbers of frames that it can have, the fewest first, and its own last. */
  counts: number[];
  reduce(plan: Plan, frames: number): Plan;
  /** Completes "the picture has…". */
  describe(frames: number): string;
}

function chooseSaving(plan: Plan, { options }: Scene): Saving {
  const { frames } = plan.schedule;
  const fewer = (count: number): string => `${groupDigits(count)} frames in place of ${groupDigits(frames)}`;
  const all = Array.from({ length: frames - 1 }, (_, index) => index + 2);
  const isFixed = options.frames !== undefined || frames <= 2 || (isLoop(plan) && options.step !== undefined);
  if (isFixed) return { counts: [frames], reduce: shortened, describe: fewer };
  if (plan.ending === 'cut' || options.step !== undefined) return { counts: all, reduce: shortened, describe: fewer };
  // A loop runs smoothly only if its steps are about equal.
  const even = new Set([1, ...all].map((stride) => Math.max(2, Math.round(frames / stride))));
  return {
    counts: isLoop(plan) ? [...even].reverse() : all,
    reduce: thinned,
    describe: (count: number): string => `a longer step (${fewer(count)})`,
  };
}

/** The plan itself, and the same in ever smaller cells, as far as the options leave that open. */
function* findingSizes(plan: Plan, scene: Scene): Work<Plan[]> {
  const plans = [plan];
  if (scene.options.cell || scene.options.size) return plans;
  for (let next = yield* shrinking(plan, scene); next; next = yield* shrinking(next, scene)) plans.push(next);
  return plans;
}

function pixelsOf({ camera }: Plan): string {
  const { width, height } = camera.stages[0].layout.size;
  return `${width}x${height}`;
}

export function* fitting(plan: Plan, scene: Scene, maxSize: number, encode: Encode): Work<Fitted> {
  let tries = 0;
  function* fits(tried: Plan): Work<boolean> {
    let bytes = 0;
    // How many tries it will take is not known, so each gets a share of what is left.
    const fraction = 1 - 0.8 ** tries++;
    for (const piece of encode(tried)) {
      bytes += piece.length;
      if (bytes > maxSize) return false;
      yield fraction;
    }
    return true;
  }
  if (yield* fits(plan)) return { plan };

  const { frames } = plan.schedule;
  const { counts, reduce, describe } = chooseSaving(plan, scene);
  const withFrames = (sized: Plan, count: number): Plan => (count === frames ? sized : reduce(sized, count));
  /** The most frames that fit, given the index of a count that does. */
  function* mostFrames(sized: Plan, known: number): Work<number> {
    if (sized !== plan && counts[known] < frames && (yield* fits(sized))) return frames;
    let [low, high] = [known, counts.length - 1];
    while (high - low > 1 && counts[high] - counts[low] > TOLERANCE * counts[low]) {
      const middle = (low + high) >> 1;
      if (yield* fits(withFrames(sized, counts[middle]))) low = middle;
      else high = middle;
    }
    return counts[low];
  }

  const sizes = yield* portion(findingSizes(plan, scene), 0.2, 0.2);
  const indexOf = (least: number): number => counts.findIndex((count) => count >= Math.min(frames, least));
  const { scale } = plan.camera.stages.at(-1)?.layout ?? {};
  // Cells that share a pixel cannot be told apart, which is worse than a short film.
  const sharp = sizes.filter(({ camera }) => camera.stages.at(-1)?.layout.scale === scale);
  const wishes: [Plan[], number][] = [
    [sharp, indexOf(Math.max(FAIR_FRAMES, FAIR_SHARE * frames))],
    [sizes, indexOf(FAIR_FRAMES)],
    [sizes, 0],
  ];
  for (const [candidates, least] of wishes) {
    for (const sized of candidates) {
      if (!(yield* fits(withFrames(sized, counts[least])))) continue;
      const count = yield* mostFrames(sized, least);
      const losses = [
        count < frames && describe(count),
        sized !== plan && `smaller cells (${pixelsOf(sized)} pixels in place of ${pixelsOf(plan)})`,
      ];
      const notice = `to fit the size limit, the picture has ${losses.filter(Boolean).join(' and ')}`;
      return { plan: withFrames(sized, count), notice };
    }
  }
  const isBound = (['frames', 'step', 'cell', 'size'] as const).some((name) => scene.options[name] !== undefined);
  const advice = isBound ? 'allow more, or leave the frames, the step and the size open' : 'allow more';
  throw new LabError('too-large', `the picture does not fit in ${groupDigits(maxSize)} bytes; ${advice}`, {
    option: 'maxSize',
  });
}
