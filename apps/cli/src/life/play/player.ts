import { type Key, plural, type Size } from '@lab/cli-kit';
import { Camera, type Pace, paceOf, SPEEDS } from '@lab/life/editor';
import type { StateStyle } from '@lab/life/ui/patterns';
import { Timeline } from '@lab/life/ui/playback';
import type { LoadedPattern } from '@lab/life-cli/load-pattern';
import { drawSight, inDots, WIDE_CELL } from './picture';

const FRAMES_PER_SECOND = 30;
const PANS: Record<Key, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export const KEY_HELP: string[] = [
  'space pause  n/b step  +/- speed  g go to  r restart  s save  q quit',
  'arrows pan  i/o zoom  f fit  t follow a ship',
];

function scaleLabel(cellSize: number): string {
  const doublings = Math.max(0, -Math.log2(cellSize));
  return doublings > 16 ? `1:2^${doublings}` : `1:${2 ** doublings}`;
}

/** What the player shows, and what each key does to it. */
export class Player {
  readonly timeline: Timeline;
  /** What to call the files that it saves. */
  readonly stem: string;
  isPlaying: boolean = true;
  readonly camera: Camera;
  /** Of the picture, in characters. */
  #size: Size;
  #speed: number = SPEEDS.watchable;

  constructor({ pattern, stem }: LoadedPattern, size: Size) {
    this.stem = stem;
    this.timeline = new Timeline(pattern);
    this.#size = size;
    this.camera = new Camera(inDots(size), { largestCell: WIDE_CELL, doubles: true });
    this.camera.fit(pattern);
  }

  resize(size: Size): void {
    this.#size = size;
    this.camera.size = inDots(size);
  }

  get pace(): Pace {
    return paceOf(this.#speed, FRAMES_PER_SECOND);
  }

  /** Returns whether the key means anything. */
  press(key: Key): boolean {
    if (Object.hasOwn(PANS, key)) this.#pan(...PANS[key]);
    else if (key === ' ') this.setPlaying(!this.isPlaying);
    else if (key === 'n' || key === 'return' || key === 'b') this.#stepBy(key === 'b' ? -1n : 1n);
    else if (key === '+' || key === '=') this.#speed = Math.min(SPEEDS.fastest, this.#speed + 1);
    else if (key === '-') this.#speed = Math.max(0, this.#speed - 1);
    else if (key === 'i' || key === 'o') this.camera.zoom(key === 'i' ? 2 : 0.5);
    else if (key === 'f') this.camera.fit(this.timeline.pattern);
    else if (key === 'r') this.timeline.restart();
    else return false;
    return true;
  }

  status(): string {
    const { generation, cells, rule } = this.timeline.pattern;
    const rate = `${BigInt(this.pace.framesPerSecond) * this.pace.step}/s`;
    const parts = [
      `Generation ${generation}`,
      plural(cells.population, 'cell'),
      this.isPlaying ? rate : `paused (${rate})`,
    ];
    if (this.camera.isFollowing) parts.push('following');
    return [...parts, scaleLabel(this.camera.cellSize), rule].join('  ');
  }

  picture(styles?: StateStyle[]): string[] {
    return drawSight(this.camera.look(this.timeline.pattern), this.#size, styles);
  }

  /** Moves by an eighth of what is shown, in whole cells. */
  #pan(across: number, down: number): void {
    const eighth = (dots: number): number => WIDE_CELL * Math.ceil(dots / 8 / WIDE_CELL);
    this.camera.pan(across * eighth(this.camera.size.width), down * eighth(this.camera.size.height));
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
