// From what a file says to a pattern: the rule is checked, overrides are applied, and the cells go on the grid.
import { LabError, quote } from '@lab/core';
import { callback, flag, type OptionSchemas, optionsParser, text, vastNumber } from '@lab/core/options';
import * as v from 'valibot';
import { blaming } from '../blaming';
import type { Cells } from '../cells/cells';
import { mapStates, statesPresent } from '../cells/states';
import { formatGrid, type Grid } from '../grids/grid';
import { centreOn, clipTo, liesOn, placeByHeader } from '../grids/placing';
import { onGrid, type ParsedRule } from '../rules/parsed-rule';
import { isOwnNotation, LIFE, namesGrid, type RuleOptions, readGrid, readRule, spellingOf } from '../rules/rule';
import { type Draft, malformed, type Notify } from './draft';
import { disturbingState, liveCells } from './live-cells';
import type { NoticeOptions } from './notices';
import { type ParsedPattern, type Pattern, toParsed, toPublic } from './pattern';

/** What may be said about a pattern from outside its file. */
export interface PatternOptions extends RuleOptions, NoticeOptions {
  /** Replaces the rule. The file's grid stays, unless this names one. */
  rule?: string;
  /** Puts the pattern on a grid of this size. */
  grid?: { width: number; height: number };
  /** Joins the grid's edges into a torus. */
  wrap?: boolean;
}

type Size = NonNullable<PatternOptions['grid']>;

/** A side may be a bigint, so that a pattern's own bounds can serve as a grid. */
const SIDE: v.GenericSchema<unknown, number> = v.pipe(vastNumber(0), v.transform<number | bigint, number>(Number));

export const PATTERN_OPTIONS: OptionSchemas<PatternOptions> = {
  rule: text,
  grid: v.object({ width: SIDE, height: SIDE }, 'a size, such as { width: 30, height: 20 }'),
  wrap: flag,
  onNotice: callback(),
  findRuleFile: callback(),
};

export const checkPatternOptions: (options: PatternOptions) => PatternOptions = optionsParser(PATTERN_OPTIONS);

/** The option `grid` for cells that come as a rectangle. With `wrap` and no other size, they fill a torus of their own. */
export function gridToFill(size: Size, { grid, wrap, rule = '' }: PatternOptions): Size | undefined {
  return grid ?? (wrap && !namesGrid(rule) ? size : undefined);
}

/** A state among the cells that the rule does not have, if there is one. */
function foreignState(cells: Cells, { states }: ParsedRule): number | undefined {
  return 2 ** cells.tree.planes <= states ? undefined : statesPresent(cells).find((state) => state >= states);
}

function checkStates(cells: Cells, rule: ParsedRule, stateLines?: Map<number, number>): void {
  const state = foreignState(cells, rule);
  if (state) throw malformed(`the rule ${rule.text} has no state ${state}`, stateLines?.get(state));
}

/** The rule of the options, or else of the file. The file's is not read if it is replaced, so it may be unknown. */
function chooseRule({ rule: stated = LIFE, ruleLine, embeddedRule }: Draft, options: PatternOptions): ParsedRule {
  const { rule: asked, findRuleFile } = options;
  const spelling = spellingOf(asked || stated);
  const ownFile = embeddedRule?.name === spelling ? embeddedRule : undefined;
  if (asked) return blaming('rule', () => readRule(asked, { ownFile, findRuleFile }));
  if (!embeddedRule || ownFile || isOwnNotation(stated))
    return readRule(stated, { line: ruleLine, ownFile, findRuleFile });
  const message = `the header names the rule ${quote(spelling)}, but the file defines ${quote(embeddedRule.name)}`;
  throw malformed(message, embeddedRule.firstLine);
}

/** The file's own rule, if it is one that adds marks to another. */
function markedRule({ rule = LIFE }: Draft): ParsedRule | undefined {
  const own = isOwnNotation(rule) ? readRule(spellingOf(rule)) : undefined;
  return own?.underlying && own;
}

/** The file's cells in states that the rule has. A rule of two states takes the live cells of a marked pattern. */
function cellsFor(rule: ParsedRule, draft: Draft, notify?: Notify): Cells {
  const { cells, stateLines } = draft;
  if (foreignState(cells, rule) === undefined) return cells;
  const marked = rule.states === 2 ? markedRule(draft) : undefined;
  if (marked) {
    checkStates(cells, marked, stateLines);
    const state = disturbingState(cells, marked);
    if (state !== undefined) {
      const message = `this ${marked.name} pattern holds state ${state}, which acts on its neighbours, so it cannot run as ${rule.name}`;
      throw new LabError('unsupported-rule', message, { line: stateLines?.get(state) });
    }
    notify?.(`the marks and trails of ${marked.name} were left out`);
    return liveCells(cells);
  }
  if (!draft.forgivesStates) checkStates(cells, rule, stateLines);
  notify?.(`states that ${rule.name} does not have were read as state 1`);
  return mapStates(cells, rule.states, (state) => (state < rule.states ? state : 1));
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
  if (!size) {
    const message = 'an infinite plane has no edges to wrap; give the size of a grid as well';
    throw new LabError('no-grid', message, { option: 'wrap' });
  }
  const { width, height } = size;
  const plain: Grid = { topology: options.wrap ? 'torus' : 'plane', width, height, edges: 'vertical', shift: 0 };
  const shape = grid && !options.wrap ? grid : plain;
  if (shape.topology === 'sphere' && width !== height) {
    throw new LabError('invalid-rule', `a sphere has to be square, unlike ${width}x${height}`, { option: 'grid' });
  }
  // Reading the grid back checks its sides, and fits its shift to them.
  return blaming('grid', () => readGrid(`${LIFE}:${formatGrid({ ...shape, width, height })}`));
}

export function settle(draft: Draft, options: PatternOptions): Pattern {
  const { name, author, comments, generation = 0n } = draft;
  const rule = chooseRule(draft, options);
  const ownGrid = options.rule ? readGrid(draft.rule ?? LIFE, draft.ruleLine) : rule.grid;
  let cells = cellsFor(rule, draft, options.onNotice);
  if (ownGrid) cells = placeOnOwnGrid(cells, ownGrid, draft, options.onNotice);

  const askedGrid = overriddenGrid(options.rule && namesGrid(options.rule) ? rule.grid : ownGrid, options);
  const placedRule = onGrid(rule, askedGrid);
  if (placedRule.grid && askedGrid !== ownGrid) {
    const mayStay = draft.isPlaced || ownGrid || !options.grid;
    const { grid } = placedRule;
    if (!mayStay || !liesOn(cells, grid)) cells = blaming(options.grid ? 'grid' : 'rule', () => centreOn(cells, grid));
  }
  return toPublic({ cells, rule: placedRule, generation, name, author, comments });
}

/** A caller's pattern, ready to run: its states are checked as a file's are, and cells off its grid are left out. */
export function runnable(pattern: Pattern): ParsedPattern {
  const parsed = toParsed(pattern);
  const { cells, rule } = parsed;
  checkStates(cells, rule);
  return rule.grid ? { ...parsed, cells: clipTo(cells, rule.grid) } : parsed;
}
