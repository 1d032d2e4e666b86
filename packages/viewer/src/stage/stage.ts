import { LabError } from '@lab/core';
import { flag, optionsParser, vastNumber, wholeNumber } from '@lab/core/options';
import type { Bounds, PatternData } from '@lab/life';
import { Camera } from '@lab/life/editor';
import {
  type Pattern,
  parsePattern,
  parseRule,
  patternFromData,
  patternToData,
  type StateStyle,
  stateStyles,
} from '@lab/life/ui/patterns';
import { Timeline } from '@lab/life/ui/playback';
import type { Overrides } from '@lab/life/ui/script';
import { transfer } from 'comlink';
import { type Box, type Display, type Frame, LIGHT, type Point, type Theme } from '../frame';
import { Follower } from './follower';
import { Painter, plainStyles, type Trails } from './painter';
import { Scripting } from './scripting';

/** The largest that cells are made when a pattern is fitted, in CSS pixels. */
const FITTED_CELL = 12;
/** Cells of fewer CSS pixels are too small for trails, and so many that only those in the pattern's box are pictured. */
const SMALL_CELL = 2;
/** On the way to a far generation, the engines get this many times as long as each picture took. */
const WORK_PER_PICTURE = 4;

/** How a pattern is first shown. */
export interface OpenOptions {
  /** The generation to set out for. */
  generation?: number | bigint;
  /** The largest that its cells are made, in CSS pixels. It is 12 unless it is given. */
  largestCell?: number;
  /** Whether to travel with the pattern if it proves to be a ship. */
  follow?: boolean;
}

/** What a pattern's LifeViewer script asks of the page that shows it. */
export interface Directions {
  /** In CSS pixels. */
  width?: number;
  height?: number;
  autostart?: boolean;
  /** Names the commands that were passed over. */
  notice?: string;
}

const parseOpenOptions = optionsParser<OpenOptions>({
  generation: vastNumber(-Infinity),
  largestCell: wholeNumber(1),
  follow: flag,
});

/** A pattern's way through time, as a `Timeline` and an `Editor` both keep it. */
type Reel = Pick<Timeline, 'start' | 'pattern' | 'target' | 'isBusy' | 'goTo' | 'work'>;

/** A pattern with its camera and painter, of which a `Player` asks frames. It needs no DOM, so it can live in a worker. */
export class Stage {
  /** @internal */
  protected readonly camera: Camera = new Camera({ width: 300, height: 150 });
  /** @internal */
  protected readonly follower: Follower = new Follower(this.camera);
  /** @internal */
  protected readonly scripting: Scripting = new Scripting(this.camera);
  #reel: Reel | undefined;
  #display: Display = { ...this.camera.size, pixelRatio: 1, theme: LIGHT, showsTrails: true };
  #painter: Painter | undefined;
  /** What the last frame showed. */
  #shown: Pattern | undefined;
  #pictureMs = 0;
  /** Whether the generation that is on its way was asked for by number. */
  #isLeaping = false;

  /** Sets the screen's size and colours. */
  setDisplay(display: Display): void {
    this.#display = display;
    this.camera.size = display;
    this.#painter = undefined;
  }

  /** Opens the text of a pattern's file, or its plain data, and fits it or follows its script. If it is refused, the former stays. */
  open(pattern: string | PatternData, options: OpenOptions = {}): void {
    this.show(typeof pattern === 'string' ? parsePattern(pattern) : patternFromData(pattern), options);
  }

  /** @internal */
  protected show(pattern: Pattern, options: OpenOptions, overrides: Overrides = {}): void {
    const { generation, largestCell = FITTED_CELL, follow } = parseOpenOptions(options);
    this.#reel = this.reelOf(pattern);
    const { start } = this.#reel;
    this.#shown = undefined;
    this.scripting.open(start, overrides);
    this.goTo(BigInt(generation ?? start.generation));
    this.follower.stop();
    this.camera.fit(start, largestCell * this.#display.pixelRatio);
    if (follow && !this.scripting.steers) this.follower.begin(start, start);
  }

  /** What the pattern's script leaves to the page. The stage follows the rest of it. */
  directions(): Directions {
    const { width, height, autostart, notice } = this.scripting.script;
    return { width, height, autostart, notice };
  }

  /**
   * Moves on by some generations, unless earlier ones are still being worked out, and pictures the result. The pixels
   * go into the spare buffer if it is large enough.
   */
  frame(generations: bigint = 0n, spare?: ArrayBuffer): Frame {
    const reel = this.opened;
    let before = reel.pattern.generation;
    let news: Pick<Frame, 'notice' | 'failure' | 'stops'>;
    try {
      this.catchUp();
      before = reel.pattern.generation;
      const isMoving = !reel.isBusy && generations > 0n;
      const next = this.scripting.advance(reel.start, before, isMoving ? generations : 0n);
      if (isMoving) reel.goTo(next);
      if (reel.isBusy) this.follower.reconsider(reel.pattern, reel.start);
      news = { notice: this.follower.work(), stops: isMoving && this.scripting.stopsAt(next) };
      reel.work(WORK_PER_PICTURE * this.#pictureMs);
    } catch (error) {
      this.stop();
      news = { failure: (error as Error).message };
    }

    const started = performance.now();
    this.camera.keepUp(reel.pattern);
    if (this.follower.status !== 'off') this.scripting.releaseCamera();
    this.scripting.steer(reel.pattern, this.#display.pixelRatio);
    if (this.#isLeaping && !reel.isBusy) this.#land();
    const frame = this.#picture(this.#trailsAfter(reel.pattern.generation - before, generations > 0n), spare);
    this.#pictureMs = performance.now() - started;
    return transfer(Object.assign(frame, news), [frame.pixels.buffer]);
  }

  /** The generation that has been reached, as plain data. */
  pattern(): PatternData {
    return patternToData(this.opened.pattern);
  }

  /** The cells on the screen. */
  areaInView(): Bounds {
    return this.camera.area;
  }

  /** Sets out for a generation. If the cells have flown off the screen by then, the camera finds them. */
  goTo(generation: bigint): void {
    this.opened.goTo(generation);
    this.#isLeaping = true;
    this.scripting.cut();
  }

  /** Moves the generation that it is making for, forward or back. */
  step(generations: bigint): void {
    this.opened.goTo(this.opened.target + generations);
  }

  /** Stays at the generation that has been reached. */
  stop(): void {
    this.#reel?.goTo(this.#reel.pattern.generation);
  }

  /** Moves the camera right and down by this many pixels. */
  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
  }

  /** Makes cells this many times as large. What is shown at the point, or else in the middle, stays there. */
  zoom(factor: number, at?: Point): void {
    this.camera.zoom(factor, at);
  }

  /** Shows the whole pattern. */
  fit(): void {
    this.camera.fit(this.opened.pattern, FITTED_CELL * this.#display.pixelRatio);
  }

  /** Puts the camera back where the script has it, or else shows the whole pattern. */
  reframe(): void {
    if (this.scripting.steers) this.scripting.reframe();
    else this.fit();
  }

  /** Keeps all the cells in view, and travels with them if they prove to be a ship. */
  follow(): void {
    this.follower.beginWithAll(this.opened.pattern, this.opened.start);
  }

  /** Lets the camera stand still. */
  stopFollowing(): void {
    this.follower.stop();
  }

  /** @internal */
  protected reelOf(pattern: Pattern): Reel {
    return new Timeline(pattern);
  }

  /** @internal Makes the changes that were put off until the next frame. */
  protected catchUp(): void {}

  /** @internal How each state is shown, from state 0 up. */
  protected styles(): StateStyle[] {
    const { start } = this.opened;
    const { states } = parseRule(start.rule, { findRuleFile: () => start.ruleFile?.text });
    return this.scripting.recolored(stateStyles(start) ?? plainStyles(states, this.#theme));
  }

  /** @internal */
  protected boxOf({ x, y, width, height }: Bounds): Box {
    const { x: left, y: top } = this.camera.pointOf({ x, y });
    const { x: right, y: bottom } = this.camera.pointOf({ x: x + width, y: y + height });
    return { left, top, right, bottom };
  }

  /** @internal */
  protected get opened(): Reel {
    if (!this.#reel) throw new LabError('no-pattern', 'no pattern is open');
    return this.#reel;
  }

  get #theme(): Theme {
    return this.scripting.themeOver(this.#display.theme);
  }

  get #isFar(): boolean {
    return this.camera.cellSize < SMALL_CELL * this.#display.pixelRatio;
  }

  /** A leap does not end on an empty screen because the cells have flown. */
  #land(): void {
    this.#isLeaping = false;
    const { pattern } = this.opened;
    if (!pattern.cells.bounds || this.scripting.steers) return;
    const { left, top, right, bottom } = this.boxOf(pattern.cells.bounds);
    const { width, height } = this.#display;
    if (right <= 0 || bottom <= 0 || left >= width || top >= height) this.camera.fit(pattern, this.camera.cellSize);
  }

  /** Trails show how single cells move, so there are none from afar, nor after an edit or a leap. */
  #trailsAfter(advance: bigint, isPlaying: boolean): Trails {
    if (!this.#display.showsTrails || this.#isFar) return 'none';
    if (advance === 1n || (advance > 0n && isPlaying)) return 'grown';
    return this.opened.pattern === this.#shown ? 'kept' : 'none';
  }

  #picture(trails: Trails, spare: ArrayBuffer | undefined): Frame {
    const { pattern, start, target } = this.opened;
    const hasSameRule = start.rule === this.#shown?.rule && start.ruleFile?.text === this.#shown.ruleFile?.text;
    if (!this.#painter || !hasSameRule) this.#painter = new Painter(this.styles(), this.#theme.trail);
    this.#shown = pattern;

    const sight = this.camera.look(pattern, (this.#isFar && pattern.cells.bounds) || undefined);
    return {
      pixels: this.#painter.paint(sight, trails, spare),
      columns: sight.columns,
      rows: sight.rows,
      background: this.#painter.background,
      isDark: this.#painter.isDark,
      corner: sight.corner,
      side: sight.side,
      board: sight.board && this.boxOf(sight.board),
      ...this.scripting.marks(pattern.generation, this.#display.pixelRatio),
      status: {
        generation: pattern.generation,
        population: pattern.cells.population,
        first: start.generation,
        target,
        following: this.follower.status,
        pace: this.scripting.paceAt(pattern.generation),
      },
    };
  }
}
