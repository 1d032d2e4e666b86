import type { NoSettings } from './parts/cipher';
import { type WholeText, wholeText } from './parts/whole-text';

export const reverse: WholeText<'reverse', NoSettings> = {
  ...wholeText({
    name: 'reverse',
    fields: {},
    hasOwnLetters: true,
    encode: (text) => [...text].reverse().join(''),
    symbolsOf: (ciphertext) => [...ciphertext],
    decode: (symbols) => symbols.toReversed(),
  }),
  title: 'Backwards',
  summary: 'The text is written from its end to its start.',
  instruction: 'The letters are all there, but not in their usual order. A raised dot is a space.',
  workingSpace: () => [],
};
