import { checkArgument, checkInteger, checkString, ValueError } from '@lab/core';
import { conform, oneOf } from '@lab/core/options';
import { combine } from '../algebra/combine';
import { ORIENTATIONS, type Orientation } from '../algebra/orientation';
import type { Bounds } from '../cells/bounds';
import { type Area, areaBounds } from '../cells/cells';
import { sameCells } from '../cells/compare';
import { crop } from '../cells/crop';
import type { Grid } from '../grids/grid';
import { clipTo } from '../grids/placing';
import { greatest } from '../numbers';
import { type Pattern, toParsed, toPublic } from '../pattern/pattern';
import { checkPatternOptions, type PatternOptions, runnable } from '../pattern/settle';
import { cellsAlong, type Place } from '../playback/places';
import { Timeline } from '../playback/timeline';
import type { Rule } from '../rules/rule';
import { withGrid, withRule } from './change-rule';
import { type Floating, keptOn, lift, moved, putDown, turned } from './floating';
import { History } from './history';

/** All that an undo brings back. */
interface Position {
  /** The pattern as it was opened or last edited. Time goes back no further. */
  readonly start: Pattern;
  /** The generation of it that is shown. */
  readonly pattern: Pattern;
  readonly selection: Bounds | null;
  /** Given once the selection has been moved or turned, and until the time or the selection changes. */
  readonly floating?: Floating;
}

/** A pattern that is being played and edited, with undo. An edit makes the generation that is shown the new start. */
export class Editor {
  #position: Position;
  readonly #history: History<Position> = new History();
  #target: bigint;
  /** Made when time first moves, since most edits are followed by another. It may begin later than the start. */
  #timeline: Timeline | undefined;
  #gesture: 'none' | 'begun' | 'recorded' = 'none';

  constructor(pattern: Pattern) {
    const start = toPublic(runnable(pattern));
    this.#position = { start, pattern: start, selection: null };
    this.#target = start.generation;
  }

  /** The pattern as it was opened or last edited. */
  get start(): Pattern {
    return this.#position.start;
  }

  /** The generation that has been reached. */
  get pattern(): Pattern {
    return this.#position.pattern;
  }

  /** The pattern's rule. Its `name` is its text without the grid. */
  get rule(): Rule & { readonly name: string } {
    const { text, name, states, grid } = toParsed(this.pattern).rule;
    return { text, name, states, grid };
  }

  get selection(): Bounds | null {
    return this.#position.selection;
  }

  /** The selected cells as a pattern with no name, or all of the pattern if nothing is selected. */
  get selected(): Pattern {
    const { pattern, selection, floating } = this.#position;
    if (!selection) return pattern;
    const cells = floating?.cells ?? crop(pattern.cells, selection);
    return { ...pattern, cells, name: undefined, author: undefined, comments: [] };
  }

  /** The generation that `work` is making for. */
  get target(): bigint {
    return this.#target;
  }

  get isBusy(): boolean {
    return this.#target !== this.pattern.generation;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Sets the target, or the start if that is later. Going to the generation that is shown stops a long run. */
  goTo(generation: number | bigint): void {
    checkInteger('the generation', generation);
    this.#target = greatest(this.start.generation, BigInt(generation));
  }

  /** Gets nearer the target, until it is reached or about this much time has passed. Any selection ends, as cells move out of it. */
  work(milliseconds: number = 0): void {
    if (!this.isBusy) return;
    if (!this.#timeline || this.#target < this.#timeline.start.generation) {
      this.#timeline = new Timeline(this.#target < this.pattern.generation ? this.start : this.pattern);
    }
    const timeline = this.#timeline;
    timeline.goTo(this.#target);
    timeline.work(milliseconds);
    this.#position = { start: this.start, pattern: timeline.pattern, selection: null };
  }

  /** The edits from here to `endGesture`, such as those of one drag, are undone as one. */
  beginGesture(): void {
    this.#gesture = 'begun';
  }

  endGesture(): void {
    this.#gesture = 'none';
  }

  /** Gives a state to the cells on straight lines from each place to the next. State 0 erases. */
  draw(path: readonly Place[], state: number): void {
    const { states, name, grid } = this.rule;
    checkArgument(Array.isArray(path) && path.length > 0, 'the path', 'a list of one place or more', path);
    checkInteger('the state', state, 0);
    if (state >= states) throw new ValueError(`the rule ${name} has no state ${state}`);
    const line = cellsAlong(path, state || 1);
    const onGrid = grid ? clipTo(line, grid) : line;
    const cells = combine(this.pattern.cells, onGrid, state ? 'add' : 'remove');
    if (!sameCells(cells, this.pattern.cells)) this.#edit({ ...this.pattern, cells }, this.selection);
  }

  /** Selects a rectangle, or nothing. Cells that were moved stay where they are. */
  select(area: Area | null): void {
    this.#position = { start: this.start, pattern: this.pattern, selection: area && areaBounds(area) };
  }

  /** Moves the selected cells, which stop at the edge of a bounded grid. The cells that they pass over are kept. */
  moveSelection(dx: number | bigint, dy: number | bigint): void {
    checkInteger('dx', dx);
    checkInteger('dy', dy);
    const floating = this.#lifted();
    if (floating) this.#float(moved(floating, BigInt(dx), BigInt(dy)));
  }

  /** Turns or mirrors the selected cells about the middle of the selection. */
  turnSelection(orientation: Orientation): void {
    conform('the orientation', oneOf(ORIENTATIONS), orientation);
    const floating = this.#lifted();
    if (floating) this.#float(turned(floating, orientation));
  }

  /** The selection ends with its cells. */
  eraseSelection(): void {
    const floating = this.#lifted();
    if (floating?.cells.bounds) this.#edit({ ...this.pattern, cells: floating.under }, null);
  }

  /** Lays the cells of another pattern around a place, selected and ready to be moved. They take this pattern's rule. */
  insert(other: Pattern, middle: Place, options: Pick<PatternOptions, 'onNotice'> = {}): void {
    const findRuleFile = (): string | undefined => this.pattern.ruleFile?.text;
    const { cells } = withRule(other, `${this.rule.name}:P`, { onNotice: options.onNotice, findRuleFile });
    const area = cells.bounds;
    if (!area) throw new ValueError('the pattern has no cells to add');
    const floating = { area, cells, under: this.pattern.cells };
    this.#float(moved(floating, middle.x - area.x - area.width / 2n, middle.y - area.y - area.height / 2n));
  }

  /** The grid stays unless the rule names one. States that the new rule lacks become state 1, with a notice. */
  setRule(rule: string, options: Pick<PatternOptions, 'onNotice' | 'findRuleFile'> = {}): void {
    checkString('the rule', rule);
    if (rule.trim() === '') throw new ValueError('the rule is empty; Life is B3/S23');
    checkPatternOptions(options);
    this.#edit(withRule(this.pattern, rule, { onNotice: options.onNotice, findRuleFile: options.findRuleFile }), null);
  }

  /** Null is the infinite plane. Cells that do not lie on the new grid are moved to its middle, if they fit. */
  setGrid(grid: Pick<Grid, 'topology' | 'width' | 'height'> | null): void {
    this.#edit(withGrid(this.pattern, grid), null);
  }

  undo(): void {
    this.#restore(this.#history.undo(this.#position));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.#position));
  }

  #lifted(): Floating | undefined {
    const { pattern, selection, floating } = this.#position;
    return floating ?? (selection ? lift(pattern.cells, selection) : undefined);
  }

  #float(wanted: Floating): void {
    const floating = keptOn(this.rule.grid, wanted);
    this.#edit({ ...this.pattern, cells: putDown(floating) }, floating.area, floating);
  }

  #edit(pattern: Pattern, selection: Bounds | null, floating?: Floating): void {
    if (this.#gesture !== 'recorded') this.#history.record(this.#position);
    if (this.#gesture === 'begun') this.#gesture = 'recorded';
    this.#enter({ start: pattern, pattern, selection, floating });
  }

  #restore(position: Position | undefined): void {
    if (!position) return;
    if (this.#gesture === 'recorded') this.#gesture = 'begun';
    this.#enter(position);
  }

  #enter(position: Position): void {
    this.#position = position;
    this.#target = position.pattern.generation;
    this.#timeline = undefined;
  }
}
