import { fromCodeUnits } from '../code-units';
import { UNKNOWN_CHARACTER } from '../notation';

/** The letters that a cryptogram is written in, whatever its language. */
export const CIPHER_LETTERS: string = 'abcdefghijklmnopqrstuvwxyz';

export const SPANISH_LETTERS: string = 'abcdefghijklmnñopqrstuvwxyz';

export const LETTER_COUNT: number = CIPHER_LETTERS.length;

/** The place in the alphabet that a count comes to, going round as often as need be, in either direction. */
export function wrap(count: number, letterCount: number = LETTER_COUNT): number {
  return ((count % letterCount) + letterCount) % letterCount;
}

export function placesOf(letters: Iterable<string>, alphabet: string = CIPHER_LETTERS): number[] {
  return Array.from(letters, (letter) => alphabet.indexOf(letter));
}

export function lettersAt(places: ArrayLike<number>): string {
  return Array.from(places, (place) => CIPHER_LETTERS[place]).join('');
}

/** A letter's capital, or the letter itself if its capital is not one character, as that of ß is not. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}

/** Replaces Latin letters, keeping their case. One from a to z that has no pair becomes the unknown character. */
export function letterReplacer(pairs: Iterable<[from: string, to: string]>): (text: string) => string {
  const table = Uint16Array.from({ length: 256 }, (_, code) => code);
  const replace = (from: string, to: string): void => {
    // The small letter comes second, so that it wins for ß, which is its own capital.
    table[capitalOf(from).charCodeAt(0)] = capitalOf(to).charCodeAt(0);
    table[from.toLowerCase().charCodeAt(0)] = to.toLowerCase().charCodeAt(0);
  };
  for (const letter of CIPHER_LETTERS) replace(letter, UNKNOWN_CHARACTER);
  for (const [from, to] of pairs) replace(from, to);
  return (text: string): string => {
    const units = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      units[at] = code < table.length ? table[code] : code;
    }
    return fromCodeUnits(units);
  };
}
