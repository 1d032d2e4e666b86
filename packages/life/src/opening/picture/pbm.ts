// Netpbm's bitmaps: P1 has a digit for each pixel, and P4 a bit. In both, 1 is black.
import { checkPixels, type Raster } from './raster';

const HEADER = /^P([14])(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(?:#.*)?\s/;
const LONGEST_HEADER = 4096;
const WHITE = 255;

/** Each byte becomes one character. */
function textOf(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

export function readPbm(bytes: Uint8Array): Raster {
  const header = HEADER.exec(textOf(bytes.subarray(0, LONGEST_HEADER)));
  if (!header) throw new Error('its header has no size');
  const [kind, width, height] = header.slice(1).map(Number);
  checkPixels(width, height);
  const body = bytes.subarray(header[0].length);
  const light = new Uint8Array(width * height);
  if (kind === 1) {
    const digits = textOf(body).replace(/#.*|\s+/g, '');
    if (digits.length < light.length || /[^01]/.test(digits)) throw new Error(`it needs ${light.length} digits 0 or 1`);
    return { width, height, light: light.map((_, pixel) => (digits[pixel] === '1' ? 0 : WHITE)) };
  }
  const rowBytes = Math.ceil(width / 8);
  if (body.length < rowBytes * height) throw new Error('it is cut short');
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) light[y * width + x] = (body[y * rowBytes + (x >> 3)] << (x & 7)) & 128 ? 0 : WHITE;
  }
  return { width, height, light };
}
