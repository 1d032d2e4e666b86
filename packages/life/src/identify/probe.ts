import { Cells } from '../cells/cells';
import type { EngineType } from '../engines/engine';
import { PooledEngine } from '../engines/pooled-engine';
import { requireEngine } from '../engines/registry';
import { allowsMove, onGrid, type ParsedRule } from '../rules/parsed-rule';
import type { Cycle } from './cycle';
import { boxOf, isSame, keyOf, moved, type Shape, shapeOf } from './shape';

export const PROOF_MEMORY: number = 2 ** 30;
/** What handling a cell in a list costs, and a generation of a probe apart from its cells, in tile steps. */
const CELL_COST = 8;
const GENERATION_COST = 200;

export class BudgetSpent extends Error {}

/** A probe moves each part to the origin, so the rule has to be the same at every cell. */
export function canTakeApart(rule: ParsedRule): boolean {
  return allowsMove(rule, 1, 0);
}

/** Runs parts of a pattern alone on the plane, from an even generation, and counts the work. */
export class Probe {
  readonly rule: ParsedRule;
  /** Cells that are further apart than this share no neighbour, so neither feels the other. */
  readonly influence: number;
  /** In tile steps, or their like. */
  work: number = 0;
  /** Past this much work, `spend` throws `BudgetSpent`. */
  limit: number = Number.POSITIVE_INFINITY;
  readonly #engineType: EngineType;
  /** By shape: its cycle at the origin, or the longest period that it is known not to have. */
  readonly #known: Map<string, Cycle | number> = new Map();

  constructor(rule: ParsedRule) {
    this.rule = onGrid(rule, null);
    this.influence = 2 * rule.range;
    this.#engineType = requireEngine(this.rule, 'steady');
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > this.limit) throw new BudgetSpent();
  }

  /** The generations after a shape. */
  *run(shape: Shape, generations: number): Generator<Shape> {
    const pattern = { cells: Cells.from(shape), rule: this.rule, generation: 0n, comments: [] };
    const engine = new PooledEngine(this.#engineType, pattern, PROOF_MEMORY);
    try {
      for (let step = 0; step < generations; step++) {
        engine.advance(1n, 0);
        const next = shapeOf(engine.cells());
        this.spend(GENERATION_COST + CELL_COST * next.length);
        yield next;
      }
    } finally {
      engine.discard();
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
    if (typeof found === 'number') return undefined;
    return { ...found, phases: found.phases.map((phase) => moved(phase, left, top)) };
  }

  #search(start: Shape, maxPeriod: number): Cycle | undefined {
    const { backgroundPeriod } = this.rule;
    const phases = [start];
    for (const next of this.run(start, maxPeriod)) {
      if (next.length === 0 && backgroundPeriod === 1) return undefined;
      if (next.length === start.length && phases.length % backgroundPeriod === 0) {
        const { left: dx, top: dy } = boxOf(next);
        if (isSame(next, moved(start, dx, dy))) return { phases, dx, dy };
      }
      phases.push(next);
    }
    return undefined;
  }
}
