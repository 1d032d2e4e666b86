// Turning, moving, cutting and combining patterns. Each works on the tree, so size hardly matters, and keeps states.
import { checkInteger, LabError } from '@lab/core';
import { conform, oneOf } from '@lab/core/options';
import { COMBINATIONS, type Combination, combine } from '../algebra/combine';
import { ORIENTATIONS, type Orientation } from '../algebra/orientation';
import { turn } from '../algebra/turn';
import { repeatedOver } from '../algebra/wrap';
import { type Area, areaBounds, type Cells } from '../cells/cells';
import { crop } from '../cells/crop';
import { formatGrid, gridBounds, isPlainTorus } from '../grids/grid';
import { clipTo, liesOn } from '../grids/placing';
import { checkNoticeOptions, type NoticeOptions } from '../pattern/notices';
import { type ParsedPattern, type Pattern, toPublic } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { allowsMove } from '../rules/parsed-rule';

/** The pattern with other cells. On a plain torus they go round the edges; off any other grid they are refused. */
function withCells(pattern: ParsedPattern, cells: Cells): Pattern {
  const { grid } = pattern.rule;
  const { bounds } = cells;
  if (!grid || !bounds || liesOn(cells, grid)) return toPublic({ ...pattern, cells });
  const board = gridBounds(grid, bounds);
  if (!isPlainTorus(grid) || bounds.width > board.width || bounds.height > board.height) {
    const lost = cells.population - clipTo(cells, grid).population;
    const message = `${lost} of the ${cells.population} cells would not fit on the grid ${formatGrid(grid)}`;
    throw new LabError('grid-too-small', message);
  }
  const near = cells.translate(
    ((board.x - bounds.x) / board.width) * board.width,
    ((board.y - bounds.y) / board.height) * board.height,
  );
  return toPublic({ ...pattern, cells: repeatedOver(near, grid.width, grid.height, board) });
}

/** Rotates a pattern clockwise, or mirrors it. The box around its cells keeps its top left corner. */
export function turnPattern(pattern: Pattern, orientation: Orientation, options: NoticeOptions = {}): Pattern {
  const parsed = runnable(pattern);
  conform('the orientation', oneOf(ORIENTATIONS), orientation);
  const { onNotice } = checkNoticeOptions(options);
  if (!parsed.rule.isIsotropic && orientation !== 'identity') {
    onNotice?.(`${parsed.rule.name} may tell directions apart, so the turned pattern may run differently`);
  }
  return withCells(parsed, turn(parsed.cells, orientation));
}

/** Moves a pattern `dx` to the right and `dy` down. */
export function movePattern(
  pattern: Pattern,
  dx: number | bigint,
  dy: number | bigint,
  options: NoticeOptions = {},
): Pattern {
  const parsed = runnable(pattern);
  checkInteger('dx', dx);
  checkInteger('dy', dy);
  const { onNotice } = checkNoticeOptions(options);
  if (!allowsMove(parsed.rule, dx, dy)) {
    onNotice?.('an odd move turns every triangle over, so the moved pattern will run differently');
  }
  return withCells(parsed, parsed.cells.translate(dx, dy));
}

/** Keeps the cells that lie in a rectangle. */
export function cropPattern(pattern: Pattern, area: Area): Pattern {
  const parsed = runnable(pattern);
  return toPublic({ ...parsed, cells: crop(parsed.cells, areaBounds(area)) });
}

/** Whether two patterns follow one rule, on whatever grids. */
export function haveSameRule({ rule }: ParsedPattern, { rule: other }: ParsedPattern): boolean {
  return rule.name === other.name && rule.file === other.file;
}

/**
 * Lays `other`, moved by `offset`, over `base`. `add` adds its cells, `remove` clears them and `and` keeps only them;
 * `xor` clears the cells that are the same in both and adds the rest. The grid, name and generation are those of `base`.
 */
export function combinePatterns(
  base: Pattern,
  other: Pattern,
  combination: Combination,
  offset: { x: number | bigint; y: number | bigint } = { x: 0, y: 0 },
): Pattern {
  const [lower, upper] = [runnable(base), runnable(other)];
  conform('the combination', oneOf(COMBINATIONS), combination);
  checkInteger("the offset's x", offset?.x);
  checkInteger("the offset's y", offset?.y);
  if (!haveSameRule(lower, upper)) {
    const [one, another] = [lower, upper].map(({ rule }) => rule.name);
    const rules = one === another ? `two rules that are both called ${one}` : `different rules, ${one} and ${another}`;
    throw new LabError('different-rules', `the patterns have ${rules}`);
  }
  const moved = upper.cells.translate(offset.x, offset.y);
  const mayLieOff = (combination === 'remove' || combination === 'and') && !isPlainTorus(lower.rule.grid);
  const placed = mayLieOff ? moved : withCells(lower, moved).cells;
  return toPublic({ ...lower, cells: combine(lower.cells, placed, combination) });
}
