import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { plural } from '@lab/cli-kit';
import { fileError, writeFileAtomic } from '@lab/core/node';
import type { Animation } from '@lab/life/ui/pictures';
import { noteAside } from '@lab/life-cli/notices';
import type { Frame } from '@lab/render';
import { PngSeries } from '@lab/render/ui';

/** A PNG for each frame, numbered so that they sort in order. */
export class ImageFolder {
  readonly #folder: string;
  readonly #stem: string;
  readonly #digits: number;
  readonly #series: PngSeries;
  #count: number = 0;

  constructor(folder: string, stem: string, { style, mostFrames }: Animation) {
    this.#folder = folder;
    this.#stem = stem;
    this.#digits = Math.max(3, String(mostFrames - 1).length);
    this.#series = new PngSeries(style);
  }

  add(frame: Frame): void {
    const png = this.#series.encode(frame);
    try {
      if (this.#count === 0) mkdirSync(this.#folder, { recursive: true });
    } catch (error) {
      throw fileError('write', this.#folder, error);
    }
    writeFileAtomic(this.#path(this.#count), png);
    this.#count++;
  }

  /** Frames of an earlier, longer run are the user's to delete, but must not pass for this one's. */
  noteLeftovers(): void {
    const frames = readdirSync(this.#folder).filter((name) => name.replace(/\d+\.png$/, '') === `${this.#stem}_`);
    const extra = frames.length - this.#count;
    if (extra > 0) noteAside(`${this.#folder} also holds ${plural(extra, 'picture')} from an earlier run`);
  }

  #path(index: number): string {
    return join(this.#folder, `${this.#stem}_${String(index).padStart(this.#digits, '0')}.png`);
  }
}
