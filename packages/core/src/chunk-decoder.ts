import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { concatBytes } from './bytes';
import { labelFor, normalizeLineEndings } from './decode';
import { LabError } from './errors';

/** So many bytes are more than a byte-order mark or one accented word. */
const ENOUGH_BYTES = 64;

/**
 * Reads a file that comes in chunks, cut anywhere. The first chunk that is not plain ASCII gets its encoding from
 * `labelFor`, as a whole file does. Text that has been handed out cannot be taken back, so later bytes that contradict
 * that encoding throw `mixed-encoding`.
 */
export class ChunkDecoder {
  /** Undefined while all the text is ASCII, which reads the same under either label. */
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #held: Uint8Array = new Uint8Array();
  #decodedBytes: number = 0;
  #endedInReturn: boolean = false;

  /** The text that this chunk completes, which may be empty. */
  write(chunk: Uint8Array): string {
    return this.#normalize(this.#decode(chunk, true));
  }

  /** The rest of the text, once the last chunk has been written. */
  end(): string {
    return this.#normalize(this.#decode(new Uint8Array(), false));
  }

  #decode(chunk: Uint8Array, moreFollow: boolean): string {
    const bytes = this.#held.length > 0 ? concatBytes([this.#held, chunk]) : chunk;
    // Half a character tells nothing of the encoding. It is kept as a copy, since the caller may fill its buffer again.
    const waits = !this.#decoder && moreFollow && this.#held.length < ENOUGH_BYTES && bytes[bytes.length - 1] > 0x7f;
    this.#held = new Uint8Array(waits ? bytes : []);
    if (waits) return '';
    const start = this.#decodedBytes;
    this.#decodedBytes += bytes.length;
    const decoder =
      this.#decoder ?? new TextDecoder(labelFor(bytes, start === 0, moreFollow), { fatal: true, ignoreBOM: start > 0 });
    try {
      const text = decoder.decode(bytes, { stream: moreFollow });
      if (decoder.encoding !== 'utf-8' || text.length !== bytes.length) this.#decoder = decoder;
      return text;
    } catch (cause) {
      const place = bytes.length > 0 ? `between bytes ${start} and ${this.#decodedBytes}` : 'at its end';
      const message = `the text starts as ${decoder.encoding.toUpperCase()} but is damaged or changes encoding ${place}`;
      throw new LabError('mixed-encoding', message, { cause });
    }
  }

  /** Turns line endings into `\n`. A `\r\n` that is cut between two chunks still counts once. */
  #normalize(text: string): string {
    if (text === '') return '';
    const finishesLineEnding = this.#endedInReturn && text.startsWith('\n');
    this.#endedInReturn = text.endsWith('\r');
    return normalizeLineEndings(finishesLineEnding ? text.slice(1) : text);
  }
}
