import { codeTable } from './parts/boxes';
import type { NoSettings } from './parts/cipher';
import { fiveBitCodes, fromFiveBits, toFiveBits } from './parts/five-bits';
import { runsOf, spelledIn, type WholeText, wholeText } from './parts/whole-text';

export const BACON_LETTERS: string = 'abcdefghiklmnopqrstuwxyz';
const SIGNS = 'ab';

export const bacon: WholeText<'bacon', NoSettings> = {
  ...wholeText({
    name: 'bacon',
    fields: {},
    hasOwnLetters: true,
    encode: (text, _, lose) =>
      toFiveBits(spelledIn(BACON_LETTERS, text, lose, { j: 'i', v: 'u' }), BACON_LETTERS, SIGNS),
    symbolsOf: runsOf(5),
    decode: (symbols) => fromFiveBits(symbols, BACON_LETTERS, SIGNS),
  }),
  title: 'Bacon',
  otherNames: ['Baconian'],
  summary: 'Each of 24 letters becomes five As and Bs.',
  instruction: 'Each five letters stand for one. I is also J, and U is also V.',
  workingSpace: () => [codeTable(BACON_LETTERS, fiveBitCodes(BACON_LETTERS, SIGNS))],
};
