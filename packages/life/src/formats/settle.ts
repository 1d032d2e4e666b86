// From what a file says to a pattern: the rule is checked, overrides are applied, and the cells go on the grid.
import { LabError } from '@lab/core';
import { type Bounds, encloses } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { crop, oddCells, statesPresent } from '../cells/edit';
import type { Pattern } from '../pattern';
import { type Grid, gridBounds } from '../rules/grid';
import { LIFE, onGrid, type Rule, ruleTable } from '../rules/rule';
import { type Draft, malformed, type Notify } from './format';

/** What may be said about a pattern from outside its file. */
export interface PatternOptions {
  /** Replaces the rule. The file's grid stays, unless this names one. */
  rule?: string;
  /** Puts the pattern on a grid of this size. */
  grid?: { width: number; height: number };
  /** Joins the grid's edges into a torus. */
  wrap?: boolean;
  /** Hears of anything that had to be assumed or left out. */
  onNotice?: Notify;
}

const LIFE_HISTORY = /^\s*LifeHistory(?=\s*(:|$))/i;
const HISTORY_STATES = 7;
const HISTORY_WALL = 6;

function fromHistory({ cells, ruleLine, stateLines }: Draft, notify: Notify): Cells {
  if (statesPresent(cells).includes(HISTORY_WALL)) {
    const message = 'this LifeHistory pattern holds state 6, which kills its neighbours, so it cannot run as Life';
    throw new LabError('unsupported-rule', message, { line: stateLines?.get(HISTORY_WALL) ?? ruleLine });
  }
  notify('LifeHistory runs as Life here, without its marks and trails');
  return oddCells(cells);
}

function checkStates({ cells, stateLines }: Draft, states: number, rule: string): void {
  if (2 ** cells.tree.planes <= states) return;
  const state = statesPresent(cells).find((present) => present >= states);
  if (state) throw malformed(`the rule ${rule} has no state ${state}`, stateLines?.get(state));
}

/** As Golly places an RLE body: centred by its header if that fits, else in the grid's top-left corner. */
function placeByHeader(cells: Cells, grid: Grid, [width, height]: [number, number] = [0, 0]): Cells {
  const fits = width > 0 && height > 0 && width <= (grid.width || width) && height <= (grid.height || height);
  const [across, down] = fits ? [width, height] : [grid.width, grid.height];
  return cells.translate(-Math.floor(Math.min(across, 1e300) / 2), -Math.floor(Math.min(down, 1e300) / 2));
}

function clip(cells: Cells, grid: Grid, notify: Notify): Cells {
  const area = gridBounds(grid, cells.bounds);
  if (!cells.bounds || encloses(area, cells.bounds)) return cells;
  const inside = crop(cells, area);
  notify(`cells outside the grid were left out: ${cells.population - inside.population} of ${cells.population}`);
  return inside;
}

/** Moves cells to the middle of a grid that their file did not name, unless they may stay where they are. */
function moveOnto(cells: Cells, grid: Grid, mayStay: boolean): Cells {
  const { bounds } = cells;
  const area: Bounds = gridBounds(grid, bounds);
  if (!bounds || (mayStay && encloses(area, bounds))) return cells;
  if (bounds.width > area.width || bounds.height > area.height) {
    const sizes = `${bounds.width}x${bounds.height} cells and does not fit a grid of ${grid.width}x${grid.height}`;
    throw new LabError('grid-too-small', `the pattern is ${sizes}`);
  }
  const dx = area.x + (area.width - bounds.width) / 2n - bounds.x;
  return cells.translate(dx, area.y + (area.height - bounds.height) / 2n - bounds.y);
}

function overriddenGrid(grid: Grid | null, options: PatternOptions): Grid | null {
  if (!options.grid && !options.wrap) return grid;
  const size = options.grid ?? grid;
  if (!size) throw new LabError('no-grid', 'an infinite plane has no edges to wrap; give the size of a grid as well');
  const { width, height } = size;
  const shape: Grid =
    grid && !options.wrap
      ? grid
      : { topology: options.wrap ? 'torus' : 'plane', width, height, edges: 'vertical', shift: 0 };
  if (shape.topology === 'sphere' && width !== height)
    throw new LabError('invalid-rule', `a sphere has to be square, unlike ${width}x${height}`);
  return ruleTable(onGrid(LIFE, { ...shape, width, height })).grid;
}

export function settle(draft: Draft, options: PatternOptions): Pattern {
  const { name, author, comments, generation = 0n, ruleLine } = draft;
  const notify = options.onNotice ?? ((): void => {});
  const stated = draft.rule ?? LIFE;
  // An override also rescues a file whose own rule is unknown.
  const own: Rule = ruleTable(
    options.rule ? stated.replace(/^[^:]*/, LIFE) : stated.replace(LIFE_HISTORY, LIFE),
    ruleLine,
  );
  const rule: Rule = options.rule ? ruleTable(options.rule.replace(LIFE_HISTORY, LIFE)) : own;

  const isHistory = LIFE_HISTORY.test(stated) || LIFE_HISTORY.test(options.rule ?? '');
  checkStates(draft, isHistory ? HISTORY_STATES : rule.states, isHistory ? 'LifeHistory' : rule.text);
  let cells = isHistory ? fromHistory(draft, notify) : draft.cells;
  if (own.grid) cells = clip(draft.isPlaced ? cells : placeByHeader(cells, own.grid, draft.size), own.grid, notify);

  const grid = overriddenGrid(options.rule?.includes(':') ? rule.grid : own.grid, options);
  if (grid && grid !== own.grid) cells = moveOnto(cells, grid, Boolean(draft.isPlaced || own.grid || !options.grid));
  return { cells, rule: onGrid(rule.text, grid), generation, name, author, comments };
}

/** A pattern put together by hand, after the checks that a file gets. */
export function checked(pattern: Pattern): Pattern {
  return settle({ ...pattern, comments: [...pattern.comments], isPlaced: true }, {});
}
