// The soups of apgsearch: a seed's SHA-256, read as 16 rows of 16 cells, with their images under a symmetry.
import { checkString } from '@lab/core';
import { optionsParser } from '@lab/core/options';
import { sha256 } from '@noble/hashes/sha2.js';
import { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import type { Pattern } from '../pattern/pattern';
import { PATTERN_OPTIONS, type PatternOptions, settle } from '../pattern/settle';
import { GROUPS, imageOf, SYMMETRY, type Symmetry } from '../pattern/symmetry';

const SIDE = 16;

const encoder: { encode(text: string): Uint8Array } = new TextEncoder();

/** The symmetry of a search's soup, and what may be said about any pattern. */
export interface SeededSoupOptions extends PatternOptions {
  /** That of the search; `C1`, which is none, by default. */
  symmetry?: Symmetry;
}

const checkSeededSoupOptions: (options: SeededSoupOptions) => SeededSoupOptions = optionsParser<SeededSoupOptions>({
  ...PATTERN_OPTIONS,
  symmetry: SYMMETRY,
});

/** A flip or a half turn that swaps a soup's top and bottom. A cell's row and that of its image have a fixed sum. */
interface Mirror {
  turns: boolean;
  sumOfColumns: number;
  sumOfRows: number;
}

export interface Soup {
  /** Each has its leftmost cell, whose x is 0, in bit 0. */
  rows: readonly number[];
  /** The y of the first row. That of the last is 15. */
  top: number;
  mirror?: Mirror;
}

/** The hashed square is the bottom left quarter of the soup, or as much of it as has no other source. */
interface Layout {
  width: number;
  height: number;
  /** For each hashed cell, the cells of the soup that it brings to life. Both are counted in reading order. */
  images: number[][];
}

function layOut(symmetry: Symmetry): Layout {
  const { moves, parities } = GROUPS[symmetry];
  const [width, height] = parities.map((parity) => (parity === undefined ? SIDE : 2 * SIDE - parity));
  const hasDiagonal = moves.some(({ swaps, negatesX, negatesY }) => swaps && negatesX && negatesY);
  const images = Array.from({ length: SIDE * SIDE }, (_, cell): number[] => {
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    // A mirror on the square's diagonal covers its lower half. D4_x needs that half in the quarter above.
    const rows = [
      ...(hasDiagonal && x + y >= SIDE ? [] : [height - SIDE + y]),
      ...(symmetry.startsWith('D4_x') && x + y >= SIDE - 1 ? [SIDE - 1 - y] : []),
    ];
    return rows.flatMap((row) => moves.map((move) => imageOf(move, x, row, width, height)));
  });
  return { width, height, images };
}

function mirrorOf(symmetry: Symmetry, { width, height }: Layout): Mirror | undefined {
  const swappers = GROUPS[symmetry].moves.filter(({ swaps, negatesY }) => negatesY && !swaps);
  if (swappers.length === 0) return undefined;
  const turns = swappers.every(({ negatesX }) => negatesX);
  return { turns, sumOfColumns: width - 1, sumOfRows: 2 * SIDE - 1 - height };
}

/** A function from a seed to its soup. */
export function soupMaker(symmetry: Symmetry): (seed: string) => Soup {
  const layout = layOut(symmetry);
  const { width, height } = layout;
  const mirror = mirrorOf(symmetry, layout);
  const images = layout.images.map((cells) => cells.map((cell) => 32 * Math.floor(cell / width) + (cell % width)));
  return (seed: string): Soup => {
    const digest = sha256(encoder.encode(seed));
    const rows = new Array<number>(height).fill(0);
    for (let y = 0; y < SIDE; y++) {
      const hashed = digest[2 * y] * 256 + digest[2 * y + 1];
      if (symmetry === 'C1') rows[y] = hashed;
      else {
        for (let bits = hashed; bits; bits &= bits - 1) {
          for (const cell of images[SIDE * y + 31 - Math.clz32(bits & -bits)]) rows[cell >> 5] |= 1 << (cell & 31);
        }
      }
    }
    return { rows, top: SIDE - height, mirror };
  };
}

/** The soup that a search makes of a seed, such as `labperf_0`. With no symmetry it is 16×16 from (0, 0). */
export function seededSoup(seed: string, options: SeededSoupOptions = {}): Pattern {
  checkString('the seed', seed);
  const { symmetry = 'C1', ...rest } = checkSeededSoupOptions(options);
  const { rows, top } = soupMaker(symmetry)(seed);
  const builder = new TreeBuilder();
  for (const [y, row] of rows.entries()) builder.addWord(0, top + y, row);
  const name = symmetry === 'C1' ? `soup ${seed}` : `${symmetry} soup ${seed}`;
  return settle({ cells: new Cells(builder.build()), name, comments: [] }, rest);
}
