import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { emptied, keywordGrid, ORDER_HOW, squareTable, toldKeyword } from './parts/boxes';
import { keyed } from './parts/cipher-letters';
import { KEYWORD, SQUARE } from './parts/fields';
import { byColumns, returned, sent } from './parts/transposition';
import { blocksOf, runsOf, spelledIn, type WholeText, wholeText } from './parts/whole-text';

interface Settings {
  keyword: string;
  square?: string;
}

const LABELS = 'adfgvx';
const CHARACTERS = `${CIPHER_LETTERS}0123456789`;
const PAIRS: string[] = [...LABELS].flatMap((row) => Array.from(LABELS, (column) => row + column));

const squareOf = ({ square = '' }: Settings): string => keyed(square, CHARACTERS);

export const adfgvx: WholeText<'adfgvx', Settings> = {
  ...wholeText<'adfgvx', Settings>({
    name: 'adfgvx',
    fields: { keyword: KEYWORD, square: SQUARE },
    encode(text, key, lose) {
      const square = squareOf(key);
      const labels = [...spelledIn(CHARACTERS, text, lose)].flatMap((each) => [...PAIRS[square.indexOf(each)]]);
      return sent(labels, byColumns, key);
    },
    symbolsOf: runsOf(2),
    decode(symbols, key) {
      const square = squareOf(key);
      const labels = returned([...symbols.join('')], byColumns, key);
      return blocksOf(labels, 2).map((pair) => square[PAIRS.indexOf(pair.join('').toLowerCase())]);
    },
  }),
  title: 'ADFGVX',
  summary: 'Each letter or digit becomes its row and column in a square, and those are read off in columns.',
  instruction: `${ORDER_HOW} Write the code down the columns in that order, a letter in each box. Read along the rows: each pair then gives a row and a column of the square.`,
  told: toldKeyword,
  workingSpace: ({ key, ciphertext }) => [
    squareTable(squareOf(key), LABELS),
    keywordGrid(key.keyword, emptied(runsOf(1)(ciphertext))),
  ],
  workedAnswer: ({ key, ciphertext }) => [keywordGrid(key.keyword, returned(runsOf(1)(ciphertext), byColumns, key))],
};
