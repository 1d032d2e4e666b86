import type { Ciphertext } from '../notations/ciphertext';
import { wrap } from '../notations/letters/letter-table';
import { pieceByPiece } from '../notations/letters/letters';
import { placeTable } from './parts/boxes';
import { lettersOf } from './parts/cipher-letters';
import {
  type KeywordKey,
  keyWorking,
  keywordBoxes,
  keywordCipher,
  keywordLinks,
  letterChanger,
  type Periodic,
} from './parts/periodic';

/** Returns a function that enciphers one piece after another or, if `direction` is -1, deciphers them. */
function changer(key: KeywordKey<'autokey'>, direction: 1 | -1): (piece: string) => string {
  const alphabet = lettersOf(key);
  const shifts = Array.from(key.keyword, (letter) => alphabet.indexOf(letter));
  return letterChanger(key, (place, column) => {
    const changed = wrap(place + direction * shifts[column], alphabet.length);
    shifts[column] = direction === 1 ? place : changed;
    return changed;
  });
}

export const autokey: Periodic<'autokey'> = {
  ...keywordCipher('autokey'),
  title: 'Autokey',
  summary: 'A keyword gives the first shifts, and the text itself the rest.',
  instruction:
    'The key is a keyword followed by the message itself. Subtract each key letter’s place from the code letter’s, going round if need be.',
  encryptor: (key) => ({ write: changer(key, 1) }),
  decryptor: (key, options) => pieceByPiece(changer(key, -1), options),
  preview: ({ source }: Ciphertext, key, length) => changer(key, -1)(source.slice(0, length)),
  lineUp: (ciphertext, key, length) => keywordLinks(ciphertext, key, length, changer(key, -1)),
  workingSpace: (puzzle) => [placeTable(lettersOf(puzzle.key)), keywordBoxes(puzzle)],
  workedAnswer: (puzzle) => [keyWorking(puzzle, changer(puzzle.key, -1)(puzzle.ciphertext))],
  crackers: [],
};
