import { checkArgument, checkObject, finish, groupDigits, portion, type Work } from '@lab/core';
import { callback, optionsParser, wholeNumber } from '@lab/core/options';
import { type Bounds, encloses } from '../cells/bounds';
import { crop } from '../cells/crop';
import type { ParsedPattern, Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { Film, type PictureStyle } from './drawing/filming';
import type { AnimationFrame } from './drawing/shot';
import { fitting } from './fit';
import { type AnimationOptions, parseAnimationOptions } from './options';
import { planning } from './plan';
import { type Plan, requireCells, type Scene, settingScene } from './scene';
import { lastGeneration } from './schedule';
import { scriptNotices, underScript } from './scripted';
import { isScripted, planningScripted } from './ways/scripted';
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

/** A limit on the size of a picture's file. */
export interface SizeLimit<Picture> {
  /** The most bytes that the file may take. */
  maxSize: number;
  /** Makes the file of a picture that is tried, whole or in pieces. Pieces spare the rest of one that is too large. */
  encode(picture: Picture): Uint8Array | Iterable<Uint8Array>;
}

function parseLimit<Picture>(limit: SizeLimit<Picture> | undefined): SizeLimit<Picture> | undefined {
  if (limit === undefined || limit === null) return undefined;
  checkObject('limit', limit);
  const schemas = { maxSize: wholeNumber(1), encode: callback<SizeLimit<Picture>['encode']>() };
  return optionsParser<SizeLimit<Picture>>(schemas, ['maxSize', 'encode'])(limit);
}

/** The picture of a plan, or of the best one that keeps to the limit. */
function* picturing<Picture>(
  plan: Plan,
  scene: Scene,
  limit: SizeLimit<Picture> | undefined,
  pictureOf: (plan: Plan, scene: Scene, remarks: string[]) => Picture,
): Work<Picture> {
  if (!limit) return pictureOf(plan, scene, []);
  const fitted = yield* fitting(plan, scene, limit.maxSize, (tried) => {
    const file = limit.encode(pictureOf(tried, scene, []));
    const pieces = file instanceof Uint8Array ? [file] : file;
    const isFile = typeof pieces === 'object' && typeof pieces?.[Symbol.iterator] === 'function';
    checkArgument(isFile, 'what encode returns', 'bytes, whole or in pieces', file);
    return pieces;
  });
  return pictureOf(fitted.plan, scene, fitted.notice ? [fitted.notice] : []);
}

/**
 * Works out what the pattern is, and from that which generations and cells show it best. To keep to a `limit`, it takes
 * fewer frames, a longer step or smaller cells, as far as the options leave those open, and `notices` says which.
 */
export function animating(
  pattern: Pattern,
  options: AnimationOptions = {},
  limit?: SizeLimit<Animation>,
): Work<Animation> {
  return planningAnimation(runnable(pattern), parseAnimationOptions(options), parseLimit(limit));
}

/** `animating`, finished at once. */
export function animate(pattern: Pattern, options: AnimationOptions = {}, limit?: SizeLimit<Animation>): Animation {
  return finish(animating(pattern, options, limit));
}

function* planningAnimation(
  given: ParsedPattern,
  options: AnimationOptions,
  limit: SizeLimit<Animation> | undefined,
): Work<Animation> {
  const planned = limit ? 0.3 : 1;
  const set = options.from ? planned / 2 : 0;
  const scene = yield* portion(settingScene(given, ...underScript(given, options)), 0, set);
  requireCells(given, scene);
  const plan = yield* portion(isScripted(scene) ? planningScripted(scene) : planning(scene), set, planned);
  return yield* portion(picturing(plan, scene, limit, animationOf), planned, 1);
}

function animationOf(plan: Plan, scene: Scene, remarks: string[]): Animation {
  const { options } = scene;
  const film = new Film(scene, plan);
  const { start, schedule, ending, mayRepeat } = plan;
  const isCutShort = ending === 'cut' && options.frames === undefined;
  const cutShortAt = isCutShort ? start.generation + lastGeneration(schedule) : undefined;
  return {
    style: { ...film.style, fps: options.fps ?? plan.fps ?? usualFps(schedule.frames) },
    mostFrames: schedule.frames,
    frameCount: mayRepeat ? undefined : schedule.frames,
    cutShortAt,
    notices(): string[] {
      // More frames are no advice to someone whose limit took some away.
      const isCut = remarks.length === 0 && cutShortAt !== undefined && !film.hasComeRound;
      return [...scriptNotices(scene), ...(isCut ? [cutShortNotice(cutShortAt)] : remarks)];
    },
    drawing: (): Generator<AnimationFrame | undefined> => film.frames(),
    *frames(): Generator<AnimationFrame> {
      for (const frame of film.frames()) if (frame) yield frame;
    },
  };
}

/**
 * The picture of the one generation `options.from`. The options about time do not apply, and `trail` only with `age`.
 * To keep to a `limit`, it takes smaller cells.
 */
export function snapshotting(
  pattern: Pattern,
  options: AnimationOptions = {},
  limit?: SizeLimit<Snapshot>,
): Work<Snapshot> {
  return planningSnapshot(runnable(pattern), parseAnimationOptions(options), parseLimit(limit));
}

/** `snapshotting`, finished at once. */
export function snapshot(pattern: Pattern, options: AnimationOptions = {}, limit?: SizeLimit<Snapshot>): Snapshot {
  return finish(snapshotting(pattern, options, limit));
}

function* planningSnapshot(
  given: ParsedPattern,
  options: AnimationOptions,
  limit: SizeLimit<Snapshot> | undefined,
): Work<Snapshot> {
  const wishes = { ...options, trail: options.age && options.trail, hold: 0, frames: 1 };
  const scene = yield* settingScene(given, ...underScript(given, wishes));
  const plan = isScripted(scene) ? yield* portion(planningScripted(scene), 1, 1) : planStill(scene);
  return yield* portion(picturing(plan, scene, limit, snapshotOf), 1, 1);
}

function snapshotOf(plan: Plan, scene: Scene, remarks: string[]): Snapshot {
  const film = new Film(scene, plan);
  const [frame] = film.frames();
  const { cells } = scene.pattern;
  const shown = scene.lattice.cover(plan.camera.stages[0].layout.view);
  const isWhole = scene.options.view || isScripted(scene) || !cells.bounds || encloses(shown, cells.bounds as Bounds);
  const cellsLeftOut = isWhole ? 0n : cells.population - crop(cells, shown).population;
  return {
    frame: frame as AnimationFrame,
    style: film.style,
    cellsLeftOut,
    notices: (): string[] => [
      ...scriptNotices(scene),
      ...(cellsLeftOut > 0n ? [leftOutNotice(cellsLeftOut)] : []),
      ...remarks,
    ],
  };
}
