import { concatBytes, LabError } from '@lab/core';
import { Deflate, Inflate, Z_BUF_ERROR } from 'pako';
import { MAX_TEXT_BYTES } from './size-limits';

/** Deflate shrinks nothing by more than this. */
const BEST_RATIO = 1032;
const SIZE_FIELD_BYTES = 4;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The last four bytes claim the size, unless the file is cut short, so most files that are too large show it at once. */
function claimsTooMuch({ buffer, byteOffset, length }: Uint8Array): boolean {
  if (BEST_RATIO * length <= MAX_TEXT_BYTES) return false;
  const claimed = new DataView(buffer).getUint32(byteOffset + length - SIZE_FIELD_BYTES, true);
  return claimed > MAX_TEXT_BYTES && claimed < BEST_RATIO * length;
}

/** The content of all the members of a gzip file. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  if (claimsTooMuch(bytes)) {
    throw new LabError('too-large', 'the gzip data is cut short, or larger than the limit of 512 MB once unzipped');
  }
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate();
  stream.onData = (piece: Uint8Array): void => {
    size += piece.length;
    if (size > MAX_TEXT_BYTES) {
      throw new LabError('too-large', 'the pattern is larger than the limit of 512 MB once unzipped');
    }
    pieces.push(piece);
  };
  if (stream.push(bytes, true)) return concatBytes(pieces);
  const cause = stream.err === Z_BUF_ERROR ? 'it is cut short' : stream.msg;
  throw new LabError('damaged-gzip', `the gzip data is damaged: ${cause}`);
}

export function* gzip(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Deflate({ gzip: true });
  stream.onData = (piece: Uint8Array): number => ready.push(piece);
  for (const piece of pieces) {
    stream.push(piece);
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(0), true);
  yield* ready;
}
