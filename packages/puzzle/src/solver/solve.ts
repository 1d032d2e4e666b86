import { type Grid, type Placement, withLength } from '../puzzle';
import { readSpot, Scanner, type SolveOptions } from './scanner';

/** Where the words of a list are, and which are not there. */
export interface Solution {
  /** Every occurrence, in reading order of the first letters. */
  found: Placement[];
  missing: string[];
}

export function* placements(scanner: Scanner): Generator<Placement> {
  for (const [row, finds] of scanner.rows()) {
    for (let at = 0; at < finds.length; at += 2) {
      const placement = { word: scanner.words[finds[at]], row, ...readSpot(finds[at + 1]) };
      yield scanner.language ? withLength(placement, scanner.lengths[finds[at]]) : placement;
    }
  }
}

/** Every occurrence in eight directions, one at a time: for when there are too many to hold. */
export function findWords(grid: Grid, words: readonly string[], options?: SolveOptions): Generator<Placement> {
  return placements(new Scanner(grid, words, options));
}

/** Every occurrence in eight directions, whatever the case, and the words that have none. */
export function solve(grid: Grid, words: readonly string[], options?: SolveOptions): Solution {
  const scanner = new Scanner(grid, words, options);
  return { found: [...placements(scanner)], missing: scanner.missing() };
}
