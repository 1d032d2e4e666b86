import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { concatBytes } from './bytes';
import { labelFor, normalizeLineEndings } from './decode';
import { LabError } from './errors';

/** The encoding is chosen from this many bytes, counted from the first that is not ASCII. */
const SAMPLE_BYTES = 65536;

type Decoder = InstanceType<typeof TextDecoder>;

/**
 * Reads a file that comes in chunks, cut anywhere, as `normalizeText` reads a whole one. Text that has been handed
 * out cannot be taken back, so bytes that contradict the chosen encoding throw `mixed-encoding`.
 */
export class ChunkDecoder {
  /** Undefined until the encoding is chosen. */
  #decoder: Decoder | undefined;
  #sample: Uint8Array[] = [];
  #sampleLength: number = 0;
  #decodedBytes: number = 0;
  #endedInReturn: boolean = false;

  /** The text that this chunk completes, which may be empty. */
  write(chunk: Uint8Array): string {
    return this.#normalize(this.#decoder ? this.#decode(this.#decoder, chunk, true) : this.#gather(chunk));
  }

  /** The rest of the text, once the last chunk has been written. */
  end(): string {
    return this.#normalize(this.#decoder ? this.#decode(this.#decoder, new Uint8Array(), false) : this.#choose(false));
  }

  /** Hands out the opening ASCII, which reads the same under either label, and keeps what follows as the sample. */
  #gather(chunk: Uint8Array): string {
    const ascii = this.#sampleLength === 0 ? leadingAscii(chunk) : '';
    this.#decodedBytes += ascii.length;
    if (ascii.length === chunk.length) return ascii;
    // This is a copy, since the caller may fill its buffer again.
    this.#sample.push(new Uint8Array(chunk.subarray(ascii.length)));
    this.#sampleLength += chunk.length - ascii.length;
    return this.#sampleLength > SAMPLE_BYTES ? ascii + this.#choose(true) : ascii;
  }

  /** Chooses the encoding, and returns the text of the sample. */
  #choose(moreFollow: boolean): string {
    const bytes = concatBytes(this.#sample.splice(0));
    const marked = this.#decodedBytes === 0 ? getBOMEncoding(bytes) : null;
    const label = marked ?? labelFor(bytes.subarray(0, SAMPLE_BYTES), moreFollow);
    this.#decoder = new TextDecoder(label, { fatal: true, ignoreBOM: !marked });
    return this.#decode(this.#decoder, bytes, moreFollow);
  }

  #decode(decoder: Decoder, bytes: Uint8Array, moreFollow: boolean): string {
    const start = this.#decodedBytes;
    this.#decodedBytes += bytes.length;
    try {
      return decoder.decode(bytes, { stream: moreFollow });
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

/** The text up to the first byte that is not ASCII. */
function leadingAscii(bytes: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  // Other bytes either shorten the text or become U+FFFD. Testing for that is much quicker than a search.
  const isAllAscii = text.length === bytes.length && !text.includes('\ufffd');
  return isAllAscii ? text : text.slice(0, text.search(/\P{ASCII}/u));
}
