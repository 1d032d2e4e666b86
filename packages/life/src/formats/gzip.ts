import { concatBytes, crc32, LabError } from '@lab/core';
import { Gunzip, Gzip } from 'fflate';
import { MAX_TEXT_BYTES } from './size-limits';

const BEST_RATIO = 1032;
/** At deflate's best ratio, a piece unpacks to some 16 MB. */
const PIECE_BYTES: number = 2 ** 14;
const TRAILER_BYTES = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function damaged(cause: string): LabError {
  return new LabError('damaged-gzip', `the gzip data is damaged: ${cause}`);
}

function tooLarge(): LabError {
  return new LabError('too-large', 'the pattern is larger than the limit of 512 MB once unzipped');
}

/** fflate checks neither the size of what comes out nor its checksum, so both are done here. */
function unpack(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // The last four bytes claim the size, unless the file is cut short.
  const claimed = bytes.length > TRAILER_BYTES ? view.getUint32(bytes.length - 4, true) : 0;
  if (claimed > MAX_TEXT_BYTES && claimed < BEST_RATIO * bytes.length) {
    throw new LabError('too-large', 'the gzip data is cut short, or larger than the limit of 512 MB once unzipped');
  }
  const pieces: Uint8Array[] = [];
  let size = 0;
  let memberSize = 0;
  let checksum = 0;
  const checkMember = (end: number): void => {
    if (end < 2 * TRAILER_BYTES || view.getUint32(end - 4, true) !== memberSize) {
      throw damaged('it is cut short or has the wrong length');
    }
    if (view.getUint32(end - TRAILER_BYTES, true) !== checksum) throw damaged('its checksum is wrong');
    memberSize = 0;
    checksum = 0;
  };
  const stream = new Gunzip((piece) => {
    size += piece.length;
    if (size > MAX_TEXT_BYTES) throw tooLarge();
    memberSize += piece.length;
    checksum = crc32(piece, checksum);
    pieces.push(piece);
  });
  stream.onmember = checkMember;
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof LabError
      ? error
      : damaged((error as Error).message.replace('unexpected EOF', 'it is cut short'));
  }
  checkMember(bytes.length);
  return concatBytes(pieces);
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  // Tape archives and some downloads pad a file with zeros, and the length that ends it has up to three of its own.
  const last = bytes.findLastIndex((byte) => byte !== 0) + 1;
  for (let end = Math.min(bytes.length, last + 3); ; end--) {
    try {
      return unpack(bytes.subarray(0, end));
    } catch (error) {
      if (end === last || bytes.length <= last + 3) throw error;
    }
  }
}

export function* gzip(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  // With no time in the header, the same pattern always gives the same bytes.
  const stream = new Gzip({ mtime: 0 }, (piece) => ready.push(piece));
  for (const piece of pieces) {
    stream.push(piece);
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(0), true);
  yield* ready;
}
