import { toldKeyword, unworked } from './parts/boxes';
import type { BoxLine, Printed } from './parts/cipher';
import { KEYWORD, SQUARE } from './parts/fields';
import { coordinatesOf, emptySquare, filledSquare, letterAt, placesIn, squareOf } from './parts/square';
import { type WholeText, wholeText } from './parts/whole-text';

interface Settings {
  keyword: string;
  square?: string;
}

function addends({ keyword, square }: Settings): number[] {
  return placesIn(squareOf(square), keyword).map(coordinatesOf);
}

const symbolsOf = (ciphertext: string): string[] => ciphertext.match(/[^\s,]+/g) ?? [];

function working({ key, ciphertext }: Printed<Settings>): BoxLine[] {
  const [code, added] = [symbolsOf(ciphertext), addends(key)];
  return [
    { label: 'Code', entries: code },
    { label: 'Key', entries: code.map((_, at) => String(added[at % added.length])) },
    { label: 'Rest', entries: code.map((sum, at) => String(Number(sum) - added[at % added.length])) },
  ];
}

export const nihilist: WholeText<'nihilist', Settings> = {
  ...wholeText<'nihilist', Settings>({
    name: 'nihilist',
    fields: { keyword: KEYWORD, square: SQUARE },
    hasOwnLetters: true,
    needsBlanks: true,
    encode(text, key, lose) {
      const added = addends(key);
      const places = placesIn(squareOf(key.square), text, lose);
      return places.map((place, at) => coordinatesOf(place) + added[at % added.length]).join(' ');
    },
    symbolsOf,
    decode(symbols, key) {
      const [square, added] = [squareOf(key.square), addends(key)];
      return symbols.map((symbol, at) => letterAt(square, Number(symbol) - added[at % added.length]));
    },
  }),
  title: 'Nihilist',
  summary: 'The rows and columns of a keyword are added to those of the text.',
  instruction:
    'A letter’s number is its row and column in the square, with I for J. Subtract the numbers of the keyword’s letters from the code in turn, again and again.',
  told: (key) =>
    `${toldKeyword(key)} The square ${key.square ? `has ${key.square.toUpperCase()} and then the other letters, row by row and each only once` : 'is in alphabetical order'}.`,
  workingSpace: (puzzle) => [emptySquare(), unworked(working(puzzle))],
  workedAnswer: (puzzle) => [filledSquare(puzzle.key.square), working(puzzle)],
};
