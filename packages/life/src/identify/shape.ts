// Small patterns as plain lists, which are easier to take apart than trees.
import type { Cells } from '../cells/cells';
import { LEAF_SIDE, occupiedRow, type Quadtree, stateAt, visitLeaves } from '../cells/quadtree';

export type Cell = [x: number, y: number, state: number];
/** Cells in any order, each within `REACH` of the origin. */
export type Shape = Cell[];

/** All four edges belong to the box. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const REACH: number = 2 ** 25;

/** Whether the cells can be listed as a shape, with room left for them to move. */
export function isWithinReach({ bounds }: Cells): boolean {
  const edges = bounds ? [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height] : [];
  return edges.every((edge) => Math.abs(Number(edge)) < REACH / 2);
}

/** A number for a cell's place. Adding the keys of two places gives the key of their sum. */
export function keyOf([x, y]: Cell): number {
  return y * 4 * REACH + x;
}

/** Picks places. It must allow for a place being as far as `slack` from the one that it is asked about. */
export type Region = (x: number, y: number, slack: number) => boolean;

/** Visits each leaf that is within reach, with its top-left cell. */
export function visitPlacedLeaves(tree: Quadtree, visit: (leaf: number, left: number, top: number) => void): void {
  const everywhere = { x: BigInt(-REACH), y: BigInt(-REACH), width: BigInt(2 * REACH), height: BigInt(2 * REACH) };
  visitLeaves(tree, everywhere, (leaf, across, down) => visit(leaf, (across - REACH) | 0, (down - REACH) | 0));
}

/** The cells as a list: all of them, or those in a region. */
export function shapeOf({ tree }: Cells, region?: Region): Shape {
  const shape: Shape = [];
  visitPlacedLeaves(tree, (leaf, left, top) => {
    if (region && !region(left + LEAF_SIDE / 2, top + LEAF_SIDE / 2, LEAF_SIDE)) return;
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let bits = occupiedRow(tree, leaf, row); bits !== 0; bits &= bits - 1) {
        const column = 31 - Math.clz32(bits & -bits);
        if (region && !region(left + column, top + row, 0)) continue;
        shape.push([left + column, top + row, stateAt(tree, leaf, column, row)]);
      }
    }
  });
  return shape;
}

export function statesByKey(shape: Shape): Map<number, number> {
  return new Map(shape.map((cell) => [keyOf(cell), cell[2]]));
}

export function boxOf(shape: Shape): Box {
  const box: Box = { left: REACH, top: REACH, right: -REACH, bottom: -REACH };
  for (const [x, y] of shape) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Two cells that have this box around them. */
export function cornersOf({ left, top, right, bottom }: Box): Shape {
  return [
    [left, top, 1],
    [right, bottom, 1],
  ];
}

export function moved(shape: Shape, dx: number, dy: number): Shape {
  return shape.map(([x, y, state]) => [x + dx, y + dy, state]);
}

/** The cells of `shape` that `other` does not have in the same state. */
export function without(shape: Shape, other: Shape): Shape {
  const states = statesByKey(other);
  return shape.filter((cell) => states.get(keyOf(cell)) !== cell[2]);
}

export function isSame(a: Shape, b: Shape): boolean {
  return a.length === b.length && without(a, b).length === 0;
}

/** Numbers the clusters of places that are linked by steps of at most `distance`, and gives each key its number. */
export function clusterNumbers(places: number[], distance: number): Map<number, number> {
  const keys = new Float64Array(places).sort().filter((key, index, all) => index === 0 || key !== all[index - 1]);
  const joinedTo = new Int32Array(keys.length).map((_, index) => index);
  const rootOf = (index: number): number => {
    let root = index;
    for (; joinedTo[root] !== root; root = joinedTo[root]) joinedTo[root] = joinedTo[joinedTo[root]];
    return root;
  };
  // Sorted keys are in reading order, so a place's neighbours in any one row lie together, and come later as it does.
  for (let down = 0; down <= distance; down++) {
    const step = keyOf([0, down, 0]);
    for (let index = 0, first = 0; index < keys.length; index++) {
      while (first < keys.length && keys[first] < keys[index] + step - distance) first++;
      for (let other = first; other < keys.length && keys[other] <= keys[index] + step + distance; other++) {
        const [one, two] = [rootOf(index), rootOf(other)];
        joinedTo[Math.max(one, two)] = Math.min(one, two);
      }
    }
  }
  const numbers = new Map<number, number>();
  for (let index = 0, count = 0; index < keys.length; index++) {
    const root = rootOf(index);
    numbers.set(keys[index], root === index ? count++ : (numbers.get(keys[root]) as number));
  }
  return numbers;
}

/** What to add to a key to reach each place within `distance`, its own included. */
export function nearbyKeys(distance: number): number[] {
  const offsets = Array.from({ length: 2 * distance + 1 }, (_, index) => index - distance);
  return offsets.flatMap((y) => offsets.map((x) => keyOf([x, y, 0])));
}

/** Parts a shape by the numbers of its cells' places. */
export function partition(shape: Shape, numbers: Map<number, number>): Shape[] {
  const parts: Shape[] = [];
  for (const cell of shape) {
    const number = numbers.get(keyOf(cell)) as number;
    parts[number] ??= [];
    parts[number].push(cell);
  }
  return parts.filter(Boolean);
}
