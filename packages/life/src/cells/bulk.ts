// Where most of a large pattern is, told from the places of its cells alone.
import { greatest, least } from '../numbers';
import { type Bounds, widen } from './bounds';
import { Cells } from './cells';
import { crop } from './crop';
import { NodeCounter } from './measure';
import { LEAF_LEVEL } from './quadtree';

/** A pattern is looked at in this many slices along its longer side. */
const SLICES = 128;
/** The bulk is told from the rest only if that is this many times as long, and crosses a slice in fewer squares than this. */
const DWARFING = 6;
const THICKEST_LINE = 2.5;
/** From far enough, a slanting line is smeared over more squares. */
const THICKEST_BLURRED_LINE = 4;
/** A pattern that is this many times as long as thick is a thread. */
const THREAD_LENGTH = 80n;
/** The level of the nodes among which the densest is sought: 256 cells a side. */
const SPOT_LEVEL = 8;

type Place = Pick<Bounds, 'x' | 'y'>;

/** The stretch of a list that has the greatest sum, from `start` up to `end`. */
function bestStretch(values: number[]): { start: number; end: number } {
  let best = { start: 0, end: values.length, sum: 0 };
  let [start, sum] = [0, 0];
  for (const [index, value] of values.entries()) {
    if (sum <= 0) [start, sum] = [index, 0];
    sum += value;
    if (sum > best.sum) best = { start, end: index + 1, sum };
  }
  return best;
}

function aroundDensestSpot(cells: Cells, radius: bigint): Bounds {
  return widen({ ...densestSpot(cells), width: 1n, height: 1n }, radius);
}

/** The short stretch of `bounds` in which cells lie thickest, if all the rest is a line or a few specks. */
function thickPart(cells: Cells, bounds: Bounds, dwarfing: number): Bounds | undefined {
  const isWide = bounds.width >= bounds.height;
  const scale = Math.ceil(Number(greatest(bounds.width, bounds.height)) / SLICES);
  const columns = Number((bounds.width - 1n) / BigInt(scale)) + 1;
  const masses: number[] = new Array(SLICES + 1).fill(0);
  const squares: number[] = new Array(SLICES + 1).fill(0);
  cells.density(bounds, scale).forEach((share, at) => {
    const slice = isWide ? at % columns : Math.floor(at / columns);
    masses[slice] += share;
    squares[slice] += Math.sign(share);
  });
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  // A slice belongs to the bulk if it clearly has more than the tape, which is the median, or than stray ships.
  const usual = Math.max(2 * masses.toSorted((a, b) => a - b)[SLICES / 2], sum(masses) / SLICES / 3);
  const { start, end } = bestStretch(masses.map((mass) => mass - usual));
  const thickness = (sum(squares) - sum(squares.slice(start, end))) / (SLICES - end + start);
  const isLongLine =
    scale > THREAD_LENGTH &&
    sum(squares) <= THICKEST_BLURRED_LINE * SLICES &&
    !squares.slice(0, SLICES - 1).includes(0);
  if (dwarfing * (end - start) > SLICES) return isLongLine ? aroundDensestSpot(cells, BigInt(2 * SLICES)) : undefined;
  if (thickness > THICKEST_LINE) return undefined;
  // The machine's thin edges may lie in the next slices.
  const [offset, length] = [start - 1, end - start + 2].map((slices) => BigInt(slices) * BigInt(scale));
  return isWide
    ? { ...bounds, x: bounds.x + offset, width: length }
    : { ...bounds, y: bounds.y + offset, height: length };
}

/** A tape may be so long that its machine adds little to a slice. Shown whole, it would be a hairline. */
function knotInThread(cells: Cells, { width, height }: Bounds): Bounds | undefined {
  const thickness = least(width, height) + BigInt(SLICES);
  if (greatest(width, height) < THREAD_LENGTH * thickness) return undefined;
  return aroundDensestSpot(cells, thickness);
}

/** Around a machine without most of its tapes, streams and stray ships. Cells up to `widestWhole` across are all bulk. */
export function bulkOf(whole: Cells, widestWhole: number): Bounds {
  // What is cut out may still be mostly tape, so it is looked at again, more readily.
  for (let cells = whole; ; ) {
    const bounds = cells.bounds as Bounds;
    const extent = greatest(bounds.width, bounds.height);
    const [widest, dwarfing] = cells === whole ? [widestWhole, DWARFING] : [2 * SLICES, DWARFING / 3];
    const part =
      extent > widest && extent <= 1e100 && (knotInThread(cells, bounds) ?? thickPart(cells, bounds, dwarfing));
    if (!part) return bounds;
    cells = crop(cells, part);
  }
}

/** A cell in the part of the pattern where cells lie thickest. There must be cells. */
export function densestSpot({ tree }: Cells): Place {
  const counter = new NodeCounter(tree);
  const quartersOf = (node: number): number[] => [...tree.branches.subarray(4 * node, 4 * node + 4)];
  // From the top down, each level's distinct nodes, with the place of one copy of each.
  let nodes = new Map<number, Place>([[tree.root, { x: tree.x, y: tree.y }]]);
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const half = 1n << BigInt(level - 1);
    const children = new Map<number, Place>();
    for (const [node, { x, y }] of nodes) {
      for (const [quarter, child] of quartersOf(node).entries()) {
        if (child !== 0) children.set(child, { x: quarter & 1 ? x + half : x, y: quarter & 2 ? y + half : y });
      }
    }
    nodes = children;
    if (level - 1 > SPOT_LEVEL) continue;
    const cellsIn = ([node]: [number, Place]): number => counter.count(node, level - 1);
    nodes = new Map([[...children].reduce((best, next) => (cellsIn(next) > cellsIn(best) ? next : best))]);
  }
  const [[leaf, corner]] = nodes;
  const cells = [...new Cells({ ...tree, ...corner, root: leaf, level: LEAF_LEVEL })];
  const [x, y] = cells[cells.length >> 1];
  return { x, y };
}
