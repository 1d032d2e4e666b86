import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { boldMorse, FROM_MORSE } from '../notations/morse';
import { capitals, emptied, toldKeyword, unworked } from './parts/boxes';
import type { BoxLine, Printed } from './parts/cipher';
import { keyed } from './parts/cipher-letters';
import { KEYWORD } from './parts/fields';
import { morseTable, morseWords } from './parts/morse-words';
import { runsOf, type WholeText, wholeText } from './parts/whole-text';

/** Every three signs but `xxx`, which never occurs. One `x` ends a letter, and two end a word. */
export const TRIPLES: string[] = Array.from(CIPHER_LETTERS, (_, place) =>
  [9, 3, 1].map((weight) => '.-x'[Math.floor(place / weight) % 3]).join(''),
);

/** A character is put where its last sign is, and the space before it goes with it. */
function decode(symbols: string[], { keyword }: { keyword: string }): (string | undefined)[] {
  const letters = keyed(keyword, CIPHER_LETTERS);
  const signs = symbols.map((symbol) => TRIPLES[letters.indexOf(symbol.toLowerCase())] ?? '???').join('');
  const readings: (string | undefined)[] = emptied(symbols);
  for (const { 0: code, index } of signs.matchAll(/[^x]+/g)) {
    const at = Math.floor((index + code.length - 1) / 3);
    const character = FROM_MORSE.get(code);
    const space = signs.endsWith('xx', index) ? ' ' : '';
    readings[at] = character === undefined || readings[at] === undefined ? undefined : readings[at] + space + character;
  }
  return readings;
}

/** Some letters, each with three signs down the column under it. */
function tripleTable(label: string, letters: string[], triples: string[]): BoxLine[] {
  const signRow = (at: number): BoxLine => ({ label: '', entries: triples.map((triple) => boldMorse(triple[at])) });
  return [{ label, entries: capitals(letters) }, ...[0, 1, 2].map(signRow)];
}

function working({ key, ciphertext }: Printed<{ keyword: string }>): BoxLine[] {
  const [code, letters] = [runsOf(1)(ciphertext.toLowerCase()), keyed(key.keyword, CIPHER_LETTERS)];
  return tripleTable(
    'Code',
    code,
    code.map((letter) => TRIPLES[letters.indexOf(letter)]),
  );
}

export const fractionatedMorse: WholeText<'fractionated-morse', { keyword: string }> = {
  ...wholeText<'fractionated-morse', { keyword: string }>({
    name: 'fractionated-morse',
    fields: { keyword: KEYWORD },
    hasOwnLetters: true,
    encode(text, { keyword }, lose) {
      const letters = keyed(keyword, CIPHER_LETTERS);
      const words = morseWords(text, lose).map((codes) => codes.join('x'));
      return runsOf(3)(words.join('xx'))
        .map((triple) => letters[TRIPLES.indexOf(triple.padEnd(3, 'x'))])
        .join('');
    },
    decode,
  }),
  title: 'Fractionated Morse',
  summary: 'The text is put in Morse code, and each three signs become a letter of a keyed alphabet.',
  instruction:
    'Fill the table with the keyword and then the other letters, each only once. Copy the three signs of each code letter, and read down one column after another. That is Morse code, where x ends a letter and xx a word.',
  told: toldKeyword,
  workingSpace: ({ key, ciphertext }) => [
    tripleTable('Table', emptied(TRIPLES), TRIPLES),
    unworked(working({ key, ciphertext })),
    morseTable(decode(runsOf(1)(ciphertext), key).join('')),
  ],
  workedAnswer: (puzzle) => [
    tripleTable('Table', [...keyed(puzzle.key.keyword, CIPHER_LETTERS)], TRIPLES),
    working(puzzle),
  ],
};
