import { COLORS } from '../rules/board';
import type { Grid } from '../rules/grid';
import type { Budget } from './budget';

/** How strongly two pieces of a colour draw together: `strength` side by side, fading to nothing at `reach`. */
interface Pull {
  strength: number;
  reach: number;
  falloff: number;
}

/**
 * By the number of squares that a colour has left: none, one, two, or more. The last four pieces must find each other
 * from anywhere, while a common colour gains mostly from close neighbours. The figures were fitted on random boards.
 */
const BY_SQUARES_LEFT: (Pull & { cost: number })[] = [
  { cost: 0, strength: 0, reach: 1, falloff: 0 },
  { cost: 10_000, strength: 1700, reach: 11, falloff: 0.3 },
  { cost: 17_000, strength: 900, reach: 11, falloff: 0.5 },
  { cost: 17_000, strength: 400, reach: 8, falloff: 0.6 },
];
const COST_PER_SQUARE = 16_000;
/** Each row and column in use adds this cost, because pieces meet more easily on a compact board. */
const COST_PER_LINE = 400;
/** Weighing this many pairs of pieces takes about as long as one step of the budget. */
const PAIRS_PER_STEP = 64;

function kindOf(count: number): number {
  return Math.min(BY_SQUARES_LEFT.length - 1, count >> 2);
}

/** Guesses how far a grid is from a win, as a cost that falls when squares go and when like pieces come together. */
export class Estimator {
  readonly #grid: Grid;
  readonly #budget: Budget;
  /** Each cell's spot: a number such that the difference of two spots fixes the rows and columns between the cells. */
  readonly #spotOf: Int32Array;
  /** Each kind of pull, by `#center` plus the difference of two spots. */
  readonly #pulls: Int32Array[];
  readonly #center: number;
  /** The spots of each colour's pieces, `#capacity` places for each. */
  readonly #spots: Int32Array;
  readonly #capacity: number;
  readonly #counts: Int32Array = new Int32Array(COLORS.length + 1);

  constructor(grid: Grid, budget: Budget) {
    this.#grid = grid;
    this.#budget = budget;
    this.#spotOf = Int32Array.from(grid.cells, (_, at) => this.#spot(...grid.position(at)));
    this.#center = this.#spot(grid.height, 0);
    this.#pulls = BY_SQUARES_LEFT.map((pull) => this.#tabulate(pull));
    this.#capacity = grid.width * grid.height;
    this.#spots = new Int32Array(this.#capacity * this.#counts.length);
  }

  /** Notes where the pieces are, for `change`. */
  survey(): void {
    const { cells, first, end } = this.#grid;
    const counts = this.#counts.fill(0);
    for (let at = first; at < end; at++) {
      const color = cells[at];
      if (color === 0) continue;
      const count = counts[color];
      this.#spots[color * this.#capacity + count] = this.#spotOf[at];
      counts[color] = count + 1;
    }
  }

  /** The cost of the whole grid. It also takes a survey. */
  total(): number {
    this.survey();
    const { cells, first, stride } = this.#grid;
    const spots = this.#spots;
    let cost = 0;
    for (let color = 1; color < this.#counts.length; color++) {
      const count = this.#counts[color];
      if (count < 4) continue;
      const pulls = this.#pulls[kindOf(count)];
      cost += (count >> 2) * COST_PER_SQUARE + BY_SQUARES_LEFT[kindOf(count)].cost;
      const start = color * this.#capacity;
      for (let a = start + 1; a < start + count; a++) {
        const origin = this.#center + spots[a];
        for (let b = start; b < a; b++) cost -= pulls[origin - spots[b]];
      }
      this.#budget.spent += ((count * count) / (2 * PAIRS_PER_STEP)) | 0;
    }
    for (let at = first; cells[at] !== 0; at++) cost += COST_PER_LINE;
    for (let at = first; cells[at] !== 0; at += stride) cost += COST_PER_LINE;
    return cost;
  }

  /** What the swap of two cells, made since the survey, has added to the total. */
  change(a: number, b: number): number {
    const { cells } = this.#grid;
    return this.#shift(cells[b], a, b) + this.#shift(cells[a], b, a);
  }

  /** What moving one piece adds to the cost: the pulls that it loses, less those that it gains. */
  #shift(color: number, from: number, to: number): number {
    const count = this.#counts[color];
    const pulls = this.#pulls[kindOf(count)];
    const spots = this.#spots;
    const before = this.#center + this.#spotOf[from];
    const after = this.#center + this.#spotOf[to];
    // The survey still has the piece in its old place, so the loop counts a pull towards itself. This cancels it.
    let cost = pulls[this.#center + after - before];
    const start = color * this.#capacity;
    const end = start + count;
    for (let at = start; at < end; at++) {
      cost += pulls[before - spots[at]] - pulls[after - spots[at]];
    }
    this.#budget.spent += ((2 * count) / PAIRS_PER_STEP) | 0;
    return cost;
  }

  #spot(row: number, column: number): number {
    return row * 2 * this.#grid.width + column;
  }

  #tabulate({ strength, reach, falloff }: Pull): Int32Array {
    const { width, height } = this.#grid;
    const pulls = new Int32Array(2 * this.#center);
    for (let down = 1 - height; down < height; down++) {
      for (let right = 1 - width; right < width; right++) {
        // The moves that it takes for the two to fit in one square.
        const gap = Math.max(0, Math.abs(down) - 1) + Math.max(0, Math.abs(right) - 1);
        if (gap >= reach || (down === 0 && right === 0)) continue;
        pulls[this.#center + this.#spot(down, right)] = Math.round(
          (strength * (1 - gap / reach)) / (1 + falloff * gap),
        );
      }
    }
    return pulls;
  }
}
