// The cipher alphabets that follow a rule. An alphabet lists, for each letter from a to z, the place of its symbol.
import { CIPHER_LETTERS, LETTER_COUNT, wrap } from '../../notations/letters/letter-table';
import type { SubstitutionKey } from './substitution';

/** The multiplier that runs through the alphabet backwards. */
export const BACKWARDS: number = -1;
/** Stands in an alphabet for a place that is not known. */
export const UNKNOWN_PLACE: number = -1;
/** Every shift, that by 0 included. */
export const SHIFTS: readonly number[] = Array.from(CIPHER_LETTERS, (_, shift) => shift);

export function affineAlphabet(multiplier: number, shift: number, letters: string = CIPHER_LETTERS): number[] {
  return Array.from(letters, (_, place) => wrap(multiplier * place + shift, letters.length));
}

/**
 * For each keyword, a row with the place of each letter in its alphabet: the keyword's letters without their repeats,
 * and then the others in order.
 */
export function keyedPlaces(keywords: readonly number[][]): Uint8Array {
  const rows = new Uint8Array(keywords.length * LETTER_COUNT);
  for (let key = 0, row = 0; key < keywords.length; key++, row += LETTER_COUNT) {
    // A bit for each letter. A search asks for thousands of alphabets, and a `Set` would be slow.
    let used = 0;
    let place = 0;
    for (const letter of keywords[key]) {
      if (((used >> letter) & 1) === 0) rows[row + letter] = place++;
      used |= 1 << letter;
    }
    for (let letter = 0; letter < LETTER_COUNT; letter++) {
      if (((used >> letter) & 1) === 0) rows[row + letter] = place++;
    }
  }
  return rows;
}

/**
 * A keyword of this length whose alphabet agrees with one that is known in part, if there is any. The letters that are
 * not known fill the gaps after the keyword, in order, and those left over fill the gaps in the keyword.
 */
function keywordOfLength(known: number[], length: number): number[] | undefined {
  let unused = [...known.keys()].filter((letter) => !known.includes(letter));
  const leftOver: number[] = [];
  let gap = 0;
  let previous = UNKNOWN_PLACE;
  for (const letter of [...known.slice(length), known.length]) {
    if (letter === UNKNOWN_PLACE) {
      gap++;
      continue;
    }
    const between = unused.filter((other) => other < letter);
    if (letter < previous || between.length < gap) return undefined;
    leftOver.push(...between.slice(0, between.length - gap));
    unused = unused.slice(between.length);
    previous = letter;
    gap = 0;
  }
  return known.slice(0, length).map((letter) => (letter === UNKNOWN_PLACE ? (leftOver.shift() as number) : letter));
}

/** The shortest keyword, of up to so many letters, whose alphabet agrees with one that is known in part. */
export function keywordBehind(known: number[], longest: number): number[] | undefined {
  // It must reach past the last letter that is out of order.
  let [length, next] = [known.length, known.length];
  for (; length > 0 && known[length - 1] < next; length--) {
    next = known[length - 1] === UNKNOWN_PLACE ? next - 1 : known[length - 1];
  }
  for (; length <= longest; length++) {
    const keyword = keywordOfLength(known, length);
    if (keyword) return keyword;
  }
  return undefined;
}

export function keyOfAlphabet(
  alphabet: readonly number[],
  letters: string = CIPHER_LETTERS,
): SubstitutionKey<'letters'> {
  return {
    cipher: 'letters',
    symbols: new Map(alphabet.map((place, at) => [letters[place].toUpperCase(), letters[at]])),
  };
}
