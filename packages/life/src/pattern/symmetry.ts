// Catagolue's sixteen symmetries. A name is a group and, after the _, its mirrors and where its centre lies: on a cell (1),
// on an edge (2) or on a corner (4).
import { oneOf } from '@lab/core/options';
import type * as v from 'valibot';
import { MOVES, type Moves, ORIENTATIONS, type Orientation } from '../algebra/orientation';

/** The symmetry of a soup, by Catagolue's name for it. `C1` is none. */
export type Symmetry =
  | 'C1'
  | 'C2_1'
  | 'C2_2'
  | 'C2_4'
  | 'C4_1'
  | 'C4_4'
  | 'D2_+1'
  | 'D2_+2'
  | 'D2_x'
  | 'D4_+1'
  | 'D4_+2'
  | 'D4_+4'
  | 'D4_x1'
  | 'D4_x4'
  | 'D8_1'
  | 'D8_4';

/** 1 for a side of an odd length, 0 for an even one, and undefined if either will do. */
type Parity = 0 | 1 | undefined;

export interface SymmetryGroup {
  moves: readonly Moves[];
  parities: readonly [width: Parity, height: Parity];
}

function group(orientations: readonly Orientation[], width?: Parity, height?: Parity): SymmetryGroup {
  return {
    moves: [...new Set(['identity' as const, ...orientations])].map((each) => MOVES[each]),
    parities: [width, height],
  };
}

const C2: Orientation[] = ['rotate 180'];
const C4: Orientation[] = ['rotate 90', 'rotate 180', 'rotate 270'];
const D4_PLUS: Orientation[] = ['rotate 180', 'flip horizontal', 'flip vertical'];
const D4_CROSS: Orientation[] = ['rotate 180', 'flip diagonal', 'flip antidiagonal'];

export const GROUPS: Readonly<Record<Symmetry, SymmetryGroup>> = {
  C1: group([]),
  C2_1: group(C2, 1, 1),
  C2_2: group(C2, 0, 1),
  C2_4: group(C2, 0, 0),
  C4_1: group(C4, 1, 1),
  C4_4: group(C4, 0, 0),
  'D2_+1': group(['flip vertical'], undefined, 1),
  'D2_+2': group(['flip vertical'], undefined, 0),
  D2_x: group(['flip antidiagonal']),
  'D4_+1': group(D4_PLUS, 1, 1),
  'D4_+2': group(D4_PLUS, 0, 1),
  'D4_+4': group(D4_PLUS, 0, 0),
  D4_x1: group(D4_CROSS, 1, 1),
  D4_x4: group(D4_CROSS, 0, 0),
  D8_1: group(ORIENTATIONS, 1, 1),
  D8_4: group(ORIENTATIONS, 0, 0),
};

/** The names of the sixteen symmetries. */
export const SYMMETRIES: readonly Symmetry[] = Object.keys(GROUPS) as Symmetry[];

export const SYMMETRY: v.GenericSchema<unknown, Symmetry> = oneOf(SYMMETRIES);

/** Where a move takes a cell of a rectangle, with cells counted in reading order. Only a square can swap x and y. */
export function imageOf(
  { swaps, negatesX, negatesY }: Moves,
  x: number,
  y: number,
  width: number,
  height: number,
): number {
  const across = swaps ? y : x;
  const down = swaps ? x : y;
  return (negatesY ? height - 1 - down : down) * width + (negatesX ? width - 1 - across : across);
}
