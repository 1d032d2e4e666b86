import { checkRandom, LabError, Random, type RandomSource, ValueError } from '@lab/core';
import { optionsParser, satisfying, wholeNumber } from '@lab/core/options';
import { MAX_LEAVES, TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import type { Notify } from './draft';
import type { Pattern } from './pattern';
import { gridToFill, PATTERN_OPTIONS, type PatternOptions, settle } from './settle';
import { GROUPS, imageOf, SYMMETRY, type Symmetry } from './symmetry';

/** Cells are drawn 32 at a time, with a chance that has this many binary digits. */
const DENSITY_BITS = 16;
/** If that chance misses the share of live or of dead cells by more than this part of it, cells are drawn singly. */
const DENSITY_TOLERANCE = 0.01;
/** A symmetric soup is made cell by cell. */
const MOST_SYMMETRIC_SIDE = 4096;

type Size = Pick<SoupOptions, 'width' | 'height'>;

/** The size, the density and the symmetry of a soup. */
export interface SoupOptions extends PatternOptions {
  /** In cells. */
  width: number;
  /** In cells. */
  height: number;
  /** The chance of each cell to be alive; 0.5 by default. */
  density?: number;
  /** None by default. A side loses a cell if the symmetry needs it to be odd and it is even, or the reverse. */
  symmetry?: Symmetry;
}

const checkSoupOptions: (options: SoupOptions) => SoupOptions = optionsParser<SoupOptions>(
  {
    ...PATTERN_OPTIONS,
    width: wholeNumber(1),
    height: wholeNumber(1),
    density: satisfying((share) => typeof share === 'number' && share >= 0 && share <= 1, 'a number from 0 to 1'),
    symmetry: SYMMETRY,
  },
  ['width', 'height'],
);

/** 32 random cells. Each binary digit of the chance, lowest first, takes it half way to 1 or half way to 0. */
function randomWord(chance: number, random: RandomSource): number {
  if (chance === 0 || chance >> DENSITY_BITS) return chance ? -1 : 0;
  let word = 0;
  for (let digit = chance & -chance; digit >> DENSITY_BITS === 0; digit <<= 1) {
    word = chance & digit ? word | random.uint32() : word & random.uint32();
  }
  return word;
}

/** Gives words of 32 cells with very few bits set. It draws the gap to the next such bit, not each cell. */
function rareBits(share: number, random: RandomSource): () => number {
  const gap = (): number => Math.floor(Math.log(1 - random.random()) / Math.log1p(-share));
  let next = gap();
  return (): number => {
    let word = 0;
    for (; next < 32; next += 1 + gap()) word |= 1 << next;
    next -= 32;
    return word;
  };
}

/** A function that gives the next 32 cells each time. */
function wordSource(density: number, random: RandomSource): () => number {
  const chance = Math.round(density * 2 ** DENSITY_BITS);
  const rarerShare = Math.min(density, 1 - density);
  const miss = Math.abs(chance / 2 ** DENSITY_BITS - density);
  if (miss <= DENSITY_TOLERANCE * rarerShare) return (): number => randomWord(chance, random);
  const nextRare = rareBits(rarerShare, random);
  return density < 0.5 ? nextRare : (): number => ~nextRare();
}

/** The largest size within the one asked for that can have a symmetry. */
function sizeWith(symmetry: Symmetry, asked: Size, notify?: Notify): Size {
  const { moves, parities } = GROUPS[symmetry];
  const problem = `a soup of ${asked.width}x${asked.height}`;
  if (moves.length > 1 && Math.max(asked.width, asked.height) > MOST_SYMMETRIC_SIDE) {
    const message = `${problem} is past the limit of ${MOST_SYMMETRIC_SIDE} cells a side for a symmetric one`;
    throw new LabError('too-large', message, { option: 'symmetry' });
  }
  if (asked.width !== asked.height && moves.some(({ swaps }) => swaps)) {
    throw new ValueError(`${problem} cannot have the symmetry ${symmetry}, which needs a square`, {
      option: 'symmetry',
    });
  }
  const [width, height] = [asked.width, asked.height].map((side, axis) =>
    side % 2 === (parities[axis] ?? side % 2) ? side : side - 1 || 2,
  );
  if (width !== asked.width || height !== asked.height) {
    notify?.(`the soup is ${width}x${height}, since ${problem} cannot have the centre of ${symmetry}`);
  }
  return { width, height };
}

/** Gives each cell the state of the first among its images. */
function symmetrized(cells: Cells, { width, height }: Size, symmetry: Symmetry): Cells {
  const { moves } = GROUPS[symmetry];
  if (moves.length === 1) return cells;
  const states = cells.window({ x: 0, y: 0, width, height });
  const builder = new TreeBuilder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let first = Infinity;
      for (const move of moves) first = Math.min(first, imageOf(move, x, y, width, height));
      builder.addWord(x >> 5, y, states[first] << (x & 31));
    }
  }
  return new Cells(builder.build());
}

/** A rectangle of random cells around the origin. With `wrap` and no `grid`, it fills a torus of its own size. */
export function randomSoup(options: SoupOptions, random: RandomSource = new Random()): Pattern {
  const { density = 0.5, symmetry = 'C1', ...rest } = checkSoupOptions(options);
  checkRandom(random);
  const { width, height } = sizeWith(symmetry, rest, rest.onNotice);
  if (Math.ceil(width / 32) * Math.ceil(height / 32) > MAX_LEAVES / 2) {
    const message = `a soup of ${width}x${height} is past the limit of 65536x65536 cells`;
    throw new LabError('too-large', message, { option: width > height ? 'width' : 'height' });
  }

  const nextWord = wordSource(density, random);
  const builder = new TreeBuilder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) builder.addWord(x / 32, y, nextWord() & (-1 >>> Math.max(0, x + 32 - width)));
  }
  const drawn = symmetrized(new Cells(builder.build()), { width, height }, symmetry);
  const cells = drawn.translate(-Math.floor(width / 2), -Math.floor(height / 2));
  const grid = gridToFill({ width, height }, rest);
  return settle({ cells, name: 'soup', comments: [], isPlaced: true }, { ...rest, grid });
}
