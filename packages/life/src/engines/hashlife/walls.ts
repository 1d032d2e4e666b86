// HashLife knows no place, so a grid's dead edges have to be cells. A lookup rule is given one more state, a wall, which
// never changes and which its neighbours take for empty space.
import { combine } from '../../algebra/combine';
import type { Bounds } from '../../cells/bounds';
import { Cells } from '../../cells/cells';
import { crop } from '../../cells/crop';
import { LEAF_LEVEL, LEAF_SIDE, planesFor } from '../../cells/quadtree';
import { TreeWriter } from '../../cells/tree-writer';
import { gridBounds } from '../../grids/grid';
import { floorLog2, greatest } from '../../numbers';
import type { ParsedPattern } from '../../pattern/pattern';
import { AT } from '../../rules/lookup-rule';
import { type LookupTransition, MAX_STATES, type ParsedRule } from '../../rules/parsed-rule';

export function canWallIn({ grid, states }: ParsedRule): boolean {
  return grid?.topology === 'plane' && grid.width > 0 && grid.height > 0 && states < MAX_STATES;
}

function solid(area: Bounds, state: number): Cells {
  const writer = new TreeWriter(planesFor(state + 1));
  const level = Math.max(LEAF_LEVEL, floorLog2(greatest(area.width, area.height)) + 1);
  let node = writer.addLeaf((word) => -((state >> Math.floor(word / LEAF_SIDE)) & 1));
  for (let at = LEAF_LEVEL; at < level; at++) node = writer.addBranch([node, node, node, node]);
  return crop(new Cells(writer.finish(node, level, area.x, area.y)), area);
}

/** The pattern on the infinite plane, with a wall around its grid. */
export function walledIn(pattern: ParsedPattern<LookupTransition>): ParsedPattern<LookupTransition> {
  const { cells, rule } = pattern;
  if (!rule.grid) return pattern;
  const wall = rule.states;
  const inner = gridBounds(rule.grid, null);
  const block = solid({ x: inner.x - 1n, y: inner.y - 1n, width: inner.width + 2n, height: inner.height + 2n }, wall);
  const seen = new Uint8Array(9);
  const next = (states: Uint8Array): number => {
    if (states[AT.CENTRE] === wall) return wall;
    for (let place = 0; place < seen.length; place++) seen[place] = states[place] === wall ? 0 : states[place];
    return rule.transition.next(seen);
  };
  return {
    ...pattern,
    cells: combine(cells, combine(block, crop(block, inner), 'remove'), 'add'),
    rule: { ...rule, states: wall + 1, grid: null, transition: { ...rule.transition, next } },
  };
}
