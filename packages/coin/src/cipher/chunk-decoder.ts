import { concatBytes, decodeWindows1252, detectEncoding, LabError, type TextEncoding } from '@lab/core';

/** The encoding is told from this many bytes. */
const GLANCE = 65536;

/** How many bytes can be decoded without cutting a character in two. */
function wholeLength(bytes: Uint8Array, encoding: TextEncoding): number {
  if (encoding === 'windows-1252') return bytes.length;
  if (encoding !== 'utf-8') {
    const even = bytes.length & ~1;
    return bytes[even - (encoding === 'utf-16le' ? 1 : 2)] >> 2 === 0xd8 >> 2 ? even - 2 : even;
  }
  let end = bytes.length;
  while (end > bytes.length - 3 && bytes[end - 1] >> 6 === 2) end--;
  return bytes[end - 1] >= 0xc0 ? end - 1 : bytes.length;
}

/** Windows-1252 is only settled on at the first bytes that are not UTF-8, where damage can be told from it. */
function firstEncoding(start: Uint8Array): TextEncoding {
  const encoding = detectEncoding(start);
  return encoding === 'windows-1252' ? 'utf-8' : encoding;
}

/** Windows-1252 seldom makes a valid UTF-8 character by chance. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text[0] === '\ufeff' || count(/[\x80-\ufffc]/g) > count(/\ufffd/g);
}

/** Decodes a file that comes in chunks: UTF-8, UTF-16 or Windows-1252, with `\n` line endings and no byte-order mark. */
export class ChunkDecoder {
  #encoding: TextEncoding | undefined;
  #waiting: Uint8Array = new Uint8Array();
  #decodedBytes: number = 0;
  #isAscii: boolean = true;
  #endedInReturn: boolean = false;

  write(chunk: Uint8Array): string {
    const bytes = this.#waiting.length > 0 ? concatBytes([this.#waiting, chunk]) : chunk;
    if (bytes.length >= GLANCE) this.#encoding ??= firstEncoding(bytes.subarray(0, GLANCE));
    const length = this.#encoding ? wholeLength(bytes, this.#encoding) : 0;
    this.#waiting = Uint8Array.from(bytes.subarray(length));
    return this.#read(bytes.subarray(0, length));
  }

  end(): string {
    this.#encoding ??= firstEncoding(this.#waiting);
    return this.#read(this.#waiting);
  }

  #read(bytes: Uint8Array): string {
    if (bytes.length === 0) return '';
    let text = this.#decode(bytes);
    this.#isAscii &&= text.length === bytes.length;
    if (text[0] === '\ufeff' && this.#decodedBytes === 0) text = text.slice(1);
    if (text[0] === '\n' && this.#endedInReturn) text = text.slice(1);
    this.#endedInReturn = text.endsWith('\r');
    this.#decodedBytes += bytes.length;
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }

  #decode(bytes: Uint8Array): string {
    if (this.#encoding === 'windows-1252') return decodeWindows1252(bytes);
    try {
      return new TextDecoder(this.#encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch (cause) {
      if (this.#encoding === 'utf-8' && this.#isAscii && !isMostlyUtf8(bytes)) {
        // Until now the two encodings agreed.
        this.#encoding = 'windows-1252';
        return decodeWindows1252(bytes);
      }
      const place = `between bytes ${this.#decodedBytes} and ${this.#decodedBytes + bytes.length}`;
      const message = `the text starts as ${this.#encoding?.toUpperCase()} but is damaged or changes encoding ${place}`;
      throw new LabError('mixed-encoding', message, { cause });
    }
  }
}

/** A file's text piece by piece, from its bytes in any usual encoding. Line endings become `\n`. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new ChunkDecoder();
  for await (const chunk of chunks) {
    const piece = decoder.write(chunk);
    if (piece) yield piece;
  }
  const rest = decoder.end();
  if (rest) yield rest;
}
