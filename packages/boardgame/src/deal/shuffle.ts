import { checkRandom, Random, type RandomSource, ValueError } from '@lab/core';
import { fields, type OptionSchemas, optionsParser, wholeNumber } from '@lab/core/options';
import { type Board, COLORS, checkSize, formatSize, type Size } from '../rules/board';
import { Grid } from '../rules/grid';

export const SHUFFLE_OPTIONS: OptionSchemas<{ size: Size; colors: number }> = {
  size: fields({ width: wholeNumber(), height: wholeNumber() }),
  colors: wholeNumber(2, COLORS.length),
};
const parseShuffle = optionsParser<{ size: Size; colors: number }>(SHUFFLE_OPTIONS, ['size', 'colors']);

export function checkDealSize(size: Size): void {
  checkSize(size, 'size');
  if (Math.min(size.width, size.height) >= 2) return;
  throw new ValueError(`the size of a board is at least 2x2, not ${formatSize(size)}`, { option: 'size' });
}

/** `count` pieces, four of a colour at a time, going round the colours from number `first`. */
export function piecesInFours(count: number, colors: number, first: number = 0): string[] {
  return Array.from({ length: count }, (_, index) => COLORS[(first + (index >> 2)) % colors]);
}

/** The pieces in a random order that has no square. They must not all be of one colour. */
export function scatter(pieces: string[], { width, height }: Size, random: RandomSource): Board {
  const bag = [...pieces];
  random.shuffle(bag);
  const grid = Grid.of(Array.from({ length: height }, (_, row) => bag.slice(row * width, (row + 1) * width)));
  for (let corner = grid.firstSquare(); corner >= 0; corner = grid.firstSquare()) {
    const inSquare = corner + random.choice([0, 1, grid.stride, grid.stride + 1]);
    grid.swap(inSquare, grid.index(random.randint(0, height - 1), random.randint(0, width - 1)));
  }
  return grid.toBoard();
}

/** A random full board with no square and, as far as its size allows, colours in fours. It may be unwinnable. */
export function shuffledBoard(size: Size, colors: number, random: RandomSource = new Random()): Board {
  checkDealSize(parseShuffle({ size, colors }).size);
  checkRandom(random);
  const pieces = piecesInFours(size.width * size.height, colors);
  // Four pieces of one colour on a 2x2 board would always be a square.
  if (pieces.length === 4) pieces.fill(COLORS[1], 2);
  return scatter(pieces, size, random);
}
