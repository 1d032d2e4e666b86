// The keyed alphabets of the American Cryptogram Association: a plain row above a cipher row, of which one has slid.
import type { RandomSource } from '@lab/core';
import { CIPHER_LETTERS } from '../../notations/letters/letter-table';
import { type AlphabetCipher, letters } from '../letters';
import { keyOfAlphabet } from './alphabets';
import { keyed } from './cipher-letters';
import { KEYWORD, SHIFT } from './fields';

interface Settings {
  keyword: string;
  shift: number;
}

export type KeyedAlphabet<Name extends string> = AlphabetCipher<Name, Settings>;

/** A row moved to the right, with what falls off its end put at its start. */
export function slid(row: string, places: number): string {
  return row.slice(row.length - places) + row.slice(0, row.length - places);
}

/** All of a cipher but its wording. `rowsOf` is given the keyed alphabet and the straight one. */
export function keyedAlphabet<Name extends string>(
  name: Name,
  rowsOf: (mixed: string, straight: string, shift: number) => [plain: string, cipher: string],
): Omit<KeyedAlphabet<Name>, 'title' | 'summary' | 'instruction'> {
  const placesFor = ({ keyword, shift }: Settings, alphabet: string): number[] => {
    const [plain, cipher] = rowsOf(keyed(keyword, alphabet), alphabet, shift);
    return Array.from(alphabet, (letter) => alphabet.indexOf(cipher[plain.indexOf(letter)]));
  };
  // No letter may stand for itself, if some shift allows that.
  const drawShift = (random: RandomSource, alphabet: string, { keyword = '' }: { keyword?: string }): number => {
    const shifts = Array.from(alphabet, (_, shift) => shift);
    const fair = shifts.filter((shift) => placesFor({ keyword, shift }, alphabet).every((place, at) => place !== at));
    return random.choice(fair.length > 0 ? fair : shifts.slice(1));
  };
  return {
    ...letters,
    name,
    isDrawn: false,
    fields: { keyword: KEYWORD, shift: { ...SHIFT, draw: drawShift } },
    keyOf: (settings, alphabet = CIPHER_LETTERS) => keyOfAlphabet(placesFor(settings, alphabet), alphabet),
    crackers: [{ search: 'any-substitution', rarity: 0, isOnRequest: true }],
  };
}
