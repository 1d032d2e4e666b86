// A stage's side of a LifeViewer script: its camera, its clock and its colours.
import type { Camera } from '@lab/life/editor';
import type { Pattern, StateStyle } from '@lab/life/ui/patterns';
import {
  Director,
  type Framing,
  movesCamera,
  type Overrides,
  offsetBetween,
  overridden,
  readScript,
  type Script,
  THEMES,
  type View,
} from '@lab/life/ui/script';
import type { Frame, Pace, Theme } from '../frame';

/** LifeViewer's pace, on which a script's author counts, and the fastest that a player has. */
const FULL_GPS = 60;
/** A longer wait between two frames was spent out of view, and does not count towards a pause. */
const LONGEST_FRAME_SECONDS = 1;

export class Scripting {
  readonly #camera: Camera;
  #director: Director | undefined;
  #script: Script = readScript([]);
  /** The start for which the script was written, until that is edited. */
  #start: Pattern | undefined;
  #hasCamera = false;
  /** The view that was last asked for, and the screen's pixels to one of its own. */
  #last: { view: View; pixelRatio: number } | undefined;
  #time = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  get script(): Script {
    return this.#script;
  }

  /** Whether the camera is moved by the script, or by a framing. */
  get steers(): boolean {
    return this.#hasCamera;
  }

  open(start: Pattern, overrides: Overrides): void {
    this.#script = overridden(readScript(start.comments), overrides);
    this.#director = Director.of(this.#script, start);
    this.#start = start;
    this.#hasCamera = movesCamera(this.#script);
    this.#last = undefined;
  }

  /** Gives the camera and the pace for a script that has none. */
  frameBy(framing: Framing): void {
    if (this.#director) this.#director.framing = framing;
    this.#hasCamera = true;
  }

  releaseCamera(): void {
    this.#hasCamera = false;
  }

  reframe(): void {
    this.#last = undefined;
  }

  cut(): void {
    this.#director?.cut();
  }

  /** The generation to go to in this frame. An edited pattern is no longer stopped, looped or filmed by its script. */
  advance(start: Pattern, generation: bigint, generations: bigint): bigint {
    if (start !== this.#start) [this.#start, this.#hasCamera] = [undefined, false];
    const before = this.#time;
    this.#time = performance.now();
    if (generations === 0n || !this.#timing) return generation + generations;
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (this.#time - before) / 1000);
    return this.#timing.advance(generation, generations, seconds);
  }

  stopsAt(generation: bigint): boolean {
    return this.#timing?.stopsAt(generation) ?? false;
  }

  paceAt(generation: bigint): Pace | undefined {
    if (!this.#timing) return undefined;
    const { to, isPause } = this.#timing.legAt(generation);
    const { framing, script } = this.#timing;
    const isTimed = script.waypoints.length > 1 || movesCamera(script) || (to.gps ?? to.step) !== undefined;
    if (!isTimed) return framing && { framesPerSecond: framing.gps, step: framing.step };
    return { framesPerSecond: isPause ? FULL_GPS : Math.min(FULL_GPS, to.gps ?? FULL_GPS), step: to.step ?? 1n };
  }

  /** Moves the camera as the script's has moved. So whatever the viewer has panned and zoomed is kept. */
  steer(pattern: Pattern, pixelRatio: number): void {
    const camera = this.#camera;
    const view = this.#hasCamera && this.#director?.view(pattern, this.#sizeAt(pixelRatio));
    if (!view) return;
    const last = this.#last;
    const own = last ? offsetBetween(last.view, this.#seen(pixelRatio)) : { x: 0, y: 0 };
    const magnification = last ? camera.cellSize / (last.view.zoom * last.pixelRatio) : 1;
    const wanted = view.zoom * pixelRatio;
    camera.zoom((wanted * magnification) / camera.cellSize);
    camera.centreOn({ ...view.cell, width: 0n, height: 0n });
    camera.pan((view.x + own.x) * camera.cellSize, (view.y + own.y) * camera.cellSize);
    // The camera may have stopped short of the zoom, which was not the viewer's doing.
    this.#last = { view: { ...view, zoom: camera.cellSize / magnification / pixelRatio }, pixelRatio };
  }

  /** What is drawn over the cells. */
  marks(generation: bigint, pixelRatio: number): Pick<Frame, 'grid' | 'labels'> {
    const labels = this.#director?.labels(generation, this.#seen(pixelRatio), this.#sizeAt(pixelRatio));
    return {
      grid: { isShown: this.#script.grid, color: this.#script.colors.grid },
      labels: labels?.map(({ x, y, size, ...rest }) => ({
        ...rest,
        x: x * pixelRatio,
        y: y * pixelRatio,
        size: size * pixelRatio,
      })),
    };
  }

  themeOver(usual: Theme): Theme {
    const { theme: name, colors } = this.#script;
    const named = name && THEMES[name];
    const theme = named ? { ...named, alive: named.color, dying: named.young } : usual;
    const { states, dying = theme.dying, trail = theme.trail } = colors;
    return { background: states.get(0) ?? theme.background, alive: states.get(1) ?? theme.alive, dying, trail };
  }

  recolored(styles: StateStyle[]): StateStyle[] {
    return styles.map((style, state) => ({ ...style, color: this.#script.colors.states.get(state) ?? style.color }));
  }

  get #timing(): Director | undefined {
    return this.#start && this.#director;
  }

  #sizeAt(pixelRatio: number): Camera['size'] {
    return { width: this.#camera.size.width / pixelRatio, height: this.#camera.size.height / pixelRatio };
  }

  /** What the camera shows now. */
  #seen(pixelRatio: number): View {
    const { middle, cellSize } = this.#camera;
    const cell = this.#camera.placeAt(middle);
    const { x, y } = this.#camera.pointOf(cell);
    return { cell, x: (middle.x - x) / cellSize, y: (middle.y - y) / cellSize, zoom: cellSize / pixelRatio };
  }
}
