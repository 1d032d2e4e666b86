import { toldKeyword } from './parts/boxes';
import { KEYWORD } from './parts/fields';
import { coordinatesOf, emptySquare, filledSquare, letterAt, placesIn, SQUARE_HOW, squareOf } from './parts/square';
import { runsOf, type WholeText, wholeText } from './parts/whole-text';

export const polybius: WholeText<'polybius', { keyword: string }> = {
  ...wholeText<'polybius', { keyword: string }>({
    name: 'polybius',
    fields: { keyword: KEYWORD },
    hasOwnLetters: true,
    encode: (text, { keyword }, lose) => placesIn(squareOf(keyword), text, lose).map(coordinatesOf).join(' '),
    symbolsOf: runsOf(2),
    decode(symbols, { keyword }) {
      const square = squareOf(keyword);
      return symbols.map((symbol) => letterAt(square, Number(symbol)));
    },
  }),
  title: 'Polybius square',
  summary: 'Each letter becomes its row and column in a square.',
  instruction: `${SQUARE_HOW} Each number gives a row and then a column.`,
  told: toldKeyword,
  workingSpace: () => [emptySquare()],
  workedAnswer: ({ key }) => [filledSquare(key.keyword)],
};
