import { wholeNumber } from '@lab/core/options';
import { toldKeyword } from './parts/boxes';
import type { KeyField } from './parts/cipher';
import { KEYWORD } from './parts/fields';
import { emptySquare, filledSquare, placeIn, placesIn, SIDE, SQUARE_HOW, squareOf } from './parts/square';
import { blocksOf, type WholeText, wholeText } from './parts/whole-text';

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
  told: (key) => `${toldKeyword(key)} A block has ${key.period ?? USUAL_PERIOD} letters.`,
  workingSpace: () => [emptySquare()],
  workedAnswer: ({ key }) => [filledSquare(key.keyword)],
};
