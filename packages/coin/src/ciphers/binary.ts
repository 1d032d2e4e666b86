import { placeTable } from './parts/boxes';
import type { NoSettings } from './parts/cipher';
import { lettersOf } from './parts/cipher-letters';
import { fromFiveBits, toFiveBits } from './parts/five-bits';
import { runsOf, spelledIn, type WholeText, wholeText } from './parts/whole-text';

const SIGNS = '01';

export const binary: WholeText<'binary', NoSettings> = {
  ...wholeText<'binary', NoSettings>({
    name: 'binary',
    fields: {},
    encode: (text, key, lose) => toFiveBits(spelledIn(lettersOf(key), text, lose), lettersOf(key), SIGNS),
    symbolsOf: runsOf(5),
    decode: (symbols, key) => fromFiveBits(symbols, lettersOf(key), SIGNS),
  }),
  title: 'Binary',
  summary: 'Each letter becomes its place in five bits, with A as 00000.',
  instruction: 'Each five bits give a letter’s place. They are worth 16, 8, 4, 2 and 1.',
  workingSpace: ({ key }) => [placeTable(lettersOf(key))],
};
