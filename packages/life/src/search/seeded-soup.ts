// The soups of apgsearch: a seed's SHA-256, read as 16 rows of 16 cells.
import { checkString } from '@lab/core';
import { sha256 } from '@noble/hashes/sha2.js';
import { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import type { Pattern } from '../pattern/pattern';
import { checkPatternOptions, type PatternOptions, settle } from '../pattern/settle';

const SIDE = 16;

const encoder: { encode(text: string): Uint8Array } = new TextEncoder();

/** The soup's rows from the top, with the leftmost cell in bit 0. */
export function soupRows(seed: string): number[] {
  const digest = sha256(encoder.encode(seed));
  const rows: number[] = [];
  for (let y = 0; y < SIDE; y++) rows.push(digest[2 * y] * 256 + digest[2 * y + 1]);
  return rows;
}

/** The 16×16 soup that a search makes of a seed, such as `labperf_0`, with its top left corner at (0, 0). */
export function seededSoup(seed: string, options: PatternOptions = {}): Pattern {
  checkString('the seed', seed);
  const builder = new TreeBuilder();
  for (const [y, row] of soupRows(seed).entries()) builder.addWord(0, y, row);
  return settle(
    { cells: new Cells(builder.build()), name: `soup ${seed}`, comments: [] },
    checkPatternOptions(options),
  );
}
