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

/** The latest generation that was counted. It is number `now`, and `since` has the number in which each square last changed. */
interface Counted extends Drawn {
  now: number;
  since: Int32Array;
}

/** Writes `now` wherever two pictures differ. Most squares do not, so four are compared at a time. */
function markChanges(before: Uint8Array, after: Uint8Array, since: Int32Array, now: number): void {
  const [first, second] = [before, after].map(
    ({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length),
  );
  const { length } = after;
  for (let start = 0; start < length; start += 4) {
    if (start + 4 <= length && first.getInt32(start, true) === second.getInt32(start, true)) continue;
    for (let at = start; at < start + 4 && at < length; at++) if (before[at] !== after[at]) since[at] = now;
  }
}

/** From afar, a square is as old as its shade. */
export class Ages {
  readonly #drawing: Drawing;
  readonly #hasTrail: boolean;
  /** The generations just before the next frame's, the latest last. */
  #past: Cells[] = [];
  /** How many of the latest have not been counted. */
  #uncounted: number = 0;
  #counted: Counted | undefined;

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
    const counted = this.#count(drawn);
    this.pass(cells);
    this.#uncounted = 0;
    return this.#shade(counted, this.#drawing.colors);
  }

  #isCountedFor({ layout, view }: Shot): boolean {
    const before = this.#counted?.shot;
    return before?.layout === layout && before.view.x === view.x && before.view.y === view.y;
  }

  /** With no generation before, live cells are newborn, and the others have never lived. */
  #count(drawn: Drawn): Counted {
    const { cells } = drawn;
    const before = this.#counted;
    const now = before ? before.now + 1 : OLDEST;
    const since = before?.since ?? new Int32Array(cells.length);
    markChanges(before?.cells ?? new Uint8Array(cells.length), cells, since, now);
    this.#counted = { ...drawn, now, since };
    return this.#counted;
  }

  /** Only the first tone is that of live cells. Those of other states stay. */
  #shade({ cells: squares, now, since }: Counted, { firstAge, firstTrail, tones }: Colors): Uint8Array {
    const living = shadesBy(AGES).map((shade) => firstAge + shade);
    const dead = shadesBy(DEATHS).map((shade, age) => (this.#hasTrail && age < OLDEST ? firstTrail + shade : 0));
    const shaded = new Uint8Array(squares.length);
    for (let at = 0; at < squares.length; at++) {
      const index = squares[at];
      const age = Math.min(OLDEST, now - since[at]);
      if (index === 0) shaded[at] = dead[age];
      else shaded[at] = index < firstAge && (index - 1) % tones === 0 ? living[age] : index;
    }
    return shaded;
  }
}
