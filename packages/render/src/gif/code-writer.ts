const MAX_BLOCK = 255;

/** Packs LZW codes into the blocks of a GIF's image data. */
export class CodeWriter {
  #bytes: Uint8Array = new Uint8Array(2 ** 16);
  #length: number = 0;
  /** The bits that do not yet fill a byte, and how many there are. */
  #bits: number = 0;
  #bitCount: number = 0;

  /** Writes a code with as many bits as the highest code needs, when `codeCount` codes exist. */
  write(code: number, codeCount: number): void {
    if (this.#length + 3 > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    const bits = this.#bits | (code << this.#bitCount);
    const codeWidth = 32 - Math.clz32(codeCount - 1);
    const bitCount = this.#bitCount + codeWidth;
    // A code fills two bytes at most. Both are always stored, which spares a branch, but only full ones are counted.
    this.#bytes[this.#length] = bits;
    this.#bytes[this.#length + 1] = bits >> 8;
    this.#length += bitCount >> 3;
    this.#bits = bits >> (bitCount & ~7);
    this.#bitCount = bitCount & 7;
  }

  /** Returns the image data and starts afresh. The data is `symbolBits`, blocks that open with their length, and 0. */
  finish(symbolBits: number): Uint8Array {
    if (this.#bitCount > 0) this.#bytes[this.#length++] = this.#bits;
    const blocks = new Uint8Array(this.#length + Math.ceil(this.#length / MAX_BLOCK) + 2);
    blocks[0] = symbolBits;
    for (let start = 0, at = 1; start < this.#length; start += MAX_BLOCK, at += MAX_BLOCK + 1) {
      const block = this.#bytes.subarray(start, Math.min(this.#length, start + MAX_BLOCK));
      blocks[at] = block.length;
      blocks.set(block, at + 1);
    }
    this.#length = 0;
    this.#bits = 0;
    this.#bitCount = 0;
    return blocks;
  }
}
