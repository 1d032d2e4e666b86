import { type Key, plural, type Size } from '@lab/cli-kit';
import type { StateStyle } from '@lab/life/ui/patterns';
import { Timeline, Viewport } from '@lab/life/ui/playback';
import type { LoadedPattern } from '@lab/life-cli/load-pattern';
import { CLOSEST_ZOOM, drawSight, inDots } from './picture';

/** Frames a second at the first speeds. Past the last, each speed doubles the generations in a frame. */
const FRAME_RATES: number[] = [1, 2, 5, 10, 20, 30];
const FIRST_SPEED = 3;
const TOP_SPEED = 200;
const PANS: Record<Key, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export const KEY_HELP: string[] = [
  'space pause  n/b step  +/- speed  g go to  r restart  s save  q quit',
  'arrows pan  i/o zoom  f fit  t follow a ship',
];

function scaleLabel(zoom: number): string {
  return zoom > 16 ? `1:2^${zoom}` : `1:${2 ** Math.max(0, zoom)}`;
}

/** What the player shows, and what each key does to it. */
export class Player {
  readonly timeline: Timeline;
  /** What to call the files that it saves. */
  readonly stem: string;
  isPlaying: boolean = true;
  readonly viewport: Viewport;
  /** Of the picture, in characters. */
  #size: Size;
  #speed: number = FIRST_SPEED;

  constructor({ pattern, stem }: LoadedPattern, size: Size) {
    this.stem = stem;
    this.timeline = new Timeline(pattern);
    this.#size = size;
    this.viewport = new Viewport(inDots(size), CLOSEST_ZOOM);
    this.viewport.fit(pattern);
  }

  resize(size: Size): void {
    this.#size = size;
    this.viewport.size = inDots(size);
  }

  get frameMs(): number {
    return 1000 / FRAME_RATES[Math.min(this.#speed, FRAME_RATES.length - 1)];
  }

  get step(): bigint {
    return 1n << BigInt(Math.max(0, this.#speed - FRAME_RATES.length + 1));
  }

  /** Returns whether the key means anything. */
  press(key: Key): boolean {
    if (Object.hasOwn(PANS, key)) this.#pan(...PANS[key]);
    else if (key === ' ') this.setPlaying(!this.isPlaying);
    else if (key === 'n' || key === 'return' || key === 'b') this.#stepBy(key === 'b' ? -1n : 1n);
    else if (key === '+' || key === '=') this.#speed = Math.min(TOP_SPEED, this.#speed + 1);
    else if (key === '-') this.#speed = Math.max(0, this.#speed - 1);
    else if (key === 'i' || key === 'o') this.viewport.zoomIn(key === 'i' ? 1 : -1);
    else if (key === 'f') this.viewport.fit(this.timeline.pattern);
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
    if (this.viewport.isFollowing) parts.push('following');
    return [...parts, scaleLabel(this.viewport.zoom), rule].join('  ');
  }

  picture(styles?: StateStyle[]): string[] {
    return drawSight(this.viewport.look(this.timeline.pattern), this.viewport.zoom, this.#size, styles);
  }

  /** Moves by an eighth of what is shown. */
  #pan(across: number, down: number): void {
    const { width, height } = this.viewport.area;
    this.viewport.pan(BigInt(across) * (width / 8n + 1n), BigInt(down) * (height / 8n + 1n));
  }

  setPlaying(isPlaying: boolean): void {
    if (this.isPlaying) this.timeline.stop();
    this.isPlaying = isPlaying;
  }

  #stepBy(generations: bigint): void {
    this.setPlaying(false);
    this.timeline.move(generations);
  }
}
