// Lays the words out at a given size, chooses a size for a list, and suggests a larger one when a list does not fit.
import { LabError, type RandomSource, ValueError, type Work } from '@lab/core';
import { type Mask, quoteAll } from '../puzzle';
import { Board } from './board';
import { FitError } from './fit-error';
import { Packer } from './packer';
import { HOPELESS_LOAD, MAX_SIDE, type Plan } from './plan';
import { drawShape, type ShapeName, type Size } from './shapes';

export interface Job {
  plan: Plan;
  shape: ShapeName | Mask;
  /** The width and height to keep in proportion, for a picture that is sized to its list. */
  proportions?: Size;
  random: RandomSource;
}

export interface Layout {
  size: Size;
  board: Board;
  /** Indexes of the words that are not on the board. */
  leftOver: number[];
}

// A load is the number of letters in the words over the number of cells.
/** A grid that is sized to its list has at most this load. */
const COMFORTABLE_LOAD = 0.55;
/** No size with a higher load is tried as a suggestion. */
const HOPEFUL_LOAD = 1.05;
const SMALLEST_CHOSEN_SIZE: Size = { width: 6, height: 6 };
/** A picture with fewer cells along its longer side cannot be made out. */
const SMALLEST_PICTURE_SIDE = 15;
/** The work without progress after which a search gives up; see `Board.work`. */
export const PATIENCE = 3e7;
const PATIENCE_PER_CELL = 1500;
/** A size is chosen or suggested only if the list fits it with this share of the patience. */
const HASTY = 0.02;
/** A suggested size has fitted this many times running, so that it fits with other seeds too. */
const PROOFS = 3;

function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function checkSize(size: Size): Size {
  const sides = [size.width, size.height];
  if (!sides.every((side) => Number.isInteger(side) && side > 0)) {
    throw new ValueError(`a grid cannot be ${formatSize(size)}; both sides must be whole numbers from 1`, {
      option: 'size',
    });
  }
  if (Math.max(...sides) <= MAX_SIDE) return size;
  throw new LabError('too-large', `cannot make a grid of ${formatSize(size)}: the limit is ${MAX_SIDE}x${MAX_SIDE}`, {
    option: 'size',
  });
}

/** Whether a grid is long enough for each word, and large enough for them all at this load. */
function hasRoom({ plan, shape }: Job, size: Size, load: number): boolean {
  const lengths = plan.words.map((letters) => letters.length);
  const letters = lengths.reduce((total, length) => total + length, 0);
  const fitsIn = (cells: number): boolean => letters <= load * (cells - plan.reserve);
  // Most sizes fail as a full rectangle, which saves drawing the shape.
  if (Math.max(...lengths) > Math.max(size.width, size.height) || !fitsIn(size.width * size.height)) return false;
  return fitsIn(drawShape(shape, size).reduce((cells, row) => cells + row.filter(Boolean).length, 0));
}

export function patienceFor(board: Board): number {
  return PATIENCE + PATIENCE_PER_CELL * board.cells.length;
}

/** One search at one size. `effort` is the share of the full patience that it may use. */
function* layOut(job: Job, size: Size, effort: number): Work<Layout> {
  const { plan, shape, random } = job;
  const mask = drawShape(shape, size);
  const board = new Board(plan.isMirrored ? mask.map((flags) => flags.toReversed()) : mask, plan.words);
  if (board.cells.length === 0) return { size, board, leftOver: [...plan.words.keys()] };
  const patience = hasRoom(job, size, HOPELESS_LOAD) ? effort * patienceFor(board) : 0;
  const leftOver = yield* new Packer(board, plan, random).pack(patience);
  return { size, board, leftOver };
}

function inProportion({ width, height }: Size, longerSide: number): Size {
  const scale = (side: number): number => Math.max(1, Math.round((side * longerSide) / Math.max(width, height)));
  return { width: scale(width), height: scale(height) };
}

/** The next size to try, in much the same proportions; none after the limit. */
function larger({ proportions }: Job, { width, height }: Size): Size | undefined {
  const grow = (side: number): number => Math.min(MAX_SIDE, side + Math.ceil(side / 25));
  const longerSide = Math.max(width, height);
  if (proportions) return longerSide < MAX_SIDE ? inProportion(proportions, grow(longerSide)) : undefined;
  if (Math.min(width, height) >= MAX_SIDE) return undefined;
  return { width: grow(width), height: grow(height) };
}

/** A layout of every word, if hasty searches find one so many times in a row. */
function* layOutEasily(job: Job, size: Size, times: number): Work<Layout | undefined> {
  let layout: Layout | undefined;
  for (let count = 0; count < times; count++) {
    layout = yield* layOut(job, size, HASTY);
    if (layout.leftOver.length > 0) return undefined;
  }
  return layout;
}

/** The layout at the first size from `start` on that easily takes every word or, failing that, at the limit. */
function* layOutGrowing(job: Job, start: Size, load: number, proofs: number): Work<Layout> {
  let size = start;
  for (let next = larger(job, size); next; next = larger(job, size)) {
    yield 0;
    const layout = hasRoom(job, size, load) ? yield* layOutEasily(job, size, proofs) : undefined;
    if (layout) return layout;
    size = next;
  }
  return yield* layOut(job, size, 1);
}

function fitError({ entries, message }: Plan, failed: Layout, fitting: Size | undefined): FitError {
  const leftOver = [...entries].filter(([, index]) => failed.leftOver.includes(index)).map(([word]) => word);
  const fault = `found no room in ${formatSize(failed.size)} for ${quoteAll(leftOver)}`;
  const remedy = fitting
    ? `the list fits ${formatSize(fitting)}, so use that size or take words out`
    : `no size up to the limit of ${MAX_SIDE}x${MAX_SIDE} was found to fit, so take words out`;
  return new FitError(`${fault}${message.length > 0 ? ' beside the message' : ''}; ${remedy}`, leftOver, fitting);
}

/**
 * A layout of every word, at the size asked for or else at one that suits the list; or a `FitError`. It yields the
 * fraction of the words that are placed, which starts again from 0 with each search.
 */
export function* layOutAll(job: Job, size: Size | undefined): Work<Layout> {
  const smallest = job.proportions ? inProportion(job.proportions, SMALLEST_PICTURE_SIDE) : SMALLEST_CHOSEN_SIZE;
  const layout = yield* size ? layOut(job, size, 1) : layOutGrowing(job, smallest, COMFORTABLE_LOAD, 1);
  if (layout.leftOver.length === 0) return layout;
  const next = larger(job, layout.size);
  const roomier = next ? yield* layOutGrowing(job, next, HOPEFUL_LOAD, PROOFS) : undefined;
  throw fitError(job.plan, layout, roomier?.leftOver.length === 0 ? roomier.size : undefined);
}
