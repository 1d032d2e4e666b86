import { checkArgument } from '@lab/core';
import { COLORS } from './board';
import type { Grid } from './grid';

/** `clear`: only blanks remain. `three`: no colour has more than three pieces. */
export type Goal = 'clear' | 'three';

export const GOALS: readonly Goal[] = ['clear', 'three'];

export function checkGoal(goal: Goal, name: string = 'goal'): void {
  checkArgument(GOALS.includes(goal), name, 'clear or three', goal);
}

/** The number of pieces of each colour, from `A` on. */
function colorCounts({ cells }: Grid): number[] {
  const counts: number[] = Array(COLORS.length).fill(0);
  for (const cell of cells) if (cell !== 0) counts[cell - 1]++;
  return counts;
}

export function meetsGoal(grid: Grid, goal: Goal): boolean {
  return Math.max(...colorCounts(grid)) <= (goal === 'clear' ? 0 : 3);
}

/** How many pieces are left once every possible square has gone. No move changes it. */
export function sparePieces(grid: Grid): number {
  return colorCounts(grid).reduce((sum, count) => sum + (count % 4), 0);
}

function columnHeight({ cells, first, end, stride }: Grid, column: number): number {
  let height = 0;
  for (let at = first + column; at < end; at += stride) if (cells[at] !== 0) height++;
  return height;
}

/**
 * The fewest pieces that the board's shape leaves behind. A square takes a pair from each of two columns, and sliding
 * only reorders the columns' heights. So a column of odd height always keeps one piece, and if the tallest column has
 * more pairs than all the others together, it keeps the extra pairs.
 */
export function strandedPieces(grid: Grid): number {
  let odd = 0;
  let pairs = 0;
  let mostPairs = 0;
  for (let column = 0; column < grid.width; column++) {
    const height = columnHeight(grid, column);
    odd += height & 1;
    pairs += height >> 1;
    mostPairs = Math.max(mostPairs, height >> 1);
  }
  const otherPairs = pairs - mostPairs;
  return odd + 2 * Math.max(0, mostPairs - otherPairs);
}

/** Says why a goal is out of reach, if counting pieces and columns is enough to prove that. */
export function obstacle(grid: Grid, goal: Goal): string | undefined {
  const stranded = strandedPieces(grid);
  if (goal === 'three') {
    const spare = sparePieces(grid);
    if (stranded <= spare) return undefined;
    return `columns only lose pieces in pairs, so at least ${stranded} will remain, but a win leaves exactly ${spare}`;
  }
  for (let column = 0; column < grid.width; column++) {
    if (columnHeight(grid, column) % 2 === 0) continue;
    return `column ${column} has an odd number of pieces, and columns only lose them in pairs`;
  }
  const counts = colorCounts(grid);
  const uneven = counts.findIndex((count) => count % 4 !== 0);
  if (uneven >= 0) return `the number of ${COLORS[uneven]} pieces is ${counts[uneven]}, not a multiple of four`;
  return stranded > 0 ? 'one column holds more pieces than all the others, and a square needs two columns' : undefined;
}
