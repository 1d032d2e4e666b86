import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, writeFileAtomic } from '@lab/core/node';
import type { Animation } from '@lab/life';
import { encodePng, type Frame } from '@lab/render';

/** A PNG for each frame, numbered so that they sort in order. */
export class ImageFolder {
  readonly #folder: string;
  readonly #stem: string;
  readonly #animation: Animation;

  constructor(folder: string, stem: string, animation: Animation) {
    this.#folder = folder;
    this.#stem = stem;
    this.#animation = animation;
  }

  add(frame: Frame, index: number): void {
    const png = encodePng(frame, this.#animation.style);
    try {
      if (index === 0) mkdirSync(this.#folder, { recursive: true });
    } catch (error) {
      throw fileError('write', this.#folder, error);
    }
    writeFileAtomic(this.#path(index), png);
  }

  #path(index: number): string {
    const digits = Math.max(3, String(this.#animation.mostFrames - 1).length);
    return join(this.#folder, `${this.#stem}_${String(index).padStart(digits, '0')}.png`);
  }
}
