import { colorOf, endOf, type Picture } from '../runs';
import { CodeWriter } from './code-writer';

const MAX_CODES = 4096;
/** A full table is judged after each stretch of this many codes. */
const STRETCH = 1024;
/** A full table is stale once its codes cover less than this share of the pixels that they have covered on average. */
const STALE_SHARE = 0.3;
/** A chain is packed as `(start << LENGTH_BITS) | length`. */
const LENGTH_BITS = 12;
const LENGTH_MASK = 4095;

/**
 * GIF's variant of LZW, a run at a time.
 *
 * LZW keeps a table of strings of pixels, each with a code. It writes the code of the longest known string that comes
 * next, and learns that string with one more pixel. The usual encoder looks up every pixel. Here the codes of the
 * strings that extend one string by 1, 2, 3… pixels of one colour lie side by side, as a chain, so a whole run is
 * crossed with one look-up.
 */
export class Compressor {
  readonly #symbolBits: number;
  readonly #writer: CodeWriter = new CodeWriter();
  /** The code that empties the table. It also stands for the empty string here. The next code ends the image. */
  readonly #clearCode: number;
  /** For each code and colour, where its chain starts in `#links` and how long it is. */
  readonly #chains: Int32Array;
  /** The codes of all chains. A full chain moves to twice the room, so a code takes fewer than four places in all. */
  readonly #links: Uint16Array = new Uint16Array(4 * MAX_CODES);
  /** For each code, the place of its chain in `#chains`, so that a reset wipes only the places in use. */
  readonly #parents: Int32Array = new Int32Array(MAX_CODES);
  #linksUsed: number = 0;
  #nextCode: number = 0;
  /** The code of the pixels that have been matched but not yet written. */
  #prefix: number = 0;
  /** The pixels and codes since the table was cleared, and the pixels before the current stretch. */
  #pixels: number = 0;
  #codes: number = 0;
  #pixelsBeforeStretch: number = 0;

  constructor(symbolBits: number) {
    this.#symbolBits = symbolBits;
    this.#clearCode = 1 << symbolBits;
    this.#chains = new Int32Array(MAX_CODES << symbolBits);
  }

  /** A frame's image data. */
  compress(rows: Picture): Uint8Array {
    const clear = this.#clearCode;
    this.#writer.write(clear, clear + 2);
    this.#reset();
    // A run that ends one row is joined to a run of the same colour that starts the next.
    let color = -1;
    let length = 0;
    for (const row of rows) {
      for (let index = 0, x = 0; index < row.length; index++) {
        const run = row[index];
        if (colorOf(run) !== color) {
          if (length > 0) this.#addRun(color, length);
          color = colorOf(run);
          length = 0;
        }
        length += endOf(run) - x;
        x = endOf(run);
      }
    }
    this.#addRun(color, length);
    this.#writer.write(this.#prefix, this.#nextCode);
    this.#writer.write(clear + 1, Math.min(MAX_CODES, this.#nextCode + 1));
    return this.#writer.finish(this.#symbolBits);
  }

  #addRun(color: number, length: number): void {
    const chains = this.#chains;
    const links = this.#links;
    let prefix = this.#prefix;
    this.#pixels += length;
    for (let left = length; ; ) {
      const place = (prefix << this.#symbolBits) | color;
      const chain = chains[place];
      const start = chain >> LENGTH_BITS;
      const known = chain & LENGTH_MASK;
      if (left <= known) {
        this.#prefix = links[start + left - 1];
        return;
      }
      // The run outlasts the chain. Write the longest known string, and go on from the empty one.
      this.#writer.write(known > 0 ? links[start + known - 1] : prefix, this.#nextCode);
      left -= known;
      prefix = this.#clearCode;
      this.#codes++;
      if (this.#nextCode < MAX_CODES) this.#extend(place);
      else if (this.#codes % STRETCH === 0) this.#clearIfStale(left);
    }
  }

  /** Learns a new string, one pixel longer than the last of the chain at `place`. */
  #extend(place: number): void {
    let start = this.#chains[place] >> LENGTH_BITS;
    const length = this.#chains[place] & LENGTH_MASK;
    // A chain's room is a power of two, so it is full when its length is one, or is 0.
    const isFull = (length & (length - 1)) === 0;
    if (isFull) {
      for (let index = 0; index < length; index++) this.#links[this.#linksUsed + index] = this.#links[start + index];
      start = this.#linksUsed;
      this.#linksUsed += Math.max(1, 2 * length);
    }
    this.#parents[this.#nextCode] = place;
    this.#links[start + length] = this.#nextCode;
    this.#nextCode++;
    this.#chains[place] = (start << LENGTH_BITS) | (length + 1);
  }

  /** Clears a full table if it now does much worse than it has so far. Otherwise keeping it beats starting again. */
  #clearIfStale(pixelsLeftInRun: number): void {
    const pixels = this.#pixels - pixelsLeftInRun;
    const recentPixelsPerCode = (pixels - this.#pixelsBeforeStretch) / STRETCH;
    this.#pixelsBeforeStretch = pixels;
    if (recentPixelsPerCode > (STALE_SHARE * pixels) / this.#codes) return;
    this.#writer.write(this.#clearCode, MAX_CODES);
    this.#reset();
    this.#pixels = pixelsLeftInRun;
  }

  /** Forgets every string but the single pixels, each of which is a chain of one from the empty string. */
  #reset(): void {
    const clear = this.#clearCode;
    for (let code = clear + 2; code < this.#nextCode; code++) this.#chains[this.#parents[code]] = 0;
    for (let color = 0; color < clear; color++) {
      this.#links[color] = color;
      this.#chains[(clear << this.#symbolBits) | color] = (color << LENGTH_BITS) | 1;
    }
    this.#linksUsed = clear;
    this.#prefix = clear;
    this.#nextCode = clear + 2;
    this.#pixels = 0;
    this.#codes = 0;
    this.#pixelsBeforeStretch = 0;
  }
}
