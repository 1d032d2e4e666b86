// From what the camera sees to coloured pixels, one for each square.

import type { CameraSight } from '@lab/life/editor';
import type { StateStyle } from '@lab/life/ui/patterns';
import { colord } from 'colord';
import type { Theme } from '../frame';

/** A trail lasts this many frames. */
const TRAIL_FRAMES = 48;
/** How strong a fresh trail is, and a block with one live cell in it, beside a live cell. */
const FRESHEST_TRAIL = 0.32;
const FAINTEST_BLOCK = 0.45;
const BLOCK_SHADES = 255;
/** A buffer is made this much larger than needed, since a pattern's picture often grows. */
const GROWTH = 1.25;

/** What becomes of the trails in a frame. */
export type Trails = 'none' | 'kept' | 'grown';

function channelsOf(color: string): number[] {
  const { r, g, b } = colord(color).toRgb();
  return [r, g, b];
}

/** The colour that lies `share` of the way from one to another. */
function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const [r, g, b] = channelsOf(from).map((start, index) => start + (ends[index] - start) * share);
  return colord({ r, g, b }).toHex();
}

/** Colours as the words of an `ImageData`. */
function packed(colors: string[]): Uint32Array {
  return new Uint32Array(Uint8Array.from(colors.flatMap((color) => [...channelsOf(color), 255])).buffer);
}

function lookUp(squares: Uint8Array, colors: Uint32Array, pixels: Uint32Array): void {
  for (let index = 0; index < squares.length; index++) pixels[index] = colors[squares[index]];
}

/** The look of a rule that has none of its own: its cells are dead, alive, or ever nearer to dead. */
export function plainStyles(states: number, { background, alive, dying }: Theme): StateStyle[] {
  const fading = Array.from({ length: states - 2 }, (_, age) => ({
    name: 'dying',
    color: mix(dying, background, 0.15 + (0.7 * age) / (states - 2)),
  }));
  return [{ name: 'dead', color: background }, { name: 'alive', color: alive }, ...fading];
}

/** Colours sights, and remembers where cells have lately died so as to show their trails. */
export class Painter {
  readonly background: string;
  readonly isDark: boolean;
  readonly #stateColors: Uint32Array;
  readonly #blockColors: Uint32Array;
  readonly #trailColors: Uint32Array;
  /** For each square of the last sight, for how many more frames its trail shows. */
  #trails: { sight: CameraSight; frames: Uint8Array } | undefined;

  constructor(styles: StateStyle[], trail: string) {
    const [{ color: background }, { color: alive }] = styles;
    const shades = (count: number, shade: (share: number) => string): Uint32Array =>
      packed([background, ...Array.from({ length: count }, (_, index) => shade((index + 1) / count))]);
    this.background = background;
    this.isDark = colord(background).isDark();
    this.#stateColors = packed(styles.map(({ color }) => color));
    this.#blockColors = shades(BLOCK_SHADES, (share) =>
      mix(background, alive, FAINTEST_BLOCK + (1 - FAINTEST_BLOCK) * share),
    );
    this.#trailColors = shades(TRAIL_FRAMES, (share) => mix(background, trail, FRESHEST_TRAIL * share ** 1.5));
  }

  /** The pixels go into the spare buffer if it is large enough, since a new one takes as long as filling it. */
  paint(sight: CameraSight, trails: Trails, spare: ArrayBuffer | undefined): Uint8ClampedArray<ArrayBuffer> {
    const { squares } = sight;
    const bytes = 4 * squares.length;
    const buffer = spare && spare.byteLength >= bytes ? spare : new ArrayBuffer(4 * Math.ceil(GROWTH * squares.length));
    const pixels = new Uint32Array(buffer, 0, squares.length);
    lookUp(squares, sight.block === 1 ? this.#stateColors : this.#blockColors, pixels);
    this.#trails = trails === 'none' ? undefined : { sight, frames: this.#trailsUnder(sight) };
    if (this.#trails) this.#addTrails(pixels, squares, this.#trails.frames, trails === 'grown' ? 1 : 0);
    return new Uint8ClampedArray(buffer, 0, bytes);
  }

  #addTrails(pixels: Uint32Array, squares: Uint8Array, frames: Uint8Array, ageing: number): void {
    const colors = this.#trailColors;
    for (let index = 0; index < pixels.length; index++) {
      if (squares[index] > 0) frames[index] = TRAIL_FRAMES;
      else if (frames[index] > 0) {
        frames[index] -= ageing;
        pixels[index] = colors[frames[index]];
      }
    }
  }

  /** The last trails, moved to where they lie in a new sight. */
  #trailsUnder({ area, columns, rows }: CameraSight): Uint8Array {
    const frames = new Uint8Array(columns * rows);
    if (!this.#trails) return frames;
    const old = this.#trails.sight;
    const left = Number(old.area.x - area.x);
    const top = Number(old.area.y - area.y);
    const [from, to] = [Math.max(0, left), Math.min(columns, left + old.columns)];
    for (let row = Math.max(0, top); row < Math.min(rows, top + old.rows) && from < to; row++) {
      const start = (row - top) * old.columns - left;
      frames.set(this.#trails.frames.subarray(start + from, start + to), row * columns + from);
    }
    return frames;
  }
}
