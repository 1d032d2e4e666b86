// Where cells lie in a picture. A hexagonal rule runs on a sheared square grid. To undo the shear, each row is moved
// half a cell further left than the one above, and the picture's columns are counted from there.
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { boxOf, isWithinReach, type Shape, shapeOf } from '../identify/shape';
import { HEXAGONAL } from '../rules/neighbourhood';
import type { Automaton, RangedTransition } from '../rules/parsed-rule';
import { boundsOfBox, floorDivide } from './geometry';

const MOST_LISTED_CELLS = 300_000n;

/** A move of `x` and `y` cells of the picture, divided by `per`. */
export interface Shift {
  x: bigint;
  y: bigint;
  per: bigint;
}

export interface Lattice {
  isHexagonal: boolean;
  /** Pixels from one row to the next, as @lab/render lays them. */
  rowHeight(cellSize: number): number;
  /** The part of the picture that a rectangle of the pattern takes. */
  place(area: Bounds): Bounds;
  /** The same for some cells, which may need less than their rectangle does. */
  placeShape(shape: Shape): Bounds;
  /** A rectangle of the pattern that holds all that lies in a part of the picture. */
  cover(view: Bounds): Bounds;
  /** A move in the pattern, as it looks in the picture. */
  shift(dx: number, dy: number): Shift;
}

const SQUARES: Lattice = {
  isHexagonal: false,
  rowHeight: (cellSize: number): number => cellSize,
  place: (area: Bounds): Bounds => area,
  placeShape: (shape: Shape): Bounds => boundsOfBox(boxOf(shape)),
  cover: (view: Bounds): Bounds => view,
  shift: (dx: number, dy: number): Shift => ({ x: BigInt(dx), y: BigInt(dy), per: 1n }),
};

/** How many columns a row is moved left. An odd row is then drawn half a cell to the right. */
function slant(y: bigint): bigint {
  return floorDivide(y + 1n, 2n);
}

const HEXAGONS: Lattice = {
  isHexagonal: true,
  rowHeight: (cellSize: number): number => Math.round((cellSize * Math.sqrt(3)) / 2),
  place({ x, y, width, height }: Bounds): Bounds {
    const lowest = slant(y + height - 1n);
    return { x: x - lowest, y, width: width + lowest - slant(y) + 1n, height: height + 1n };
  },
  placeShape(shape: Shape): Bounds {
    const box = boxOf(shape.map(([x, y, state]) => [x - y / 2, y, state]));
    return boundsOfBox({ ...box, left: Math.floor(box.left), right: Math.ceil(box.right) });
  },
  cover: ({ x, y, width, height }: Bounds): Bounds => ({ x: x + slant(y), y, width: width + slant(height), height }),
  shift: (dx: number, dy: number): Shift => ({ x: BigInt(2 * dx - dy), y: BigInt(2 * dy), per: 2n }),
};

/** Whether the neighbourhood is the same after a third of a turn among hexagons. */
function turnsLikeHexagons({ reachX, reachY, weights }: RangedTransition): boolean {
  const side = 2 * reachX + 1;
  const weightAt = (x: number, y: number): number =>
    Math.abs(x) <= reachX && Math.abs(y) <= reachY ? weights[(y + reachY) * side + x + reachX] : 0;
  return weights.every((weight, at) => {
    const x = (at % side) - reachX;
    const y = Math.floor(at / side) - reachY;
    return weight === 0 || weight === weightAt(-y, x - y);
  });
}

export function latticeOf({ transition }: Automaton, allowsHexagons: boolean = true): Lattice {
  if (!allowsHexagons) return SQUARES;
  const isHexagonal =
    transition.kind === 'ranged' ? turnsLikeHexagons(transition) : transition.neighbours === HEXAGONAL;
  return isHexagonal ? HEXAGONS : SQUARES;
}

/** The part of the picture that the cells take, if there are any. */
export function placeCells(cells: Cells, lattice: Lattice): Bounds | undefined {
  if (!cells.bounds) return undefined;
  const isWorthListing = lattice.isHexagonal && cells.population <= MOST_LISTED_CELLS && isWithinReach(cells);
  return isWorthListing ? lattice.placeShape(shapeOf(cells)) : lattice.place(cells.bounds);
}

/** Cuts the `columns` of each row that are seen out of the squares of a `cover`. The first row is an even one. */
export function unsheared(squares: Uint8Array, rows: number, columns: number): Uint8Array {
  const seen = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const start = (row * squares.length) / rows + Math.ceil(row / 2);
    seen.set(squares.subarray(start, start + columns), row * columns);
  }
  return seen;
}
