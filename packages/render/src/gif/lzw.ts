import type { Picture } from '../runs';
import { CodeWriter } from './code-writer';

const MAX_CODES = 4096;
/** A full table is judged after each stretch of this many codes. */
const STRETCH = 1024;
/** It is stale when a stretch's codes cover less than this share of the pixels that the average code has. */
const STALE = 0.3;

/**
 * GIF's variant of LZW, a run at a time. The strings that extend one string by 1, 2, 3… pixels of one colour form a
 * chain, kept side by side, so a whole run is crossed with one look-up.
 */
export class Compressor {
  readonly #symbolBits: number;
  readonly #writer: CodeWriter = new CodeWriter();
  /** By code and colour: `(start << 12) | length` of the chain in `#links`. The clear code stands for no pixels. */
  readonly #chains: Int32Array;
  /** Chains move to twice the room when they outgrow theirs, which takes less than four links a code. */
  readonly #links: Uint16Array = new Uint16Array(4 * MAX_CODES);
  /** Where each code hangs in `#chains`, so that only those places need wiping. */
  readonly #parents: Int32Array = new Int32Array(MAX_CODES);
  #linksUsed: number = 0;
  #nextCode: number = 0;
  #prefix: number = 0;
  /** Pixels and codes since the table was cleared, and pixels up to the start of this stretch. */
  #pixels: number = 0;
  #codes: number = 0;
  #pixelsBeforeStretch: number = 0;

  constructor(symbolBits: number) {
    this.#symbolBits = symbolBits;
    this.#chains = new Int32Array(MAX_CODES << symbolBits);
  }

  /** A frame's image data. */
  compress(rows: Picture): Uint8Array {
    const clear = 1 << this.#symbolBits;
    this.#writer.write(clear, clear + 2);
    this.#reset();
    let [color, length] = [-1, 0];
    for (const row of rows) {
      for (let index = 0, x = 0; index < row.length; index++) {
        const run = row[index];
        if ((run & 255) !== color) {
          if (length > 0) this.#addRun(color, length);
          color = run & 255;
          length = 0;
        }
        length += (run >> 8) - x;
        x = run >> 8;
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
      const known = chain & 4095;
      if (left <= known) {
        this.#prefix = links[(chain >> 12) + left - 1];
        return;
      }
      this.#writer.write(known > 0 ? links[(chain >> 12) + known - 1] : prefix, this.#nextCode);
      left -= known;
      prefix = 1 << this.#symbolBits;
      this.#codes++;
      if (this.#nextCode < MAX_CODES) this.#extend(place);
      else if (this.#codes % STRETCH === 0) this.#judge(left);
    }
  }

  #extend(place: number): void {
    let start = this.#chains[place] >> 12;
    const length = this.#chains[place] & 4095;
    if ((length & (length - 1)) === 0) {
      for (let index = 0; index < length; index++) this.#links[this.#linksUsed + index] = this.#links[start + index];
      start = this.#linksUsed;
      this.#linksUsed += 2 * length || 1;
    }
    this.#parents[this.#nextCode] = place;
    this.#links[start + length] = this.#nextCode++;
    this.#chains[place] = (start << 12) | (length + 1);
  }

  /** A full table usually beats starting again. It is cleared only once it does much worse than it has so far. */
  #judge(pixelsLeftInRun: number): void {
    const pixels = this.#pixels - pixelsLeftInRun;
    const lately = (pixels - this.#pixelsBeforeStretch) / STRETCH;
    this.#pixelsBeforeStretch = pixels;
    if (lately > (STALE * pixels) / this.#codes) return;
    this.#writer.write(1 << this.#symbolBits, MAX_CODES);
    this.#reset();
    this.#pixels = pixelsLeftInRun;
  }

  #reset(): void {
    const clear = 1 << this.#symbolBits;
    for (let code = clear + 2; code < this.#nextCode; code++) this.#chains[this.#parents[code]] = 0;
    for (let color = 0; color < clear; color++) {
      this.#links[color] = color;
      this.#chains[(clear << this.#symbolBits) | color] = (color << 12) | 1;
    }
    this.#linksUsed = this.#prefix = clear;
    this.#nextCode = clear + 2;
    this.#pixels = this.#codes = this.#pixelsBeforeStretch = 0;
  }
}
