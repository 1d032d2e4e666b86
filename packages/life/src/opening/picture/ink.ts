// A picture as amounts of ink, and how those become live and dead cells.
import type { Raster } from './raster';

export const FULL_INK = 255;

export interface Ink {
  width: number;
  height: number;
  /** From 0 for a dead cell to `FULL_INK` for a live one, row by row. */
  amounts: Uint8Array;
}

/** What is see-through has no ink, whether the dark or the light is alive. */
export function inkOf({ width, height, light, opacity }: Raster, isLightAlive: boolean): Ink {
  const amounts = new Uint8Array(light.length);
  for (let pixel = 0; pixel < light.length; pixel++) {
    const amount = isLightAlive ? light[pixel] : FULL_INK - light[pixel];
    amounts[pixel] = opacity ? (amount * opacity[pixel]) / FULL_INK : amount;
  }
  return { width, height, amounts };
}

/** For each amount of ink that there is, from the least, how many pixels have it. */
export function tonesOf({ amounts }: Ink): Map<number, number> {
  const counts = new Array<number>(FULL_INK + 1).fill(0);
  for (let pixel = 0; pixel < amounts.length; pixel++) counts[amounts[pixel]]++;
  return new Map([...counts.entries()].filter(([, count]) => count > 0));
}

/** Gives each row a new length, each pixel being the mean of what it covers, and makes the rows columns. */
function stretchedAndTurned({ width, height, amounts }: Ink, length: number): Ink {
  const turned = new Uint8Array(length * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < length; x++) {
      const [start, end] = [(x * width) / length, ((x + 1) * width) / length];
      let sum = 0;
      for (let old = Math.floor(start); old < end; old++) {
        sum += amounts[y * width + old] * (Math.min(end, old + 1) - Math.max(start, old));
      }
      turned[x * height + y] = Math.round(sum / (end - start));
    }
  }
  return { width: height, height: length, amounts: turned };
}

export function scaled(ink: Ink, width: number, height: number): Ink {
  if (width === ink.width && height === ink.height) return ink;
  return stretchedAndTurned(stretchedAndTurned(ink, width), height);
}

/** 1 where there is more ink than this. */
export function thresholded({ amounts }: Ink, threshold: number): Uint8Array {
  return amounts.map((amount) => Number(amount > threshold));
}

/** Floyd and Steinberg's dithering, with the rows taken to and fro. Tones are spread between `least` and `most`. */
export function dithered({ width, height, amounts }: Ink, least: number, most: number): Uint8Array {
  const alive = new Uint8Array(amounts.length);
  let owed = new Float32Array(width + 2);
  for (let y = 0; y < height; y++) {
    const owedBelow = new Float32Array(width + 2);
    const step = y % 2 ? -1 : 1;
    for (let x = y % 2 ? width - 1 : 0; x >= 0 && x < width; x += step) {
      const wanted = Math.min(1, Math.max(0, (amounts[y * width + x] - least) / (most - least))) + owed[x + 1];
      alive[y * width + x] = Number(wanted > 0.5);
      const sixteenth = (wanted - alive[y * width + x]) / 16;
      owed[x + 1 + step] += 7 * sixteenth;
      owedBelow[x + 1 - step] += 3 * sixteenth;
      owedBelow[x + 1] += 5 * sixteenth;
      owedBelow[x + 1 + step] += sixteenth;
    }
    owed = owedBelow;
  }
  return alive;
}
