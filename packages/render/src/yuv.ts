// Pixels as video stores them: yuv420p, with the coefficients of BT.709 and television's range of levels. Left to
// themselves, ffmpeg and the browsers would each choose differently.
import type { Rgb } from './color';
import { inPixels, type Raster } from './raster';

const RED_SHARE = 0.2126;
const BLUE_SHARE = 0.0722;

/** The sides are even. The brightness of each pixel comes first, then U and V for each square of four. */
export interface YuvPicture {
  width: number;
  height: number;
  planes: Uint8Array<ArrayBuffer>;
}

function toYuv([red, green, blue]: Rgb): number[] {
  const luma = RED_SHARE * red + (1 - RED_SHARE - BLUE_SHARE) * green + BLUE_SHARE * blue;
  const chroma = (level: number, share: number): number => 128 + ((112 / 255) * (level - luma)) / (1 - share);
  return [16 + (219 / 255) * luma, chroma(blue, BLUE_SHARE), chroma(red, RED_SHARE)].map(Math.round);
}

/** An odd side gets its last row or column twice. */
export function inYuv(raster: Raster, colors: Rgb[]): YuvPicture {
  const { lines, starts } = inPixels(raster);
  const [width, height] = [raster.width, starts.length].map((side) => side + (side % 2));
  const levels = colors.map(toYuv);
  const [ys, us, vs] = [0, 1, 2].map((channel) => Uint8Array.from(levels, (level) => level[channel]));
  const area = width * height;
  const planes = new Uint8Array(1.5 * area);
  for (let y = 0, square = area; y < height; y += 2) {
    const upper = starts[y];
    const lower = starts[Math.min(y + 1, starts.length - 1)];
    for (let x = 0, at = y * width; x < width; x += 2, at += 2, square++) {
      const right = Math.min(x + 1, raster.width - 1);
      const upperLeft = lines[upper + x];
      const upperRight = lines[upper + right];
      const lowerLeft = lines[lower + x];
      const lowerRight = lines[lower + right];
      planes[at] = ys[upperLeft];
      planes[at + 1] = ys[upperRight];
      planes[at + width] = ys[lowerLeft];
      planes[at + width + 1] = ys[lowerRight];
      planes[square] = (us[upperLeft] + us[upperRight] + us[lowerLeft] + us[lowerRight] + 2) >> 2;
      planes[square + area / 4] = (vs[upperLeft] + vs[upperRight] + vs[lowerLeft] + vs[lowerRight] + 2) >> 2;
    }
  }
  return { width, height, planes };
}
