import { finishInSlices } from '@lab/core';
import { builtInPattern, formatPattern, parsePattern } from '@lab/life/ui/patterns';
import { framing, type Overrides } from '@lab/life/ui/script';
import { type Directions, Stage } from '../stage/stage';

/** The name of a built-in pattern, or a file's text or bytes. */
export type Source = { name: string } | { file: string | Uint8Array };

export interface Loaded extends Directions {
  name: string | undefined;
  generation: bigint;
  /** What had to be assumed about the file. */
  notices: string[];
}

/** The stage of one `<life-viewer>`, which lives in the worker that all of them share. */
export class ElementStage extends Stage {
  #planning = new AbortController();

  load(source: Source, rule: string | undefined, overrides: Overrides): Loaded {
    const notices: string[] = [];
    const options = { rule, onNotice: (notice: string): unknown => notices.push(notice) };
    const pattern = 'name' in source ? builtInPattern(source.name, options) : parsePattern(source.file, options);
    this.show(pattern, {}, overrides);
    return { ...this.directions(), name: pattern.name, generation: pattern.generation, notices };
  }

  /** Frames the pattern as a GIF of this size in CSS pixels would, unless its script places the camera. */
  async frameAsFilm(size: { width: number; height: number }): Promise<void> {
    const { start } = this.opened;
    if (this.scripting.steers || !start.cells.bounds) return;
    this.scripting.frameBy(await finishInSlices(framing(start, size), { signal: this.#planning.signal }));
  }

  /** Gives up on framing a pattern that is no longer wanted. */
  abandon(): void {
    this.#planning.abort();
  }

  /** The pattern as it was opened, with its script. */
  rle(): string {
    return formatPattern(this.opened.start);
  }
}
