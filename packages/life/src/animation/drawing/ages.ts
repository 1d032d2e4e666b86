// How long each square has been as it is. That is counted in generations, so it does not depend on the step.
import type { Cells } from '../../cells/cells';
import type { Colors } from './colors';
import type { Drawing } from './drawing';
import { AGES, DEATHS, OLDEST } from './lifetimes';
import type { Shot } from './shot';
import type { Drawn } from './trail';

/** For each number of generations up to `OLDEST`, the last of the `starts` that it has reached. */
function shadesBy(starts: number[]): Uint8Array {
  return new Uint8Array(OLDEST + 1).map((_, age) => starts.findLastIndex((start) => start <= age));
}

/** From afar, a square is as old as its shade. */
export class Ages {
  readonly #drawing: Drawing;
  readonly #hasTrail: boolean;
  /** The generations just before the next frame's, the latest last. */
  #past: Cells[] = [];
  /** How many of the latest have not been counted. */
  #uncounted: number = 0;
  #counted: (Drawn & { ages: Uint8Array }) | undefined;

  constructor(drawing: Drawing, hasTrail: boolean) {
    this.#drawing = drawing;
    this.#hasTrail = hasTrail;
  }

  /** Takes a generation that has no frame. Each frame needs the `OLDEST` before it, or all that there are. */
  pass(cells: Cells): void {
    this.#past = [...this.#past.slice(1 - OLDEST), cells];
    this.#uncounted++;
  }

  /** Takes the generation of a frame, and returns its squares in the colours of their ages. */
  color(cells: Cells, drawn: Drawn): Uint8Array {
    const { shot } = drawn;
    if (!this.#isCountedFor(shot) || this.#uncounted >= OLDEST) this.#counted = undefined;
    const uncounted = this.#counted ? this.#past.slice(this.#past.length - this.#uncounted) : this.#past;
    for (const earlier of uncounted) this.#count({ shot, cells: this.#drawing.draw(earlier, shot) });
    const ages = this.#count(drawn);
    this.pass(cells);
    this.#uncounted = 0;
    return this.#shade(drawn.cells, ages, this.#drawing.colors);
  }

  #isCountedFor({ layout, view }: Shot): boolean {
    const before = this.#counted?.shot;
    return before?.layout === layout && before.view.x === view.x && before.view.y === view.y;
  }

  /** With no generation before, live cells are newborn, and the others have never lived. */
  #count(drawn: Drawn): Uint8Array {
    const { cells } = drawn;
    const before = this.#counted?.cells;
    const ages = this.#counted?.ages ?? cells.map((index) => (index === 0 ? OLDEST : 0));
    for (let at = 0; before && at < cells.length; at++) {
      if (cells[at] !== before[at]) ages[at] = 0;
      else if (ages[at] < OLDEST) ages[at]++;
    }
    this.#counted = { ...drawn, ages };
    return ages;
  }

  /** Only the first tone is that of live cells. Those of other states stay. */
  #shade(squares: Uint8Array, ages: Uint8Array, { firstAge, firstTrail, tones }: Colors): Uint8Array {
    const living = shadesBy(AGES).map((shade) => firstAge + shade);
    const dead = shadesBy(DEATHS).map((shade, age) => (this.#hasTrail && age < OLDEST ? firstTrail + shade : 0));
    const shaded = new Uint8Array(squares.length);
    for (let at = 0; at < squares.length; at++) {
      const index = squares[at];
      if (index === 0) shaded[at] = dead[ages[at]];
      else shaded[at] = index < firstAge && (index - 1) % tones === 0 ? living[ages[at]] : index;
    }
    return shaded;
  }
}
