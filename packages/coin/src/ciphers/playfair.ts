import { capitals, toldKeyword, unworked } from './parts/boxes';
import type { BoxLine, Printed } from './parts/cipher';
import { KEYWORD } from './parts/fields';
import { emptySquare, filledSquare, placeIn, placesIn, SIDE, SQUARE_HOW, squareOf } from './parts/square';
import { blocksOf, runsOf, type WholeText, wholeText } from './parts/whole-text';

interface Settings {
  keyword: string;
}

/** The step that undoes a step of 1. */
export const BACK: number = SIDE - 1;

/** The places that a pair of places goes to. In one row or column, each moves on by `step`. */
export function pairAfter(first: number, second: number, step: number): [number, number] {
  const [column, otherColumn] = [first % SIDE, second % SIDE];
  const [row, otherRow] = [first - column, second - otherColumn];
  if (row === otherRow) return [row + ((column + step) % SIDE), row + ((otherColumn + step) % SIDE)];
  if (column === otherColumn) return [(first + SIDE * step) % SIDE ** 2, (second + SIDE * step) % SIDE ** 2];
  return [row + otherColumn, otherRow + column];
}

function decode(symbols: string[], { keyword }: Settings): (string | undefined)[] {
  const square = squareOf(keyword);
  const places = symbols.map((symbol) => placeIn(square, symbol));
  return blocksOf(places, 2).flatMap((pair) =>
    pair.length < 2 || pair.includes(-1)
      ? pair.map(() => undefined)
      : pairAfter(pair[0], pair[1], BACK).map((place) => square[place]),
  );
}

function working({ key, ciphertext }: Printed<Settings>): BoxLine[] {
  const pairs = runsOf(2)(ciphertext);
  return [
    { label: 'Code', entries: capitals(pairs) },
    { label: 'Letters', entries: capitals(pairs.map((pair) => decode([...pair], key).join(''))) },
  ];
}

export const playfair: WholeText<'playfair', Settings> = {
  ...wholeText<'playfair', Settings>({
    name: 'playfair',
    fields: { keyword: KEYWORD },
    hasOwnLetters: true,

    encode(text, { keyword }, lose) {
      const square = squareOf(keyword);
      const places = placesIn(square, text, lose);
      let written = '';
      for (let at = 0; at < places.length; ) {
        const first = places[at++];
        const isAlone = (places[at] ?? first) === first;
        if (isAlone) lose('adds fillers such as X');
        const second = isAlone ? square.indexOf(square[first] === 'x' ? 'q' : 'x') : places[at++];
        for (const place of pairAfter(first, second, 1)) written += square[place];
      }
      return written;
    },

    decode,
  }),
  title: 'Playfair',
  summary: 'A square changes the letters two at a time.',
  instruction: `${SQUARE_HOW} Take the code in pairs. In one row, each letter goes left, and in one column up, going round if need be. Otherwise each goes along its row to the other’s column. X may be a filler.`,
  told: toldKeyword,
  workingSpace: (puzzle) => [emptySquare(), unworked(working(puzzle))],
  workedAnswer: (puzzle) => [filledSquare(puzzle.key.keyword), working(puzzle)],
};
