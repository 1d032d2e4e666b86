// Paints outlines into pixels. Each row of pixels is sampled along a few lines, on which the coverage is exact.
import { colord } from 'colord';
import type { Point } from '../page';
import type { Step } from './outline';

/** Corners, in pixels. */
export type Polyline = Point[];

interface Crossing {
  x: number;
  /** 1 where the outline runs down, and -1 where it runs up. */
  winding: number;
}

const CHANNELS = 3;
const SAMPLES_PER_ROW = 5;
const CAP_CORNERS = 12;

function curvePoints(from: Point, first: Point, second: Point, to: Point): Point[] {
  // A piece strays from the curve by the square of its length, so this many keep within a small part of a pixel.
  const count = 2 + Math.ceil(Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y)));
  return Array.from({ length: count }, (_, index) => {
    const t = (index + 1) / count;
    const blend = (axis: keyof Point): number =>
      (1 - t) ** 3 * from[axis] + 3 * t * (1 - t) * ((1 - t) * first[axis] + t * second[axis]) + t ** 3 * to[axis];
    return { x: blend('x'), y: blend('y') };
  });
}

/** An outline as straight pieces. `place` turns its coordinates into pixels. */
export function flatten(outline: Step[], place: (x: number, y: number) => Point): Polyline[] {
  const lines: Polyline[] = [];
  for (const [step, x, y, ...rest] of outline) {
    const line = lines[lines.length - 1];
    if (step === 'move') lines.push([place(x, y)]);
    else if (step === 'line') line.push(place(x, y));
    else if (step === 'close') line.push(line[0]);
    else
      line.push(...curvePoints(line[line.length - 1], place(x, y), place(rest[0], rest[1]), place(rest[2], rest[3])));
  }
  return lines;
}

/** The shapes that a round pen covers along these lines: for each piece, a bar with half a disc at either end. */
export function thicken(lines: Polyline[], width: number): Polyline[] {
  const cap = ({ x, y }: Point, start: number): Point[] =>
    Array.from({ length: CAP_CORNERS / 2 + 1 }, (_, corner) => {
      const angle = start + (2 * Math.PI * corner) / CAP_CORNERS;
      return { x: x + (width / 2) * Math.cos(angle), y: y + (width / 2) * Math.sin(angle) };
    });
  return lines.flatMap((line) =>
    line.slice(1).map((to, index) => {
      const heading = Math.atan2(to.y - line[index].y, to.x - line[index].x);
      return [...cap(to, heading - Math.PI / 2), ...cap(line[index], heading + Math.PI / 2)];
    }),
  );
}

/** A picture that starts white. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each pixel, row by row. */
  readonly pixels: Uint8ClampedArray;
  /** How much of each pixel in the current row is covered. */
  readonly #coverage: Float32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8ClampedArray(width * height * CHANNELS).fill(255);
    this.#coverage = new Float32Array(width);
  }

  /** Paints every point that the shapes wind round, however often. */
  fill(shapes: Polyline[], color: string, opacity: number = 1): void {
    const { r, g, b } = colord(color).toRgb();
    const parts = [r, g, b];
    for (const [row, samples] of this.#crossingsByRow(shapes)) {
      const spans = samples.flatMap((crossings) => this.#cover(crossings));
      for (const [from, to] of spans) {
        for (let column = Math.floor(from); column < to; column++) this.#paint(row, column, parts, opacity);
      }
    }
  }

  #crossingsByRow(shapes: Polyline[]): Map<number, Crossing[][]> {
    const rows = new Map<number, Crossing[][]>();
    const sampleAt = (y: number): number => Math.round(Math.min(Math.max(y, 0), this.height) * SAMPLES_PER_ROW);
    for (const shape of shapes) {
      for (const [index, from] of shape.entries()) {
        const to = shape[(index + 1) % shape.length];
        const end = sampleAt(Math.max(from.y, to.y));
        for (let sample = sampleAt(Math.min(from.y, to.y)); sample < end; sample++) {
          const row = Math.floor(sample / SAMPLES_PER_ROW);
          const samples = rows.get(row) ?? Array.from({ length: SAMPLES_PER_ROW }, (): Crossing[] => []);
          rows.set(row, samples);
          const x = from.x + (((sample + 0.5) / SAMPLES_PER_ROW - from.y) / (to.y - from.y)) * (to.x - from.x);
          const onCanvas = Math.min(Math.max(x, 0), this.width);
          samples[sample % SAMPLES_PER_ROW].push({ x: onCanvas, winding: Math.sign(to.y - from.y) });
        }
      }
    }
    return rows;
  }

  /** Adds the inside of one sampling line to the row's coverage, and returns its spans. */
  #cover(crossings: Crossing[]): [from: number, to: number][] {
    const spans: [number, number][] = [];
    let winding = 0;
    let start = 0;
    for (const crossing of crossings.sort((a, b) => a.x - b.x)) {
      if (winding === 0) start = crossing.x;
      winding += crossing.winding;
      if (winding === 0) spans.push([start, crossing.x]);
    }
    for (const [from, to] of spans) {
      for (let column = Math.floor(from); column < to; column++) {
        this.#coverage[column] += (Math.min(to, column + 1) - Math.max(from, column)) / SAMPLES_PER_ROW;
      }
    }
    return spans;
  }

  /** Paints a pixel as far as it is covered, and clears its coverage. */
  #paint(row: number, column: number, color: number[], opacity: number): void {
    const share = this.#coverage[column] * opacity;
    if (share === 0) return;
    this.#coverage[column] = 0;
    const at = (row * this.width + column) * CHANNELS;
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.pixels[at + channel] += share * (color[channel] - this.pixels[at + channel]);
    }
  }
}
