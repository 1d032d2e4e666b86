// A reader of indexed PNGs and APNGs, written plainly from the PNG specification. Node's zlib inflates and checks the sums.
import assert from 'node:assert/strict';
import { crc32, inflateSync } from 'node:zlib';
import { type Decoded, type DecodedFrame, SEE_THROUGH } from './strict-gif';

const FILTER_UP = 2;

function chunksOf(file: Buffer): { type: string; data: Buffer }[] {
  assert.equal(file.toString('latin1', 0, 8), '\x89PNG\r\n\x1a\n');
  const chunks: { type: string; data: Buffer }[] = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const body = file.subarray(at + 4, at + 8 + file.readUInt32BE(at));
    assert.equal(file.readUInt32BE(at + 4 + body.length), crc32(body));
    chunks.push({ type: body.toString('latin1', 0, 4), data: body.subarray(4) });
  }
  return chunks;
}

/** The index of each pixel in an image's data. */
export function readScanlines(data: Uint8Array, width: number, height: number, bits: number): Buffer {
  const inflated = inflateSync(data, { info: true }) as unknown as { buffer: Buffer; engine: { bytesWritten: number } };
  assert.equal(inflated.engine.bytesWritten, data.length, 'bytes follow the zlib stream');
  const rows = inflated.buffer;
  const rowBytes = 1 + Math.ceil((width * bits) / 8);
  assert.equal(rows.length, rowBytes * height);
  const pixels = Buffer.alloc(width * height);
  for (let y = 0, row = 0; y < height; y++, row += rowBytes) {
    assert(rows[row] === 0 || (rows[row] === FILTER_UP && y > 0), 'an unexpected filter');
    if (rows[row] === FILTER_UP) for (let at = row + 1; at < row + rowBytes; at++) rows[at] += rows[at - rowBytes];
    for (let x = 0, bit = 0; x < width; x++, bit += bits) {
      pixels[y * width + x] = (rows[row + 1 + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
    }
  }
  return pixels;
}

/** Reads a PNG, or an APNG whose frames stay in place. */
export function readPng(bytes: Uint8Array): Decoded {
  const chunks = chunksOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  assert.match(chunks.map(({ type }) => type).join(' '), /^IHDR PLTE (tRNS )?(IDAT|acTL fcTL IDAT( fcTL fdAT)*) IEND$/);
  const [{ data: head }, { data: table }] = chunks;
  assert.match(head.toString('hex', 8), /^0[1248]03000000$/);
  assert(table.length <= 3 * 2 ** head[8], 'the table has more colours than the pixels can name');
  const screen = { width: head.readUInt32BE(0), height: head.readUInt32BE(4) };
  const opacities = chunks.find(({ type }) => type === 'tRNS')?.data ?? [];
  const frames: DecodedFrame[] = [];
  let [width, height, left, top, milliseconds, number] = [screen.width, screen.height, 0, 0, 0, 0];
  for (const { type, data } of chunks) {
    if (type === 'fcTL' || type === 'fdAT') assert.equal(data.readUInt32BE(0), number++);
    if (type === 'fcTL') {
      [width, height, left, top] = [4, 8, 12, 16].map((at) => data.readUInt32BE(at));
      milliseconds = (1000 * data.readUInt16BE(20)) / data.readUInt16BE(22);
      assert(width > 0 && height > 0 && left + width <= screen.width && top + height <= screen.height);
      assert.equal(data.toString('hex', 24), '0000');
    }
    if (type !== 'IDAT' && type !== 'fdAT') continue;
    const before = frames.at(-1)?.picture;
    assert(before || width * height === screen.width * screen.height, 'the first frame has holes');
    const picture = before ? Buffer.from(before) : Buffer.alloc(screen.width * screen.height);
    const pixels = readScanlines(data.subarray(type === 'IDAT' ? 0 : 4), width, height, head[8]);
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = (top + y) * screen.width + left, stop = to + width; to < stop; to++) {
        const index = pixels[from++];
        if (3 * index >= table.length) assert.fail(`the colour ${index} is not in the table`);
        picture[to] = opacities[index] === 0 ? SEE_THROUGH : table[3 * index];
      }
    }
    frames.push({ left, top, width, height, milliseconds, picture });
  }
  const [countAndPlays] = chunks.filter(({ type }) => type === 'acTL').map(({ data }) => data);
  if (countAndPlays) assert.equal(countAndPlays.readUInt32BE(0), frames.length);
  return { ...screen, frames, plays: countAndPlays?.readUInt32BE(4) || undefined };
}
