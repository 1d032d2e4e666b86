import { type Key, plural, type Size } from '@lab/cli-kit';
import { type Pattern, parseRule, type Rule } from '@lab/life';
import { Camera } from './camera';
import { Timeline } from './timeline';

/** Frames a second at the first speeds. Past the last, each speed doubles the generations in a frame. */
const FRAME_RATES: number[] = [1, 2, 5, 10, 20, 30];
const FIRST_SPEED = 3;
const TOP_SPEED = 200;
const PANS: Record<Key, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export const KEY_HELP = 'space pause  n/b step  +/- speed  arrows pan  i/o zoom  f fit  r restart  q quit';

/** What the player shows, and what each key does to it. */
export class Player {
  readonly timeline: Timeline;
  isPlaying: boolean = true;
  /** Of the picture, in characters. */
  size: Size;
  readonly #camera: Camera = new Camera();
  readonly #grid: Rule['grid'];
  #speed: number = FIRST_SPEED;

  constructor(pattern: Pattern, size: Size) {
    this.timeline = new Timeline(pattern);
    this.size = size;
    this.#grid = parseRule(pattern.rule).grid;
    this.#fit();
  }

  get frameMs(): number {
    return 1000 / FRAME_RATES[Math.min(this.#speed, FRAME_RATES.length - 1)];
  }

  get step(): bigint {
    return 1n << BigInt(Math.max(0, this.#speed - FRAME_RATES.length + 1));
  }

  /** Returns whether the key means anything. */
  press(key: Key): boolean {
    if (Object.hasOwn(PANS, key)) this.#camera.pan(...PANS[key], this.size);
    else if (key === ' ') this.#setPlaying(!this.isPlaying);
    else if (key === 'n' || key === 'return' || key === 'b') this.#stepBy(key === 'b' ? -1n : 1n);
    else if (key === '+' || key === '=') this.#speed = Math.min(TOP_SPEED, this.#speed + 1);
    else if (key === '-') this.#speed = Math.max(0, this.#speed - 1);
    else if (key === 'i' || key === 'o') this.#camera.zoom(key === 'i' ? 1 : -1);
    else if (key === 'f') this.#fit();
    else if (key === 'r') this.timeline.restart();
    else return false;
    return true;
  }

  status(): string {
    const { generation, cells, rule } = this.timeline.pattern;
    const rate = `${BigInt(Math.round(1000 / this.frameMs)) * this.step}/s`;
    const parts = [
      `Generation ${generation}`,
      plural(cells.population, 'cell'),
      this.isPlaying ? rate : `paused (${rate})`,
    ];
    return [...parts, this.#camera.scale, rule].join('  ');
  }

  picture(): string[] {
    const grid = this.#grid;
    const isWithin = (place: bigint, side: number): boolean =>
      side === 0 || (place >= -(side >> 1) && place < side - (side >> 1));
    return this.#camera.draw(
      this.timeline.pattern.cells,
      this.size,
      (x, y) => grid !== null && isWithin(x, grid.width) && isWithin(y, grid.height),
    );
  }

  #setPlaying(isPlaying: boolean): void {
    if (this.isPlaying) this.timeline.stop();
    this.isPlaying = isPlaying;
  }

  #stepBy(generations: bigint): void {
    this.#setPlaying(false);
    this.timeline.move(generations);
  }

  #fit(): void {
    const [width, height] = [BigInt(this.#grid?.width ?? 0), BigInt(this.#grid?.height ?? 0)];
    const bounds =
      width && height ? { x: -width / 2n, y: -height / 2n, width, height } : this.timeline.pattern.cells.bounds;
    if (bounds) this.#camera.fit(bounds, this.size);
  }
}
