// All that the rest of the package knows about a rule. Only the files of this folder look at a rule's spelling.
import { formatGrid, type Grid, isInfinite } from '../grids/grid';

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

/** A cell's next state is any function of the states of the 3×3 cells around it. Engines remember its answers. */
export interface LookupTransition {
  readonly kind: 'lookup';
  /** The cells that `next` reads besides the centre, as bits of a neighbourhood. */
  readonly neighbours: number;
  /** `cells` holds the nine states in reading order. Empty space must stay empty. */
  next(cells: Uint8Array): number;
}

/** The whole numbers from `low` to `high`, both included. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A cell's fate follows from a weighted count of the cells in a rectangle around it. States step as in Generations. */
export interface RangedTransition {
  readonly kind: 'ranged';
  /** How far the rectangle reaches to each side, and up and down. */
  readonly reachX: number;
  readonly reachY: number;
  /** The weight of each place in the rectangle, row by row, the centre included. */
  readonly weights: Int32Array;
  /** A cell adds the weight of its place times that of its state. Usually state 1 weighs 1, and the others 0. */
  readonly stateWeights: Uint8Array;
  /** Whether cells are triangles, so that those whose column and row add up to an odd number are upside down. */
  readonly isTriangular: boolean;
  /** The counts at which a cell in state 0 is born, and one in state 1 survives. */
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
}

/** How a cell's next state is worked out. Each engine runs one kind. */
export type Transition = BitTransition | LookupTransition | RangedTransition;

/** How the states are to be shown. Each list is indexed by state, and may have holes. */
export interface Legend {
  readonly names: readonly (string | undefined)[];
  /** Written `#rrggbb`. */
  readonly colors: readonly (string | undefined)[];
}

/** What a rule family makes of a rule's spelling: the rule, on no grid in particular. */
export interface Automaton<Kind extends Transition = Transition> {
  /** The canonical spelling. */
  readonly name: string;
  readonly states: number;
  /** How many columns or rows away a cell's farthest neighbour lies. */
  readonly range: number;
  /** Whether every pattern is known to run the same when it is turned or mirrored. */
  readonly isIsotropic: boolean;
  /** 2 if empty space comes alive and dies in turn, so that odd and even generations step differently; else 1. */
  readonly backgroundPeriod: 1 | 2;
  readonly transition: Kind;
  /** For a rule that adds marks to another: the cells in odd states follow that one, unless a `disturbing` state occurs. */
  readonly underlying?: { readonly rule: Automaton; readonly disturbing: readonly number[] };
  readonly legend?: Legend;
  /** The text of the rule file that defines the rule. A pattern keeps it, since the name alone says nothing. */
  readonly file?: string;
  /** For a rule that cannot run on every grid: the grid that it takes in place of one, or an error. */
  fitGrid?(grid: Grid): Grid;
}

/** A rule on its grid. */
export interface ParsedRule<Kind extends Transition = Transition> extends Automaton<Kind> {
  /** The canonical spelling, with the grid's suffix. */
  readonly text: string;
  /** Null for the infinite plane. */
  readonly grid: Grid | null;
}

export function onGrid<Kind extends Transition>(automaton: Automaton<Kind>, asked: Grid | null): ParsedRule<Kind> {
  const fitted = asked && (automaton.fitGrid?.(asked) ?? asked);
  const grid = fitted && !isInfinite(fitted) ? fitted : null;
  return { ...automaton, grid, text: grid ? `${automaton.name}:${formatGrid(grid)}` : automaton.name };
}

/** Whether a pattern runs the same after this move. Among triangles, an odd move turns every cell over. */
export function allowsMove({ transition }: Automaton, dx: number | bigint, dy: number | bigint): boolean {
  const isTriangular = transition.kind === 'ranged' && transition.isTriangular;
  return !isTriangular || (BigInt(dx) + BigInt(dy)) % 2n === 0n;
}
