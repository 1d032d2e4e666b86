import { LabError } from '@lab/core';
import { ChunkDecoder } from '@lab/core/decoding';

/** Only so many characters at the start of a file are checked for NULs. */
const CHECKED_LENGTH = 4096;
/**
 * Read as single bytes, UTF-16 has a NUL in each Latin letter, digit and blank. Ordinary text has at
 * most a stray one.
 */
const MAX_NUL_SHARE = 1 / 32;

/** Decodes a file that comes in chunks, and refuses one that would be read as text full of NULs. */
export class TextFileDecoder {
  readonly #decoder: ChunkDecoder = new ChunkDecoder();
  #opening: string = '';

  write(chunk: Uint8Array): string {
    return this.#check(this.#decoder.write(chunk));
  }

  end(): string {
    return this.#check(this.#decoder.end());
  }

  #check(piece: string): string {
    if (this.#opening.length >= CHECKED_LENGTH) return piece;
    this.#opening += piece.slice(0, CHECKED_LENGTH - this.#opening.length);
    const nulCount = this.#opening.split('\0').length - 1;
    if (nulCount <= MAX_NUL_SHARE * this.#opening.length) return piece;
    throw new LabError('not-text', 'this is not plain text, or it is UTF-16 with no byte-order mark; save it as UTF-8');
  }
}

/** A file's text piece by piece, from its bytes in any usual encoding. Line endings become `\n`. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextFileDecoder();
  for await (const chunk of chunks) {
    const piece = decoder.write(chunk);
    if (piece) yield piece;
  }
  const rest = decoder.end();
  if (rest) yield rest;
}
