import { wholeNumber } from '@lab/core/options';
import { capitals, toldKeyword, unworked } from './parts/boxes';
import type { BoxLine, KeyField, Printed } from './parts/cipher';
import { KEYWORD } from './parts/fields';
import {
  coordinatesOf,
  emptySquare,
  filledSquare,
  placeIn,
  placesIn,
  SIDE,
  SQUARE_HOW,
  squareOf,
} from './parts/square';
import { blocksOf, runsOf, type WholeText, wholeText } from './parts/whole-text';

interface Settings {
  keyword: string;
  period?: number;
}

export const USUAL_PERIOD: number = 5;
const PERIOD: KeyField<number> = {
  type: 'number',
  help: `how many letters are mixed at a time (default: ${USUAL_PERIOD})`,
  schema: () => wholeNumber(2),
};

const rowOf = (place: number): number => Math.floor(place / SIDE);

/** A column for each block: its digits in their order, of which the first half go on one line and the rest on the next. */
function working({ key: { keyword, period = USUAL_PERIOD }, ciphertext }: Printed<Settings>): BoxLine[] {
  const square = squareOf(keyword);
  const blocks = runsOf(period)(ciphertext);
  const digits = blocks.map((block) => Array.from(block, (symbol) => coordinatesOf(placeIn(square, symbol))).join(''));
  const halves = (half: number): string[] => digits.map((all) => runsOf(all.length / 2)(all)[half]);
  return [
    { label: 'Code', entries: capitals(blocks) },
    { label: 'Row', entries: halves(0) },
    { label: 'Column', entries: halves(1) },
  ];
}

export const bifid: WholeText<'bifid', Settings> = {
  ...wholeText<'bifid', Settings>({
    name: 'bifid',
    fields: { keyword: KEYWORD, period: PERIOD },
    hasOwnLetters: true,

    encode(text, { keyword, period = USUAL_PERIOD }, lose) {
      const square = squareOf(keyword);
      const digits = blocksOf(placesIn(square, text, lose), period).flatMap((block) =>
        block.map(rowOf).concat(block.map((place) => place % SIDE)),
      );
      return blocksOf(digits, 2)
        .map(([row, column]) => square[SIDE * row + column])
        .join('');
    },

    decode(symbols, { keyword, period = USUAL_PERIOD }) {
      const square = squareOf(keyword);
      const places = symbols.map((symbol) => placeIn(square, symbol));
      return blocksOf(places, period).flatMap((block) => {
        const digits = block.flatMap((place) => (place < 0 ? [Number.NaN, Number.NaN] : [rowOf(place), place % SIDE]));
        return block.map((_, at) => square[SIDE * digits[at] + digits[block.length + at]]);
      });
    },
  }),
  title: 'Bifid',
  summary: 'The rows and columns of a few letters in a square are mixed.',
  instruction: `${SQUARE_HOW} Write out the row and column of each letter of a block: the first half of those digits are the message’s rows, and the rest its columns.`,
  told: (key) => `${toldKeyword(key)} A block has ${key.period ?? USUAL_PERIOD} letters, and the last may have fewer.`,
  workingSpace: (puzzle) => [emptySquare(), unworked(working(puzzle))],
  workedAnswer: (puzzle) => [filledSquare(puzzle.key.keyword), working(puzzle)],
};
