import { boldMorse, FROM_MORSE, plainMorse } from '../notations/morse';
import type { NoSettings } from './parts/cipher';
import { morseTable, morseWords } from './parts/morse-words';
import { type WholeText, wholeText } from './parts/whole-text';

const symbolsOf = (ciphertext: string): string[] => plainMorse(ciphertext).match(/[/|]|[^\s/|]+/g) ?? [];
const decode = (symbols: string[]): (string | undefined)[] =>
  symbols.map((symbol) => ('/|'.includes(symbol) ? ' ' : FROM_MORSE.get(symbol)));

export const morse: WholeText<'morse', NoSettings> = {
  ...wholeText({
    name: 'morse',
    fields: {},
    hasOwnLetters: true,
    needsBlanks: true,
    encode: (text, _, lose) =>
      morseWords(text, lose)
        .map((codes) => codes.join(' '))
        .join(' / '),
    symbolsOf,
    show: boldMorse,
    decode,
  }),
  title: 'Morse code',
  summary: 'Each letter, digit or common mark becomes dots and dashes.',
  instruction: 'Each run of dots and dashes is a character in Morse code.',
  workingSpace: ({ ciphertext }) => [morseTable(decode(symbolsOf(ciphertext)).join(''))],
};
