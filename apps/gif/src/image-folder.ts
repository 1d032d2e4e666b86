import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { leftoversOf } from '@lab/cli-kit';
import { type FileChange, fileError } from '@lab/core/node';
import type { Animation } from '@lab/life/ui/pictures';
import type { Frame } from '@lab/render';
import { PngSeries } from '@lab/render/ui';

/** A disk takes hardly longer over several flushes at once than over one. */
const FLUSHES_AT_ONCE = 16;
const LEAST_DIGITS = 3;

async function flushFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** A PNG for each frame, numbered so that they sort in order. They wait in a hidden folder until all have been written. */
export class ImageFolder {
  readonly #folder: string;
  readonly #stem: string;
  readonly #digits: number;
  readonly #series: PngSeries;
  readonly #names: string[] = [];
  /** The hidden folder, from the first frame on. */
  #waiting: string = '';
  #isNew: boolean = false;

  constructor(folder: string, stem: string, { style, mostFrames }: Animation) {
    this.#folder = folder;
    this.#stem = stem;
    this.#digits = Math.max(LEAST_DIGITS, String(mostFrames - 1).length);
    this.#series = new PngSeries(style);
  }

  add(frame: Frame): void {
    const png = this.#series.encode(frame);
    const name = `${this.#stem}_${String(this.#names.length).padStart(this.#digits, '0')}.png`;
    try {
      if (!this.#waiting) {
        this.#isNew = mkdirSync(this.#folder, { recursive: true }) !== undefined;
        this.#waiting = mkdtempSync(join(this.#folder, '.lab-'));
      }
      writeFileSync(join(this.#waiting, name), png);
    } catch (error) {
      throw fileError('write', this.#folder, error);
    }
    this.#names.push(name);
  }

  /** Sees that all the pictures are on the disk. */
  async flush(signal: AbortSignal): Promise<void> {
    for (let first = 0; first < this.#names.length; first += FLUSHES_AT_ONCE) {
      const names = this.#names.slice(first, first + FLUSHES_AT_ONCE);
      await Promise.all(names.map((name) => flushFile(join(this.#waiting, name)))).catch((error: unknown) => {
        throw fileError('write', this.#folder, error);
      });
      signal.throwIfAborted();
    }
  }

  /** What puts the pictures in their places, and removes the frames of an earlier run that would pass for this one's. */
  changes(): FileChange[] {
    const frames = this.#names.map((name) => ({
      path: join(this.#folder, name),
      replacement: join(this.#waiting, name),
    }));
    const pathOf = (number: string): string => join(this.#folder, `${this.#stem}_${number}.png`);
    const leftovers = leftoversOf(
      pathOf,
      { first: 0, leastDigits: LEAST_DIGITS },
      frames.map(({ path }) => path),
    );
    return [...frames, ...leftovers.map((path) => ({ path }))];
  }

  /** Removes what has not been put in its place, and the folder too if it was made for nothing. */
  tidy(): void {
    if (!this.#waiting) return;
    rmSync(this.#waiting, { recursive: true, force: true });
    if (this.#isNew && readdirSync(this.#folder).length === 0) rmdirSync(this.#folder);
  }
}
