import { Cells } from '../cells/cells';
import { TileEngine } from '../engines/tiles';
import { Workspace } from '../engines/workspace';
import { alternates } from '../rules/background';
import { onGrid, type RuleTable, ruleTable } from '../rules/rule';
import { boxOf, isSame, keyOf, moved, type Shape, shapeOf } from './shape';

const MEMORY: number = 2 ** 30;
/** What handling a cell in a list costs, and a generation of a probe apart from its cells, in tile steps. */
const CELL_COST = 8;
const GENERATION_COST = 200;

/** Something that comes back after a period, perhaps in another place. */
export interface Cycle {
  /** One for each generation of the period. */
  phases: Shape[];
  dx: number;
  dy: number;
}

export function isMoving({ dx, dy }: Cycle): boolean {
  return dx !== 0 || dy !== 0;
}

/** The cells any number of generations after, or before, the first phase. */
export function cycleAt({ phases, dx, dy }: Cycle, generation: number): Shape {
  const periods = Math.floor(generation / phases.length);
  return moved(phases[generation - periods * phases.length], periods * dx, periods * dy);
}

export class BudgetSpent extends Error {}

/** Runs parts of a pattern alone on the plane, from an even generation, and counts the work. */
export class Probe {
  /** In tile steps, or their like. */
  work: number = 0;
  /** Past this much work, a run throws `BudgetSpent`. */
  limit: number = Number.POSITIVE_INFINITY;
  readonly #rule: RuleTable;
  /** 2 where odd and even generations step differently, else 1. */
  readonly stride: number;
  readonly #workspace: Workspace = new Workspace(MEMORY);
  /** By shape: its cycle at the origin, or the longest period that it is known not to have. */
  readonly #known: Map<string, Cycle | number> = new Map();

  constructor(rule: string) {
    this.#rule = ruleTable(onGrid(rule, null));
    this.stride = alternates(this.#rule) ? 2 : 1;
  }

  /** The generations after a shape. Starting another run ends this one. */
  *run(shape: Shape, generations: number): Generator<Shape> {
    const pattern = { cells: Cells.from(shape), rule: this.#rule.text, generation: 0n, comments: [] };
    const engine = new TileEngine(pattern, this.#rule, this.#workspace);
    for (let step = 0; step < generations; step++) {
      engine.advance(1n, 0);
      const next = shapeOf(engine.cells());
      this.work += GENERATION_COST + CELL_COST * next.length;
      if (this.work > this.limit) throw new BudgetSpent();
      yield next;
    }
  }

  /** The cycle that starts with this shape, if it has one of at most `maxPeriod`. */
  cycle(shape: Shape, maxPeriod: number): Cycle | undefined {
    const { left, top } = boxOf(shape);
    const start = moved(shape, -left, -top).sort((a, b) => keyOf(a) - keyOf(b));
    const name = start.join(' ');
    let found = this.#known.get(name) ?? 0;
    if (typeof found === 'number' && found < maxPeriod) {
      found = this.#search(start, maxPeriod) ?? maxPeriod;
      this.#known.set(name, found);
    }
    return typeof found === 'number'
      ? undefined
      : { ...found, phases: found.phases.map((phase) => moved(phase, left, top)) };
  }

  #search(start: Shape, maxPeriod: number): Cycle | undefined {
    const phases = [start];
    for (const next of this.run(start, maxPeriod)) {
      if (next.length === 0 && this.stride === 1) return undefined;
      if (next.length === start.length && phases.length % this.stride === 0) {
        const { left: dx, top: dy } = boxOf(next);
        if (isSame(next, moved(start, dx, dy))) return { phases, dx, dy };
      }
      phases.push(next);
    }
    return undefined;
  }
}
