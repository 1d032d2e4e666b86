import type { Picture } from '../runs';

const MAX_CODES = 4096;
const MAX_BLOCK = 255;

/** GIF's variant of LZW. */
export class Compressor {
  readonly #symbolBits: number;
  readonly #children: Uint16Array;
  #bytes: Uint8Array = new Uint8Array(2 ** 16);
  #length: number = 0;
  #bits: number = 0;
  #bitCount: number = 0;

  constructor(symbolBits: number) {
    this.#symbolBits = symbolBits;
    this.#children = new Uint16Array(MAX_CODES << symbolBits);
  }

  /** The image data for rows of runs, in GIF's blocks. */
  compress(rows: Picture): Uint8Array {
    const clear = 1 << this.#symbolBits;
    const children = this.#children.fill(0);
    let [nextCode, prefix] = [clear + 2, -1];
    this.#length = this.#bits = this.#bitCount = 0;
    this.#emit(clear, nextCode);
    for (const row of rows) {
      let x = 0;
      for (const run of row) {
        for (const color = run & 255; x < run >> 8; x++) {
          const slot = (prefix << this.#symbolBits) | color;
          if (prefix < 0 || children[slot]) {
            prefix = prefix < 0 ? color : children[slot];
            continue;
          }
          this.#emit(prefix, nextCode);
          if (nextCode < MAX_CODES) children[slot] = nextCode++;
          prefix = color;
        }
      }
    }
    this.#emit(prefix, nextCode);
    this.#emit(clear + 1, Math.min(MAX_CODES, nextCode + 1));
    if (this.#bitCount > 0) this.#bytes[this.#length++] = this.#bits;
    return this.#inBlocks();
  }

  #emit(code: number, nextCode: number): void {
    if (this.#length + 4 > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bits |= code << this.#bitCount;
    for (this.#bitCount += 32 - Math.clz32(nextCode - 1); this.#bitCount >= 8; this.#bitCount -= 8) {
      this.#bytes[this.#length++] = this.#bits;
      this.#bits >>= 8;
    }
  }

  #inBlocks(): Uint8Array {
    const blocks = new Uint8Array(this.#length + Math.ceil(this.#length / MAX_BLOCK) + 2);
    blocks[0] = this.#symbolBits;
    for (let start = 0, at = 1; start < this.#length; start += MAX_BLOCK, at += MAX_BLOCK + 1) {
      const block = this.#bytes.subarray(start, Math.min(this.#length, start + MAX_BLOCK));
      blocks[at] = block.length;
      blocks.set(block, at + 1);
    }
    return blocks;
  }
}
