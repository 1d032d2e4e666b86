import type { Bounds } from './bounds';
import { Cells } from './cells';
import { LEAF_LEVEL, LEAF_SIDE } from './quadtree';
import { evaluate, type Recursion } from './recursion';
import { TreeWriter } from './tree-writer';

/** The part of a node's side, from `start` up to `end`, that lies in the area. */
interface Span {
  start: bigint;
  end: bigint;
}

/** The span that falls in the low or the high half of a side, counted from that half's start. */
function halfOf({ start, end }: Span, half: bigint, isHigh: boolean): Span {
  const offset = isHigh ? half : 0n;
  return { start: start > offset ? start - offset : 0n, end: end < offset + half ? end - offset : half };
}

/** The cells that lie within `area`. It works on the tree, so equal squares that are cut alike are cut once. */
export function crop({ tree }: Cells, area: Bounds): Cells {
  const writer = new TreeWriter(tree.planes);
  const words = tree.planes * LEAF_SIDE;
  const known = new Map<string, number>();

  function cutLeaf(leaf: number, across: Span, down: Span): number {
    const columns = (-1 << Number(across.start)) & (-1 >>> (LEAF_SIDE - Number(across.end)));
    return writer.addLeaf((word) => {
      const row = word % LEAF_SIDE;
      return row >= down.start && row < down.end ? tree.leaves[leaf * words + word] & columns : 0;
    });
  }

  function* cut(node: number, level: number, across: Span, down: Span): Recursion<number> {
    if (node === 0 || across.start >= across.end || down.start >= down.end) return 0;
    const key = [level, node, across.start, across.end, down.start, down.end].map((part) => part.toString(32)).join();
    if (known.has(key)) return known.get(key) as number;
    const children: number[] = [];
    const half = 1n << BigInt(level - 1);
    for (let quarter = 0; quarter < 4 && level > LEAF_LEVEL; quarter++) {
      const child = tree.branches[4 * node + quarter];
      children.push(
        yield cut(child, level - 1, halfOf(across, half, quarter % 2 === 1), halfOf(down, half, quarter > 1)),
      );
    }
    const result = level === LEAF_LEVEL ? cutLeaf(node, across, down) : writer.addBranch(children);
    known.set(key, result);
    return result;
  }

  const side = 1n << BigInt(tree.level);
  const spanOf = (start: bigint, length: bigint): Span => halfOf({ start, end: start + length }, side, false);
  const root = evaluate(
    cut(tree.root, tree.level, spanOf(area.x - tree.x, area.width), spanOf(area.y - tree.y, area.height)),
  );
  return new Cells(writer.finish(root, tree.level, tree.x, tree.y));
}
