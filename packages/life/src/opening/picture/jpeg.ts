import jpeg from 'jpeg-js';
import { MOVES, type Orientation } from '../../algebra/orientation';
import { MOST_MEGAPIXELS, type Raster, rasterOfColors, tooManyPixels } from './raster';

/** What the decoder may count as used: it adds up its buffers, which come to some 25 bytes a pixel. */
const MOST_MEGABYTES = 2048;
const ORIENTATION_TAG = 0x112;
const TAG_BYTES = 12;
/** What sets a photograph upright, for each value of Exif's orientation from 1. */
const UPRIGHT: readonly Orientation[] = [
  'identity',
  'flip horizontal',
  'rotate 180',
  'flip vertical',
  'flip diagonal',
  'rotate 90',
  'flip antidiagonal',
  'rotate 270',
];

/** The decoder leaves a zero before the TIFF data, whose first list of tags says how the camera was held. */
function orientationIn(exif: Uint8Array = new Uint8Array(1)): Orientation {
  const tiff = new DataView(exif.slice(1).buffer);
  if (tiff.byteLength < 8) return 'identity';
  const isLittleEndian = tiff.getUint8(0) === 'I'.charCodeAt(0);
  const list = tiff.getUint32(4, isLittleEndian);
  for (let tag = 0, at = list + 2; at + TAG_BYTES <= tiff.byteLength; tag++, at += TAG_BYTES) {
    if (tag === tiff.getUint16(list, isLittleEndian)) break;
    if (tiff.getUint16(at, isLittleEndian) !== ORIENTATION_TAG) continue;
    return UPRIGHT[tiff.getUint16(at + 8, isLittleEndian) - 1] ?? 'identity';
  }
  return 'identity';
}

function turned(raster: Raster, orientation: Orientation): Raster {
  if (orientation === 'identity') return raster;
  const { swaps, negatesX, negatesY } = MOVES[orientation];
  const [width, height] = swaps ? [raster.height, raster.width] : [raster.width, raster.height];
  const light = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = negatesY ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const across = negatesX ? width - 1 - x : x;
      light[y * width + x] = raster.light[swaps ? across * height + down : down * width + across];
    }
  }
  return { width, height, light };
}

export function readJpeg(bytes: Uint8Array): Raster {
  try {
    const limits = { maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: MOST_MEGABYTES };
    const picture = jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits });
    const { exifBuffer } = picture as { exifBuffer?: Uint8Array };
    return turned(rasterOfColors(picture.width, picture.height, picture.data, 3), orientationIn(exifBuffer));
  } catch (error) {
    // The decoder's errors differ only in their words.
    throw String(error).includes('maxResolutionInMP') ? tooManyPixels() : error;
  }
}
