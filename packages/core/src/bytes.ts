/** The parts, one after another, in a new array. */
export function concatBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

let crcTable: Int32Array | undefined;

/** The checksum's polynomial, lowest power in the highest bit. */
const CRC_POLYNOMIAL = 0xedb88320;

function crcOfByte(byte: number): number {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ CRC_POLYNOMIAL : crc >>> 1;
  return crc;
}

/** The checksum of gzip and PNG. `previous` is that of the bytes before these. */
export function crc32(bytes: Uint8Array, previous: number = 0): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => crcOfByte(byte));
  const table = crcTable;
  let crc = ~previous;
  for (let index = 0; index < bytes.length; index++) crc = table[(crc ^ bytes[index]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
