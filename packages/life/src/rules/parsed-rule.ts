// All that the rest of the package knows about a rule. Only the files of this folder look at a rule's spelling.
import { formatGrid, type Grid } from '../grids/grid';

export const MAX_STATES = 256;

/**
 * A cell's fate follows from which of the 3×3 cells around it are in state 1. A rule with more than two states is a
 * Generations rule: a cell that fails to survive counts up through the other states and then becomes 0.
 */
export interface BitTransition {
  readonly kind: 'bits';
  /** The cells that count as neighbours, as bits of a neighbourhood. */
  readonly neighbours: number;
  /** For each of the 512 neighbourhoods, 1 if the cell is born or survives. */
  readonly table: Uint8Array;
}

/** How a cell's next state is worked out. Each engine runs one kind. */
export type Transition = BitTransition;

/** What a rule family makes of a rule's spelling: the rule, on no grid in particular. */
export interface Automaton<Kind extends Transition = Transition> {
  /** The canonical spelling. */
  readonly name: string;
  readonly states: number;
  /** How many columns or rows away a cell's farthest neighbour lies. */
  readonly range: number;
  /** Whether every pattern runs the same when it is turned or mirrored. */
  readonly isIsotropic: boolean;
  /** 2 if empty space comes alive and dies in turn, so that odd and even generations step differently; else 1. */
  readonly backgroundPeriod: 1 | 2;
  readonly transition: Kind;
}

/** A rule on its grid. */
export interface ParsedRule<Kind extends Transition = Transition> extends Automaton<Kind> {
  /** The canonical spelling, with the grid's suffix. */
  readonly text: string;
  /** Null for the infinite plane. */
  readonly grid: Grid | null;
}

export function onGrid<Kind extends Transition>(automaton: Automaton<Kind>, grid: Grid | null): ParsedRule<Kind> {
  return { ...automaton, grid, text: grid ? `${automaton.name}:${formatGrid(grid)}` : automaton.name };
}
