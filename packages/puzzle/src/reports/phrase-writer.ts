const CHUNK_BYTES = 2 ** 18;
const WORD = 4;

/** Builds UTF-8 from phrases that are encoded once and then copied many times, four bytes at a go. */
export class PhraseWriter {
  readonly #encoder: TextEncoder = new TextEncoder();
  /** Each phrase as its length in bytes, then its bytes in whole words. */
  #phrases: Int32Array = new Int32Array(CHUNK_BYTES);
  #phrasesEnd: number = 1;
  #chunk: DataView = new DataView(new ArrayBuffer(CHUNK_BYTES));
  #room: number = CHUNK_BYTES;
  #length: number = 0;
  #fullChunks: Uint8Array[] = [];

  /** Returns the phrase's handle, which is never 0. */
  define(text: string): number {
    const handle = this.#phrasesEnd;
    // A UTF-16 unit becomes at most three bytes, so a word for each is ample. The length takes one more.
    const mostWords = text.length + 2;
    if (handle + mostWords > this.#phrases.length) {
      const larger = new Int32Array(2 * (handle + mostWords));
      larger.set(this.#phrases);
      this.#phrases = larger;
    }
    const { written } = this.#encoder.encodeInto(text, new Uint8Array(this.#phrases.buffer, (handle + 1) * WORD));
    this.#phrases[handle] = written;
    this.#phrasesEnd += 1 + Math.ceil(written / WORD);
    return handle;
  }

  write(handle: number): void {
    const phrases = this.#phrases;
    const size = phrases[handle];
    if (this.#length + size + WORD > this.#room) this.#startChunk(size + WORD);
    const chunk = this.#chunk;
    const end = this.#length + size;
    // The last word may run past the phrase's end. The next phrase overwrites those bytes.
    let word = handle + 1;
    for (let at = this.#length; at < end; at += WORD) {
      chunk.setInt32(at, phrases[word], true);
      word++;
    }
    this.#length = end;
  }

  /** Hands over the chunks that are full. */
  take(): Uint8Array[] {
    return this.#fullChunks.splice(0);
  }

  /** Hands over all that is left. */
  finish(): Uint8Array[] {
    this.#startChunk(0);
    return this.take();
  }

  #startChunk(leastRoom: number): void {
    this.#fullChunks.push(new Uint8Array(this.#chunk.buffer, 0, this.#length));
    this.#room = Math.max(CHUNK_BYTES, leastRoom);
    this.#chunk = new DataView(new ArrayBuffer(this.#room));
    this.#length = 0;
  }
}
