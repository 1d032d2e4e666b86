import type { Bounds } from '../cells/bounds';
import { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { hashCells } from '../cells/hash';
import { LEAF_LEVEL, LEAF_SIDE, occupiedRow } from '../cells/quadtree';
import { allowsMove, onGrid, type ParsedRule } from '../rules/parsed-rule';
import type { Cycle } from './cycle';
import { MeteredEngine } from './metered-engine';
import { boxOf, isSame, keyOf, moved, type Shape, shapeOf, visitPlacedLeaves } from './shape';

/** In tile steps: starting an engine, calling it for a step, and listing a cell. */
const START_COST = 2000;
const STEP_COST = 20;
const CELL_COST = 8;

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
  /** By shape: its cycle at the origin, or the longest period that it is known not to have. */
  readonly #known: Map<string, Cycle | number> = new Map();

  constructor(rule: ParsedRule) {
    this.rule = onGrid(rule, null);
    this.influence = 2 * rule.range;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > this.limit) throw new BudgetSpent();
  }

  /** The generations after a shape. */
  *run(shape: Shape, generations: number): Generator<Shape> {
    for (const engine of this.#stepping(shape, generations)) yield this.#list(engine.cells());
  }

  /** Every place that holds a cell in the shape or in the generations after it. */
  envelope(shape: Shape, generations: number): Shape {
    const places = new TreeBuilder();
    for (const [x, y] of shape) places.addRun(x, y, 1);
    for (const engine of this.#stepping(shape, generations)) {
      const { tree } = engine.cells();
      visitPlacedLeaves(tree, (leaf, left, top) => {
        const [column, shift] = [left >> LEAF_LEVEL, left & (LEAF_SIDE - 1)];
        for (let row = 0; row < LEAF_SIDE; row++) {
          const bits = occupiedRow(tree, leaf, row);
          places.addWord(column, top + row, bits << shift);
          if (shift > 0) places.addWord(column + 1, top + row, bits >>> (LEAF_SIDE - shift));
        }
      });
    }
    return this.#list(new Cells(places.build()));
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

  /** Cells are listed only where there are as many as at the start, and for the phases of a cycle that is found. */
  #search(start: Shape, maxPeriod: number): Cycle | undefined {
    const { backgroundPeriod } = this.rule;
    let period = 0;
    let motion: Omit<Cycle, 'phases'> | undefined;
    const hash = hashCells(Cells.from(start));
    for (const engine of this.#stepping(start, maxPeriod)) {
      const population = engine.count();
      if (population === 0 && backgroundPeriod === 1) return undefined;
      if (++period % backgroundPeriod !== 0 || population !== start.length) continue;
      const cells = engine.cells();
      if (hashCells(cells, cells.bounds as Bounds) !== hash) continue;
      const next = this.#list(cells);
      const { left: dx, top: dy } = boxOf(next);
      motion = isSame(next, moved(start, dx, dy)) ? { dx, dy } : undefined;
      if (motion) break;
    }
    return motion && { phases: [start, ...this.run(start, period - 1)], ...motion };
  }

  /** Yields the engine after each generation. */
  *#stepping(shape: Shape, generations: number): Generator<MeteredEngine> {
    if (generations === 0) return;
    const pattern = { cells: Cells.from(shape), rule: this.rule, generation: 0n, comments: [] };
    const engine = new MeteredEngine(pattern, 'steady');
    try {
      this.spend(START_COST + CELL_COST * shape.length);
      for (let step = 0; step < generations; step++) {
        const { work } = engine;
        engine.advance(1n);
        yield engine;
        this.spend(STEP_COST + engine.work - work);
      }
    } finally {
      engine.discard();
    }
  }

  #list(cells: Cells): Shape {
    const shape = shapeOf(cells);
    this.spend(CELL_COST * shape.length);
    return shape;
  }
}
