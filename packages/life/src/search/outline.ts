// Comparing lists of cells. Here and in islands.ts the loops are plain ones: every thread compiles them anew, and
// that takes the compiler far longer for iterators and callbacks than running them ever does.
import type { CellList } from './clusters';

export interface Outline {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The same text for the same cells, wherever they lie. */
  key: string;
}

/** Up to this area, a key spells out the box. Past it, the box may be mostly empty, so the key lists the cells. */
const MOST_SPELT_AREA = 4096;

/** A character for every eight places in the box. */
function spell(places: number[], area: number): string {
  const codes = new Array<number>((area + 7) >> 3).fill(0);
  for (let cell = 0; cell < places.length; cell++) codes[places[cell] >> 3] |= 1 << (places[cell] & 7);
  return String.fromCharCode.apply(null, codes);
}

export function outlineOf(cells: CellList): Outline {
  let left = cells[0];
  let right = cells[0];
  let top = cells[1];
  let bottom = cells[1];
  for (let index = 2; index < cells.length; index += 2) {
    left = Math.min(left, cells[index]);
    right = Math.max(right, cells[index]);
    top = Math.min(top, cells[index + 1]);
    bottom = Math.max(bottom, cells[index + 1]);
  }
  const width = right - left + 1;
  const height = bottom - top + 1;
  const places: number[] = [];
  for (let index = 0; index < cells.length; index += 2)
    places.push((cells[index + 1] - top) * width + cells[index] - left);
  const area = width * height;
  const key =
    area <= MOST_SPELT_AREA ? `${width}=${spell(places, area)}` : `${width}:${Float64Array.from(places).sort().join()}`;
  return { left, top, width, height, key };
}

/** By how many cells a box has become wider, or higher if that is more. */
export function spreadOf(before: Outline, after: Outline): number {
  return Math.max(after.width - before.width, after.height - before.height);
}

/** Bits 0 and 1 of `symmetry` mirror x and y, and bit 2 swaps them. */
function turn(cells: CellList, symmetry: number): CellList {
  const turned = cells.slice();
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index ^ (symmetry >> 2)];
    turned[index] = (symmetry >> (index & 1)) & 1 ? ~value : value;
  }
  return turned;
}

/** Of the eight orientations of some cells, the one whose key comes first. */
export function standardOrientation(cells: CellList): { cells: CellList; key: string } {
  let best = { cells, key: outlineOf(cells).key };
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    const turned = turn(cells, symmetry);
    const { key } = outlineOf(turned);
    if (key < best.key) best = { cells: turned, key };
  }
  return best;
}
