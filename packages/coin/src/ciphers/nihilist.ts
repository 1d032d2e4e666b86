import { capitals, emptied, toldKeyword } from './parts/boxes';
import type { BoxLine } from './parts/cipher';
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

function keyBoxes({ keyword }: Settings, numbers: string[]): BoxLine[] {
  return [
    { label: 'Key', entries: capitals(keyword) },
    { label: 'Number', entries: numbers },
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
    symbolsOf: (ciphertext) => ciphertext.match(/[^\s,]+/g) ?? [],
    decode(symbols, key) {
      const [square, added] = [squareOf(key.square), addends(key)];
      return symbols.map((symbol, at) => letterAt(square, Number(symbol) - added[at % added.length]));
    },
  }),
  title: 'Nihilist',
  summary: 'The rows and columns of a keyword are added to those of the text.',
  instruction:
    'A letter’s number is its row and column in the square, with I for J. Take the numbers of the keyword’s letters from the code in turn.',
  told: (key) =>
    `${toldKeyword(key)} The square ${key.square ? `starts with ${key.square.toUpperCase()}` : 'is in alphabetical order'}.`,
  workingSpace: ({ key }) => [emptySquare(), keyBoxes(key, emptied(key.keyword))],
  workedAnswer: ({ key }) => [filledSquare(key.square), keyBoxes(key, addends(key).map(String))],
};
