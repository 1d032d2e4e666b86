import { finish, groupDigits, portion, type Work } from '@lab/core';
import { type Bounds, encloses } from '../cells/bounds';
import { crop } from '../cells/crop';
import type { ParsedPattern, Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { Film, type PictureStyle } from './drawing/filming';
import type { AnimationFrame } from './drawing/shot';
import { type AnimationOptions, parseAnimationOptions } from './options';
import { planning } from './plan';
import { requireCells, settingScene } from './scene';
import { lastGeneration } from './schedule';
import { planStill } from './ways/still';

/** What @lab/render needs: `encodeGif(animation.frames(), animation.style)`. */
export interface Animation {
  style: PictureStyle & { fps: number };
  /** There are fewer frames if the first generation comes round again sooner. */
  mostFrames: number;
  /** The number of frames, if it is certain before they are drawn. */
  frameCount?: number;
  /** The generation of frame `mostFrames`, if the pattern neither loops nor ends there and no number was asked for. */
  cutShortAt?: bigint;
  /** Each frame is drawn when it is asked for. */
  frames(): Generator<AnimationFrame>;
  /** The same, with an undefined now and then while a frame is slow to come, so that the caller can stop. */
  drawing(): Generator<AnimationFrame | undefined>;
  /** What the viewer should be told, once the frames have been drawn. */
  notices(): string[];
}

/** What @lab/render needs for a still: `encodePng(frame, style)` or `encodeSvg(frame, style)`. */
export interface Snapshot {
  frame: AnimationFrame;
  style: PictureStyle;
  /** The cells of far-flung ships and streams, which the picture leaves out so that the rest is large enough to see. */
  cellsLeftOut: bigint;
  /** What the viewer should be told. */
  notices(): string[];
}

/** Short loops are slowed down, so that the eye can follow them. */
function usualFps(frames: number): number {
  if (frames <= 4) return frames <= 3 ? 3 : 5;
  return frames <= 20 ? 8 : frames <= 60 ? 15 : 20;
}

function cutShortNotice(generation: bigint): string {
  return `cut short at generation ${groupDigits(generation)}, and the pattern goes on; more frames or a longer step show more`;
}

function leftOutNotice(cells: bigint): string {
  return `the picture leaves out ${groupDigits(cells)} far-flung cell${cells === 1n ? '' : 's'}; a view of your own can show more`;
}

/** Works out what the pattern is, and from that which generations and cells show it best. */
export function animating(pattern: Pattern, options: AnimationOptions = {}): Work<Animation> {
  return planningAnimation(runnable(pattern), parseAnimationOptions(options));
}

/** `animating`, finished at once. */
export function animate(pattern: Pattern, options: AnimationOptions = {}): Animation {
  return finish(animating(pattern, options));
}

function* planningAnimation(given: ParsedPattern, options: AnimationOptions): Work<Animation> {
  const scene = yield* portion(settingScene(given, options), 0, options.from ? 0.5 : 0);
  requireCells(given, scene);
  const plan = yield* portion(planning(scene), options.from ? 0.5 : 0, 1);
  const film = new Film(scene, plan);
  const { start, schedule, ending, mayRepeat } = plan;
  const isCutShort = ending === 'cut' && options.frames === undefined;
  const cutShortAt = isCutShort ? start.generation + lastGeneration(schedule) : undefined;
  return {
    style: { ...film.style, fps: options.fps ?? usualFps(schedule.frames) },
    mostFrames: schedule.frames,
    frameCount: mayRepeat ? undefined : schedule.frames,
    cutShortAt,
    notices: (): string[] => (cutShortAt === undefined || film.hasComeRound ? [] : [cutShortNotice(cutShortAt)]),
    drawing: (): Generator<AnimationFrame | undefined> => film.frames(),
    *frames(): Generator<AnimationFrame> {
      for (const frame of film.frames()) if (frame) yield frame;
    },
  };
}

/** The picture of the one generation `options.from`. The options about time do not apply. */
export function snapshotting(pattern: Pattern, options: AnimationOptions = {}): Work<Snapshot> {
  return planningSnapshot(runnable(pattern), parseAnimationOptions(options));
}

/** `snapshotting`, finished at once. */
export function snapshot(pattern: Pattern, options: AnimationOptions = {}): Snapshot {
  return finish(snapshotting(pattern, options));
}

function* planningSnapshot(given: ParsedPattern, options: AnimationOptions): Work<Snapshot> {
  const scene = yield* settingScene(given, { ...options, trail: false });
  const plan = planStill(scene);
  const film = new Film(scene, plan);
  const [frame] = film.frames();
  const { cells } = scene.pattern;
  const shown = scene.lattice.cover(plan.camera.stages[0].layout.view);
  const isWhole = options.view || !cells.bounds || encloses(shown, cells.bounds as Bounds);
  const cellsLeftOut = isWhole ? 0n : cells.population - crop(cells, shown).population;
  return {
    frame: frame as AnimationFrame,
    style: film.style,
    cellsLeftOut,
    notices: (): string[] => (cellsLeftOut > 0n ? [leftOutNotice(cellsLeftOut)] : []),
  };
}
