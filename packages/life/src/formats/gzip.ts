import { concatBytes, crc32, LabError } from '@lab/core';
import { Gunzip, Gzip } from 'fflate';
import { MAX_TEXT_BYTES } from './size-limits';

const BEST_RATIO = 1032;
/** At deflate's best ratio, a piece unpacks to some 16 MB. */
const PIECE_BYTES: number = 2 ** 14;
const TRAILER_BYTES = 8;
/** An empty member ends in a zero byte of data and a trailer of eight more. */
const MOST_CLOSING_ZEROS = 9;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function damaged(cause: string): LabError {
  return new LabError('damaged-gzip', `the gzip data is damaged: ${cause}`);
}

function tooLarge(): LabError {
  return new LabError('too-large', 'the pattern is larger than the limit of 512 MB once unzipped');
}

/** What has come out of one member of a gzip file. Its trailer repeats both figures. */
interface Tally {
  size: number;
  checksum: number;
}

/** What is wrong with the trailer that would end at `end`, if anything. fflate checks neither of its figures. */
function trailerFault(view: DataView, end: number, { size, checksum }: Tally): string | undefined {
  if (end < 2 * TRAILER_BYTES || view.getUint32(end - 4, true) !== size)
    return 'it is cut short or has the wrong length';
  return view.getUint32(end - TRAILER_BYTES, true) === checksum ? undefined : 'its checksum is wrong';
}

/** The last four bytes claim the size, unless the file is cut short, so most files that are too large show it at once. */
function checkClaimedSize(view: DataView): void {
  const claimed = view.byteLength > TRAILER_BYTES ? view.getUint32(view.byteLength - 4, true) : 0;
  if (claimed > MAX_TEXT_BYTES && claimed < BEST_RATIO * view.byteLength) {
    throw new LabError('too-large', 'the gzip data is cut short, or larger than the limit of 512 MB once unzipped');
  }
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkClaimedSize(view);
  const pieces: Uint8Array[] = [];
  let totalSize = 0;
  let member: Tally = { size: 0, checksum: 0 };
  const stream = new Gunzip((piece) => {
    totalSize += piece.length;
    if (totalSize > MAX_TEXT_BYTES) throw tooLarge();
    member = { size: member.size + piece.length, checksum: crc32(piece, member.checksum) };
    pieces.push(piece);
  });
  stream.onmember = (start: number): void => {
    const fault = trailerFault(view, start, member);
    if (fault) throw damaged(fault);
    member = { size: 0, checksum: 0 };
  };

  // Tape archives and some downloads pad a file with zeros, and the file itself may end in a few of its own.
  const earliestEnd = bytes.findLastIndex((byte) => byte !== 0) + 1;
  const latestEnd = Math.min(bytes.length, earliestEnd + MOST_CLOSING_ZEROS);
  let complaint: string | undefined;
  try {
    for (let at = 0; at < latestEnd; at += PIECE_BYTES) {
      stream.push(bytes.subarray(at, Math.min(latestEnd, at + PIECE_BYTES)), at + PIECE_BYTES >= latestEnd);
    }
  } catch (error) {
    if (error instanceof LabError) throw error;
    // This may be about the padding only, which a trailer that matches will show.
    complaint = (error as Error).message.replace('unexpected EOF', 'it is cut short');
  }
  for (let end = earliestEnd; end <= latestEnd; end++) {
    if (!trailerFault(view, end, member)) return concatBytes(pieces);
  }
  throw damaged(complaint ?? (trailerFault(view, latestEnd, member) as string));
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
