import { LabError, ValueError } from '@lab/core';
import { checkFrame, type ParsedStyle, parseStyle } from './arguments';
import { Canvas } from './canvas';
import { type Frame, MAX_FPS, MAX_FRAMES, type Style } from './frame';
import { Painter } from './painter';
import type { Raster } from './raster';

export const DEFAULT_FPS = 10;

/** A frame that is ready to be written in any format of pixels. */
export interface Exposure {
  canvas: Canvas;
  raster: Raster;
  /** The pixels of the frame before. The first has none. */
  before: Raster | undefined;
  /** How long it stays. It may be infinite. */
  milliseconds: number;
}

/** What the formats of pixels have in common: checking, timing and painting frames. */
export class Reel {
  readonly #style: ParsedStyle;
  /** Such as "a GIF", for messages. */
  readonly #format: string;
  #tools: { canvas: Canvas; painter: Painter } | undefined;
  #last: Raster | undefined;
  #frames: number = 0;

  constructor(style: Style, format: string) {
    this.#style = parseStyle(style);
    this.#format = format;
  }

  /** How many have been added. */
  get frames(): number {
    return this.#frames;
  }

  /** What it returns must be used before the reel is given another frame. */
  add(frame: Frame): Exposure {
    checkFrame(frame, this.#style);
    if (this.#frames === MAX_FRAMES) {
      throw new LabError('too-large', `${this.#format} is limited to ${MAX_FRAMES} frames`);
    }
    if (!this.#tools) {
      const canvas = new Canvas(this.#style, frame);
      this.#tools = { canvas, painter: new Painter(canvas) };
    }
    const before = this.#last;
    this.#last = this.#tools.painter.paint(frame);
    this.#frames++;
    const milliseconds = Math.max(1000 / MAX_FPS, frame.milliseconds ?? 1000 / (this.#style.fps ?? DEFAULT_FPS));
    return { canvas: this.#tools.canvas, raster: this.#last, before, milliseconds };
  }

  checkNotEmpty(): void {
    if (this.#frames === 0) throw new ValueError(`${this.#format} needs at least one frame`);
  }
}
