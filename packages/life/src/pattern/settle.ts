// From what a file says to a pattern: the rule is checked, overrides are applied, and the cells go on the grid.
import { checkInteger, checkOptions, LabError } from '@lab/core';
import type { Cells } from '../cells/cells';
import { oddCells, statesPresent } from '../cells/edit';
import { formatGrid, type Grid } from '../grids/grid';
import { centreOn, clipTo, liesOn, placeByHeader } from '../grids/placing';
import { onGrid } from '../rules/parsed-rule';
import { LIFE, namesGrid, readGrid, readRule } from '../rules/rule';
import { type Draft, malformed, type Notify } from './draft';
import { type ParsedPattern, type Pattern, toParsed, toPublic } from './pattern';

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

export function checkPatternOptions(options: PatternOptions): void {
  checkOptions(options, { rule: 'string', grid: 'object', onNotice: 'function' });
  if (!options.grid) return;
  checkInteger("the grid's width", options.grid.width, 0);
  checkInteger("the grid's height", options.grid.height, 0);
}

const LIFE_HISTORY = /^\s*LifeHistory(?=\s*(:|$))/i;
const HISTORY_STATES = 7;
const HISTORY_WALL = 6;

function fromHistory({ cells, ruleLine, stateLines }: Draft, notify?: Notify): Cells {
  if (statesPresent(cells).includes(HISTORY_WALL)) {
    const message = 'this LifeHistory pattern holds state 6, which kills its neighbours, so it cannot run as Life';
    throw new LabError('unsupported-rule', message, { line: stateLines?.get(HISTORY_WALL) ?? ruleLine });
  }
  notify?.('LifeHistory runs as Life here, without its marks and trails');
  return oddCells(cells);
}

function checkStates({ cells, stateLines }: Pick<Draft, 'cells' | 'stateLines'>, states: number, rule: string): void {
  if (2 ** cells.tree.planes <= states) return;
  const state = statesPresent(cells).find((present) => present >= states);
  if (state) throw malformed(`the rule ${rule} has no state ${state}`, stateLines?.get(state));
}

/** The cells on the grid that their own file names. */
function placeOnOwnGrid(cells: Cells, grid: Grid, { isPlaced, size }: Draft, notify?: Notify): Cells {
  const placed = isPlaced ? cells : placeByHeader(cells, grid, size);
  const inside = clipTo(placed, grid);
  if (inside !== placed) {
    notify?.(`cells outside the grid were left out: ${placed.population - inside.population} of ${placed.population}`);
  }
  return inside;
}

/** The grid after the options `grid` and `wrap`. A new size keeps the kind of grid, and `wrap` makes a torus. */
function overriddenGrid(grid: Grid | null, options: PatternOptions): Grid | null {
  if (!options.grid && !options.wrap) return grid;
  const size = options.grid ?? grid;
  if (!size) throw new LabError('no-grid', 'an infinite plane has no edges to wrap; give the size of a grid as well');
  const { width, height } = size;
  const plain: Grid = { topology: options.wrap ? 'torus' : 'plane', width, height, edges: 'vertical', shift: 0 };
  const shape = grid && !options.wrap ? grid : plain;
  if (shape.topology === 'sphere' && width !== height) {
    throw new LabError('invalid-rule', `a sphere has to be square, unlike ${width}x${height}`);
  }
  // Reading the grid back checks its sides, and fits its shift to them.
  return readGrid(`${LIFE}:${formatGrid({ ...shape, width, height })}`);
}

export function settle(draft: Draft, options: PatternOptions): Pattern {
  const { name, author, comments, generation = 0n, ruleLine } = draft;
  const stated = draft.rule ?? LIFE;
  // With an override, the file's own rule is never read, which rescues a file whose rule is unknown.
  const rule = options.rule
    ? readRule(options.rule.replace(LIFE_HISTORY, LIFE))
    : readRule(stated.replace(LIFE_HISTORY, LIFE), ruleLine);
  const ownGrid = readGrid(stated, ruleLine);

  const isHistory = LIFE_HISTORY.test(stated) || LIFE_HISTORY.test(options.rule ?? '');
  checkStates(draft, isHistory ? HISTORY_STATES : rule.states, isHistory ? 'LifeHistory' : rule.text);
  let cells = isHistory ? fromHistory(draft, options.onNotice) : draft.cells;
  if (ownGrid) cells = placeOnOwnGrid(cells, ownGrid, draft, options.onNotice);

  const grid = overriddenGrid(options.rule && namesGrid(options.rule) ? rule.grid : ownGrid, options);
  if (grid && grid !== ownGrid) {
    const mayStay = draft.isPlaced || ownGrid || !options.grid;
    if (!mayStay || !liesOn(cells, grid)) cells = centreOn(cells, grid);
  }
  return toPublic({ cells, rule: onGrid(rule, grid), generation, name, author, comments });
}

/** A caller's pattern, ready to run: its states are checked as a file's are, and cells off its grid are left out. */
export function runnable(pattern: Pattern): ParsedPattern {
  const parsed = toParsed(
    LIFE_HISTORY.test(pattern?.rule)
      ? settle({ ...pattern, comments: [...pattern.comments], isPlaced: true }, {})
      : pattern,
  );
  const { cells, rule } = parsed;
  checkStates(parsed, rule.states, rule.text);
  return rule.grid ? { ...parsed, cells: clipTo(cells, rule.grid) } : parsed;
}
