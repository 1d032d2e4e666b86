import { Camera, Editor, type Point } from '@lab/life/editor';
import { classify } from '@lab/life/ui/identify';
import {
  type Bounds,
  listBuiltInPatterns,
  type Orientation,
  type Pattern,
  type PatternData,
  patternFromData,
  patternToData,
  type StateStyle,
  stateStyles,
} from '@lab/life/ui/patterns';
import { transfer } from 'comlink';
import { patternOf, sourceOf } from '../sources';
import { EMPTY, type Source } from '../state';
import { velocityOf } from '../velocity';
import type { Box, Description, Display, Frame, Status, Tool, Velocity } from './frame';
import { Hand } from './hand';
import { Painter, plainStyles, type Trails } from './pixels';

/** The largest that cells are made when a pattern is fitted, in CSS pixels: as a rule, and where it needs room to grow. */
const FITTED_CELL = { usual: 12, growing: 4 };
/** Cells of fewer CSS pixels are too small for trails, and so many that only those in the pattern's box are pictured. */
const SMALL_CELL = 2;
/** On the way to a far generation, the engines get this many times as long as each picture took. */
const WORK_PER_PICTURE = 4;

/** A ship from the library or a search is followed from the start, if its period is no longer than this. */
const LONGEST_PERIOD = 500;

/** What a job is to work on. `chosen` is the selection, or else the generation that is shown. */
export type Subject = 'start' | 'chosen';

/** The pattern on the screen, with its editor and camera. It lives in a worker, and the page asks it for frames. */
export class Stage {
  #opened: { source: Source; start: Pattern } = { source: EMPTY, start: patternOf(EMPTY) };
  #editor = new Editor(this.#opened.start);
  readonly #camera = new Camera({ width: 1, height: 1 });
  #hand = new Hand(this.#editor, this.#camera);
  #display!: Display;
  #painter: Painter | undefined;
  #following: Velocity | 'all' | undefined;
  /** What the last frame showed. */
  #shown: Pattern | undefined;
  /** The start that the page was last told of. */
  #described: Pattern | undefined;
  #pictureMs = 0;
  /** Whether the generation that is on its way was asked for by number. */
  #isLeaping = false;

  /** The page calls this first of all, and again whenever the screen's size or colours change. */
  setDisplay(display: Display): void {
    this.#display = display;
    this.#camera.size = display;
    this.#painter = undefined;
  }

  /** Opens a pattern. A caller that has read it already gives its `data` too. */
  open(source: Source, data?: PatternData, generation?: bigint): void {
    this.#editor = new Editor(data ? patternFromData(data) : patternOf(source));
    const { start } = this.#editor;
    this.goTo(generation ?? start.generation);
    this.#opened = { source, start };
    this.#hand = new Hand(this.#editor, this.#camera);
    this.#shown = undefined;
    this.#described = undefined;
    const kind = source.kind === 'built-in' && listBuiltInPatterns().find(({ name }) => name === start.name)?.kind;
    const grows = kind === 'methuselah' || kind === 'infinite growth' || source.kind === 'searched soup';
    this.#following =
      kind === 'spaceship' || source.kind === 'apgcode'
        ? velocityOf(classify(start, { generations: LONGEST_PERIOD }))
        : undefined;
    this.#camera.fit(start, FITTED_CELL[grows ? 'growing' : 'usual'] * this.#display.pixelRatio);
  }

  /** Moves on by some generations, unless earlier ones are still being worked out, and pictures the result. */
  frame(generations: bigint, spare?: ArrayBuffer): Frame {
    const editor = this.#editor;
    this.#hand.catchUp();
    const before = editor.pattern.generation;
    if (!editor.isBusy) editor.goTo(before + generations);
    editor.work(WORK_PER_PICTURE * this.#pictureMs);

    const started = performance.now();
    this.#follow();
    if (this.#isLeaping && !editor.isBusy) this.#land();
    const frame = this.#picture(this.#trailsAfter(editor.pattern.generation - before, generations > 0n), spare);
    this.#pictureMs = performance.now() - started;
    if (editor.start !== this.#described && !this.#hand.isDragging) {
      frame.description = this.#describe();
      this.#described = editor.start;
    }
    return transfer(frame, [frame.pixels.buffer]);
  }

  subject(which: Subject): PatternData {
    return patternToData(this.#named(which === 'start' ? this.#editor.start : this.#editor.selected));
  }

  /** The cells on the screen. */
  areaInView(): Bounds {
    return this.#camera.area;
  }

  goTo(generation: bigint): void {
    this.#editor.goTo(generation);
    this.#isLeaping = true;
  }

  step(generations: bigint): void {
    this.#editor.goTo(this.#editor.target + generations);
  }

  stop(): void {
    this.#editor.goTo(this.#editor.pattern.generation);
  }

  pan(dx: number, dy: number): void {
    if (this.#following === 'all') this.#following = undefined;
    this.#camera.pan(dx, dy);
  }

  zoom(factor: number, at?: Point): void {
    if (this.#following === 'all' && factor > 1) this.#following = undefined;
    this.#camera.zoom(factor, at);
  }

  fit(): void {
    this.#camera.fit(this.#editor.pattern, FITTED_CELL.usual * this.#display.pixelRatio);
  }

  /** Travels with a ship, keeps all the cells in view, or stands still. */
  follow(what: Velocity | 'all' | undefined): void {
    this.#following = what;
    if (typeof what === 'object') this.#editor.select(null);
  }

  press(point: Point, tool: Tool, pen: number): void {
    this.#hand.press(point, tool, pen);
  }

  drag(point: Point): void {
    this.#hand.drag(point);
  }

  release(): void {
    this.#hand.release();
  }

  abandon(): void {
    this.#hand.abandon();
  }

  arrow(direction: Point, tool: Tool, pen: number, withShift: boolean): void {
    this.#hand.arrow(direction, tool, pen, withShift);
  }

  tap(tool: Tool, pen: number): void {
    this.#hand.tap(tool, pen);
  }

  selectAll(): void {
    this.#editor.select(this.#editor.pattern.cells.bounds);
  }

  deselect(): void {
    this.#editor.select(null);
  }

  turnSelection(orientation: Orientation): void {
    this.#editor.turnSelection(orientation);
  }

  eraseSelection(): void {
    this.#editor.eraseSelection();
  }

  /** Lays a copy of the selected cells to the right of them. */
  duplicateSelection(): void {
    const { selected } = this.#editor;
    const { bounds } = selected.cells;
    if (!bounds) return;
    const { x, y, width, height } = bounds;
    this.#editor.insert(selected, { x: x + width + 2n + width / 2n, y: y + height / 2n });
  }

  /** Lays a pattern in the middle of the screen, selected. Gives what had to be assumed. */
  insert(source: Source, data?: PatternData): string[] {
    const notices: string[] = [];
    const middle = this.#camera.placeAt(this.#camera.middle);
    this.#editor.insert(data ? patternFromData(data) : patternOf(source), middle, {
      onNotice: (notice) => notices.push(notice),
    });
    return notices;
  }

  /** Gives what had to be assumed. */
  setRule(rule: string, ruleFiles: Map<string, Uint8Array>): string[] {
    const notices: string[] = [];
    const { grid } = this.#editor.rule;
    this.#editor.setRule(rule, {
      findRuleFile: (name) => ruleFiles.get(name),
      onNotice: (notice) => notices.push(notice),
    });
    if (JSON.stringify(grid) !== JSON.stringify(this.#editor.rule.grid)) this.fit();
    return notices;
  }

  setGrid(grid: Parameters<Editor['setGrid']>[0]): void {
    this.#editor.setGrid(grid);
    this.fit();
  }

  undo(): void {
    this.#editor.undo();
  }

  redo(): void {
    this.#editor.redo();
  }

  get #isFar(): boolean {
    return this.#camera.cellSize < SMALL_CELL * this.#display.pixelRatio;
  }

  get #fileName(): string | undefined {
    const { source } = this.#opened;
    return source.kind === 'text' || source.kind === 'too large' ? source.name : undefined;
  }

  /** A file keeps its name when it is edited, but the name of a built-in pattern or a soup stands for its cells. */
  #named(pattern: Pattern): Pattern {
    const keepsName = this.#editor.start === this.#opened.start || this.#fileName !== undefined;
    return keepsName ? pattern : { ...pattern, name: undefined };
  }

  #describe(): Description {
    const { start } = this.#editor;
    const { name, grid } = this.#editor.rule;
    const { source } = this.#opened;
    return {
      source: start === this.#opened.start ? source : sourceOf(this.#named(start), this.#fileName),
      author: start.author,
      comments: start.comments,
      rule: name,
      grid,
      states: this.#styles(),
      population: start.cells.population,
    };
  }

  #styles(): StateStyle[] {
    const { start } = this.#editor;
    return stateStyles(start) ?? plainStyles(this.#editor.rule.states, this.#display.theme);
  }

  #follow(): void {
    const { pattern } = this.#editor;
    const following = this.#following;
    if (!following) return;
    // A ship on a bounded grid jumps from one edge to another, so there the whole grid is kept in view.
    if (following !== 'all' && !this.#editor.rule.grid) {
      this.#camera.travel(following, pattern.generation - (this.#shown ?? this.#editor.start).generation);
    } else if (pattern.cells.bounds && !this.#camera.shows(pattern.cells.bounds)) {
      this.#camera.fit(pattern, this.#camera.cellSize);
    }
  }

  /** A leap does not end on an empty screen because the cells have flown. */
  #land(): void {
    this.#isLeaping = false;
    const { pattern } = this.#editor;
    if (!pattern.cells.bounds) return;
    const { left, top, right, bottom } = this.#boxOf(pattern.cells.bounds);
    const { width, height } = this.#display;
    if (right <= 0 || bottom <= 0 || left >= width || top >= height) this.#camera.fit(pattern, this.#camera.cellSize);
  }

  #boxOf({ x, y, width, height }: Bounds): Box {
    const { x: left, y: top } = this.#camera.pointOf({ x, y });
    const { x: right, y: bottom } = this.#camera.pointOf({ x: x + width, y: y + height });
    return { left, top, right, bottom };
  }

  /** Trails show how single cells move, so there are none from afar, nor after an edit or a leap. */
  #trailsAfter(advance: bigint, isPlaying: boolean): Trails {
    if (!this.#display.showsTrails || this.#isFar) return 'none';
    if (advance === 1n || (advance > 0n && isPlaying)) return 'grown';
    return this.#editor.pattern === this.#shown ? 'kept' : 'none';
  }

  #picture(trails: Trails, spare: ArrayBuffer | undefined): Frame {
    const { pattern, start, selection } = this.#editor;
    if (start.rule !== this.#shown?.rule || start.ruleFile?.text !== this.#shown.ruleFile?.text)
      this.#painter = undefined;
    this.#painter ??= new Painter(this.#styles(), this.#display.theme.trail);
    this.#shown = pattern;

    const sight = this.#camera.look(pattern, (this.#isFar && pattern.cells.bounds) || undefined);
    const status = this.#status();
    return {
      pixels: this.#painter.paint(sight, trails, spare),
      columns: sight.columns,
      rows: sight.rows,
      background: this.#painter.background,
      corner: sight.corner,
      side: sight.side,
      board: sight.board && this.#boxOf(sight.board),
      selection: selection && this.#boxOf(selection),
      cursor: status.cursor && this.#boxOf({ ...status.cursor, width: 1n, height: 1n }),
      status,
    };
  }

  #status(): Status {
    const { pattern, start, target, selection, canUndo, canRedo } = this.#editor;
    return {
      generation: pattern.generation,
      population: pattern.cells.population,
      first: start.generation,
      target,
      selection,
      cursor: this.#hand.cursor,
      canUndo,
      canRedo,
      isFollowing: this.#following !== undefined,
    };
  }
}
