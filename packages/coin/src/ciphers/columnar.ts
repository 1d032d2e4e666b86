import { emptied, keywordGrid, ORDER_HOW, toldKeyword } from './parts/boxes';
import { KEYWORD } from './parts/fields';
import { byColumns, movedCharacters, returned, sent } from './parts/transposition';
import { runsOf, type WholeText, wholeText } from './parts/whole-text';

export const columnar: WholeText<'columnar', { keyword: string }> = {
  ...wholeText<'columnar', { keyword: string }>({
    name: 'columnar',
    fields: { keyword: KEYWORD },
    encode: (text, key, lose) => sent(movedCharacters(text, lose), byColumns, key),
    decode: (symbols, key) => returned(symbols, byColumns, key),
  }),
  title: 'Columnar transposition',
  summary: 'The text is written in rows under a keyword, and read off in columns.',
  instruction: `${ORDER_HOW} Write the code down the columns in that order, and read the rows.`,
  told: toldKeyword,
  workingSpace: ({ key, ciphertext }) => [keywordGrid(key.keyword, emptied(runsOf(1)(ciphertext)))],
  workedAnswer: ({ key, ciphertext }) => [keywordGrid(key.keyword, returned(runsOf(1)(ciphertext), byColumns, key))],
};
