// The plane or the grid of a ranged rule, cut into square tiles. Places count from the grid's top-left cell.
import type { Grid } from '../../grids/grid';
import { modulo } from '../../numbers';

/** The right and the bottom lie just beyond it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A stretch of a row or a column that lies within one tile. */
export interface Stretch {
  /** The tile's column or row. */
  tile: number;
  /** Where it starts in the tile, and in the whole that it was cut from. */
  inTile: number;
  inWhole: number;
  length: number;
}

export function enclose(
  box: Rectangle | undefined,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Rectangle {
  if (!box) return { left, top, right, bottom };
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
  return box;
}

/** The columns or the rows of a universe. */
export class Axis {
  readonly #tileSide: number;
  /** 0 if it is endless. */
  readonly #length: number;
  readonly #wraps: boolean;

  constructor(tileSide: number, grid: Grid | null, side: 'width' | 'height') {
    this.#tileSide = tileSide;
    this.#length = grid?.[side] ?? 0;
    this.#wraps = grid?.topology === 'torus';
  }

  /** Cuts the places from `start` up to `end` by tiles. Those off the grid wrap round a torus, and else are left out. */
  cut(start: number, end: number): Stretch[] {
    const length = this.#length;
    const hasDeadEdges = length > 0 && !this.#wraps;
    const last = hasDeadEdges ? Math.min(end, length) : end;
    const stretches: Stretch[] = [];
    for (let at = hasDeadEdges ? Math.max(0, start) : start; at < last; ) {
      const place = this.#wraps ? modulo(at, length) : at;
      const tile = Math.floor(place / this.#tileSide);
      const inTile = place - tile * this.#tileSide;
      const taken = Math.min(last - at, this.#tileSide - inTile, length > 0 ? length - place : this.#tileSide);
      stretches.push({ tile, inTile, inWhole: at - start, length: taken });
      at += taken;
    }
    return stretches;
  }
}
