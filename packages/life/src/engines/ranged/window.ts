// Steps one rectangle of a tile. The live cells that it can see are copied into a window, summed, and counted.
import type { ParsedRule, RangedTransition } from '../../rules/parsed-rule';
import type { Workspace } from '../../wasm/workspace';
import { type Banding, bandingOf } from './bands';
import type { RangedKernel } from './kernel';
import { type CountingPlan, countingPlan, MOST_SUMS, type Tap } from './taps';
import type { Tile, TileStore } from './tile-store';
import { enclose, type Rectangle } from './tiling';

/** In a tile step, the kernel gets through this many cells for one tap or sum. */
const CELLS_PER_TILE_STEP = 600;
export const TILE_STEPS_PER_RECTANGLE = 20;
/** A window starts with rows of zeros, for the sums and the taps that look above it. */
const ZERO_ROWS = 2;

/** Live cells of some tile, and where they lie as seen from the tile that is being stepped. */
export interface Piece extends Rectangle {
  /** The address of its top-left cell. */
  address: number;
}

export class CountingWindow {
  work: number = 0;
  readonly #kernel: RangedKernel;
  readonly #workspace: Workspace;
  readonly #rule: ParsedRule<RangedTransition>;
  readonly #plan: CountingPlan;
  readonly #banding: Banding;
  readonly #tileSide: number;
  readonly #laneBytes: number;
  /** Where the bands of even and of odd generations are. */
  readonly #bandLists: number[];
  readonly #start: number;
  #boxes: Int32Array = new Int32Array(0);
  /** The whole memory, as lanes of 16 bits. */
  #lanes: Uint16Array = new Uint16Array(0);

  constructor(kernel: RangedKernel, workspace: Workspace, store: TileStore, rule: ParsedRule<RangedTransition>) {
    const { transition } = rule;
    this.#kernel = kernel;
    this.#workspace = workspace;
    this.#rule = rule;
    this.#tileSide = store.tileSide;
    this.#plan = countingPlan(transition);
    this.#banding = bandingOf(transition, this.#plan.centreExcess);
    this.#laneBytes = this.#banding.needsWideLanes ? 4 : 2;

    const weights = Int32Array.from(transition.stateWeights, (weight) => weight - transition.stateWeights[0]);
    const hasStateWeights = weights.some((weight, state) => weight !== Number(state === 1));
    kernel.reset(store.tileSide, this.#laneBytes, hasStateWeights);
    new Int32Array(workspace.buffer, kernel.stateWeights.value, weights.length).set(weights);
    const storeTaps = (taps: Tap[]): number => store.store(taps.flatMap(({ dx, dy, weight }) => [dx, dy, weight]));
    const { taps, upsideDownTaps } = this.#plan;
    kernel.setTaps(storeTaps(taps), upsideDownTaps ? storeTaps(upsideDownTaps) : 0, taps.length);
    this.#bandLists = this.#banding.bands.map((bands) =>
      store.store(bands.flatMap(({ state, low, high }) => [state, low, high - low])),
    );
    this.#start = store.allocate(
      (store.tileSide + 2 * transition.reachY + ZERO_ROWS + 1) * this.#strideFor(store.tileSide),
    );
  }

  /** To be called before the rectangles of a generation, once no more memory will be needed for it. */
  beginGeneration(parity: number): void {
    this.#kernel.setBands(this.#rule.states, this.#bandLists[parity], this.#banding.bands[parity].length);
    // The views empty when the memory grows.
    if (this.#boxes.length > 0) return;
    this.#boxes = new Int32Array(this.#workspace.buffer, this.#kernel.boxes.value, 8);
    this.#lanes = new Uint16Array(this.#workspace.buffer);
  }

  /** Works out a tile's next states within `due`, and updates its boxes. `pieces` are all the cells in sight. */
  step(tile: Tile, due: Rectangle, pieces: Piece[]): void {
    tile.changed = undefined;
    let seen: Rectangle | undefined;
    for (const { left, top, right, bottom } of pieces) seen = enclose(seen, left, top, right, bottom);
    if (!seen) return;
    // Cells that are far from all the live ones see too few of them to be born.
    const { birthReachX, birthReachY } = this.#banding;
    const area = {
      left: Math.max(due.left, seen.left - birthReachX),
      top: Math.max(due.top, seen.top - birthReachY),
      right: Math.min(due.right, seen.right + birthReachX),
      bottom: Math.min(due.bottom, seen.bottom + birthReachY),
    };
    if (area.left >= area.right || area.top >= area.bottom) return;

    this.#fill(pieces, seen, area);
    const { left, top } = area;
    const width = area.right - left;
    const height = area.bottom - top;
    if (width <= 0 || height <= 0) return;
    const corner = top * this.#tileSide + left;
    this.#kernel.step(tile.now + corner, tile.next + corner, width, height, top - seen.top, (left + top) & 1);
    this.work += TILE_STEPS_PER_RECTANGLE + (this.#plan.taps.length * width * height) / CELLS_PER_TILE_STEP;

    const { live } = tile;
    const isAllStepped =
      live && live.left >= due.left && live.top >= due.top && live.right <= due.right && live.bottom <= due.bottom;
    tile.changed = this.#addBox(undefined, 0, left, top);
    tile.live = this.#addBox(isAllStepped ? undefined : live, 4, left, top);
  }

  /** The bytes in a row of the window for a rectangle of this width. Both ends have room for the outermost taps. */
  #strideFor(width: number): number {
    const lanes = width + 2 * (this.#rule.transition.reachX + MOST_SUMS);
    return this.#laneBytes * Math.max(32, 16 * Math.ceil(lanes / 16));
  }

  /** Makes the sums for an area, which they may then show can be made smaller. Row 0 is the top of what is seen. */
  #fill(pieces: Piece[], seen: Rectangle, area: Rectangle): void {
    const { left, bottom } = area;
    const kernel = this.#kernel;
    const { reachX, reachY } = this.#rule.transition;
    const { sums, sumsBoxes } = this.#plan;
    const stride = this.#strideFor(area.right - left);
    // Below the last live cell, the sums of boxes stay as they are.
    const rows = (sumsBoxes ? seen.bottom : bottom + reachY) - seen.top;
    const firstRow = this.#start + ZERO_ROWS * stride;
    const end = firstRow + rows * stride;
    const firstColumn = firstRow + (MOST_SUMS + reachX) * this.#laneBytes;

    kernel.clear(this.#start, end - this.#start);
    for (const piece of pieces) {
      const to = firstColumn + (piece.top - seen.top) * stride + (piece.left - left) * this.#laneBytes;
      kernel.gather(piece.address, to, stride, piece.right - piece.left, piece.bottom - piece.top);
    }
    if (sumsBoxes) {
      const first = (MOST_SUMS + reachX + seen.left - left) * this.#laneBytes;
      kernel.sumBoxes(firstRow, end, stride, first, first + (seen.right - seen.left) * this.#laneBytes);
      if (this.#laneBytes === 2) this.#trim(area, seen, (firstColumn >>> 1) - left, stride >>> 1);
    } else {
      for (const { dx, dy } of sums) kernel.sum(firstRow, end, dy * stride + dx * this.#laneBytes);
    }
    kernel.setWindow(firstColumn + (area.left - left) * this.#laneBytes, stride, rows);
    this.work += (sums.length * rows * stride) / this.#laneBytes / CELLS_PER_TILE_STEP;
  }

  /**
   * Takes off the outer rows and columns whose cells have too few live ones in sight to be born. The sum of all the
   * cells up to column x of the tile and row y of the window is the lane `origin + x + y * lanesPerRow`.
   */
  #trim(area: Rectangle, seen: Rectangle, origin: number, lanesPerRow: number): void {
    const columns = seen.right - seen.left;
    const rows = seen.bottom - seen.top;
    // Only then is it certain that no sum has wrapped round.
    if (columns * rows >= 2 ** 16) return;
    const { reachX, reachY } = this.#rule.transition;
    const { fewestParents } = this.#banding;
    const lanes = this.#lanes;
    const lastRow = origin + (rows - 1) * lanesPerRow;
    const total = lanes[lastRow + seen.right - 1];
    const leftOf = (x: number): number => (x <= seen.left ? 0 : lanes[lastRow + Math.min(x, seen.right) - 1]);
    const above = (y: number): number =>
      y <= seen.top ? 0 : lanes[origin + (Math.min(y - seen.top, rows) - 1) * lanesPerRow + seen.right - 1];
    while (area.left < seen.left && leftOf(area.left + reachX + 1) < fewestParents) area.left++;
    while (area.top < seen.top && above(area.top + reachY + 1) < fewestParents) area.top++;
    while (area.right > seen.right && total - leftOf(area.right - 1 - reachX) < fewestParents) area.right--;
    while (area.bottom > seen.bottom && total - above(area.bottom - 1 - reachY) < fewestParents) area.bottom--;
  }

  /** Widens a box by one of the kernel's, which counts from the corner of the rectangle that was stepped. */
  #addBox(box: Rectangle | undefined, index: number, left: number, top: number): Rectangle | undefined {
    const found = this.#boxes;
    if (found[index + 3] === 0) return box;
    return enclose(box, left + found[index], top + found[index + 1], left + found[index + 2], top + found[index + 3]);
  }
}
