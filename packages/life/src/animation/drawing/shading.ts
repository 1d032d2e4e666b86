// The colours of a picture that is zoomed out. Each square gets the tone that prevails in it, paler the fewer its cells.
import type { Bounds } from '../../cells/bounds';
import type { Cells } from '../../cells/cells';
import { type Kinds, prevailingKinds } from '../../cells/density';
import type { Colors } from './colors';

/** The full shade starts at this rank among the squares that hold cells, so a few dense spots do not pale the rest. */
const FULL_RANK = 0.85;
/** If no more than this share of the squares hold cells, they are drawn bolder, or the picture would look blank. */
const SPARSE_SHARE = 0.005;

/** Cells, and the part of them that the camera sees. */
export interface Glimpse {
  cells: Cells;
  area: Bounds;
}

/** Most squares are empty, so they are passed over four at a time. */
function nextOccupied(squares: Int32Array, from: number): number {
  let at = from;
  while (at + 4 <= squares.length && (squares[at] | squares[at + 1] | squares[at + 2] | squares[at + 3]) === 0) at += 4;
  while (at < squares.length && squares[at] === 0) at++;
  return at;
}

/** Spreads each square that holds cells over the empty ones to its right and below it. */
function embolden(indexes: Uint8Array, columns: number): void {
  for (let at = indexes.length - 1; at >= 0; at--) {
    if (indexes[at] === 0) continue;
    const right = (at + 1) % columns === 0 ? at : at + 1;
    for (const next of [right, at + columns, right + columns]) if (indexes[next] === 0) indexes[next] = indexes[at];
  }
}

/** The shades at one scale. They are fixed by a few glimpses, so that they do not flicker from frame to frame. */
export class Shading {
  readonly #colors: Colors;
  readonly #scale: number;
  /** The share of live cells that gets the full shade. */
  readonly #full: number;
  readonly #isSparse: boolean;
  readonly #kinds: Kinds;

  constructor(colors: Colors, scale: number, glimpses: Glimpse[]) {
    this.#colors = colors;
    this.#scale = scale;
    const densities = glimpses.map(({ cells, area }) => cells.density(area, scale));
    const ranked = densities.map((shares) => shares.filter(Boolean).sort());
    this.#isSparse = ranked.every(({ length }, index) => length <= SPARSE_SHARE * densities[index].length);
    this.#full = Math.max(1e-30, ...ranked.map((shares) => shares[Math.floor(shares.length * FULL_RANK)] ?? 0));

    // A rare tone counts for more, or the signals in a wire and the live cells among dying ones would never show.
    this.#kinds = { kindOf: colors.toneOf, weights: new Float64Array(colors.tones + 1).fill(1) };
    const squares = new Float64Array(colors.tones + 1);
    for (const glimpse of colors.tones > 1 ? glimpses : []) for (const tone of this.#tones(glimpse)) squares[tone]++;
    const commonest = Math.max(1, ...squares.subarray(1));
    this.#kinds.weights = squares.map((count) => Math.min(scale, Math.sqrt(commonest / Math.max(1, count))));
  }

  /** A palette index for each square. */
  draw(glimpse: Glimpse): Uint8Array {
    const { tones, shades } = this.#colors;
    const shares = glimpse.cells.density(glimpse.area, this.#scale);
    const prevailing = tones > 1 ? this.#tones(glimpse) : undefined;
    const indexes = new Uint8Array(shares.length);
    const perShade = shades / this.#full;
    const bits = new Int32Array(shares.buffer, shares.byteOffset, shares.length);
    for (let at = nextOccupied(bits, 0); at < bits.length; at = nextOccupied(bits, at + 1)) {
      indexes[at] = (Math.min(shades, Math.ceil(shares[at] * perShade)) - 1) * tones + (prevailing?.[at] || 1);
    }
    if (this.#isSparse) embolden(indexes, Number(glimpse.area.width / BigInt(this.#scale)));
    return indexes;
  }

  #tones({ cells, area }: Glimpse): Uint8Array {
    const [columns, rows] = [area.width, area.height].map((side) => Number(side / BigInt(this.#scale)));
    return prevailingKinds(cells.tree, area, this.#scale, columns, rows, this.#kinds);
  }
}
