import { GifReader } from 'omggif';
import { checkPixels, type Raster, rasterOfColors } from './raster';

/** The first frame. */
export function readGif(bytes: Uint8Array): Raster {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  checkPixels(width, height);
  checkPixels(frame.width, frame.height);
  const colors = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, colors);
  return rasterOfColors(width, height, colors, 4);
}
