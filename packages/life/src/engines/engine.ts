import type { Cells } from '../cells/cells';
import { distinctLeaves } from '../cells/measure';
import type { ParsedPattern } from '../pattern/pattern';
import type { ParsedRule, Transition } from '../rules/parsed-rule';
import type { Workspace } from '../wasm/workspace';

/** A pattern being stepped. An engine is made from cells and gives cells back, so another engine can take over. */
export interface Engine {
  /**
   * Works towards `generations` for about `milliseconds`, and returns how many it got done, which may be none.
   * After an `out-of-memory` error, the cells are those of the last generation that it reported.
   */
  advance(generations: bigint, milliseconds: number): bigint;
  cells(): Cells;
  /** A steady engine counts this much sooner than `cells()` would. */
  readonly population: number;
  /** The squares of 32×32 cells that are in use. */
  readonly tileCount: number;
  /** The work done so far, in tile steps: one is the time that Life takes to step 32×32 cells, some 50 ns. */
  readonly work: number;
  /** How many times as fast as on one thread it works. */
  readonly teamSpeed?: number;
}

const LEAF_COST = 18;

/** What it costs to read cells out of an engine and look them over, in tile steps. */
export function readingCost({ tree }: Cells): number {
  return LEAF_COST * tree.planes * (distinctLeaves(tree) + 20);
}

/**
 * A steady engine works out every generation, at a pace that is easy to foresee. A leaping engine remembers what
 * squares of cells become: it starts slowly, and on a regular pattern speeds up without limit.
 */
export type Gait = 'steady' | 'leaping';

/** What an engine says about itself in the registry. */
export interface EngineType<Kind extends Transition = Transition> {
  /** For messages. */
  readonly title: string;
  readonly gait: Gait;
  /** Whether it can use threads, given a workspace that has them. */
  readonly sharesWork?: boolean;
  /** What it adds to the time, as a share, to ask for only two generations in each call. */
  readonly shortCallLoss?: number;
  /** Dense cells that cost it less than this for each tile and generation are a machine or ash, and not chaos. */
  readonly leastChaos?: number;
  /** The kind of rule that it runs. */
  readonly transition: Kind['kind'];
  /** What it cannot run about a rule of that kind, such as "a bounded grid", if there is anything. */
  objection(rule: ParsedRule<Kind>): string | undefined;
  /** Whether a pattern that covers this many tiles has a chance to fit in this many bytes. */
  mayFit(pattern: ParsedPattern<Kind>, tiles: number, bytes: number): boolean;
  /** A first guess at the work of one generation of a pattern that covers this many tiles, in tile steps. */
  generationCost(pattern: ParsedPattern<Kind>, tiles: number): number;
  start(pattern: ParsedPattern<Kind>, workspace: Workspace): Engine;
}
