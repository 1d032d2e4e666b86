// What can be said of a text that nothing reads.
import { readCiphertext } from '../notations/ciphertext';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { FEWEST_HIDDEN_LETTERS } from './chains';
import { fitsSquare, hasNoDoubledPair } from './squares';
import { isInOrder, isUneven, periodOf, placesIn } from './statistics';

/** What a text looks like and what that rules out, if it is long enough to tell. */
export function describeLooks(text: string): string | undefined {
  const { notation, counts } = readCiphertext(text);
  if (counts.size > LETTER_COUNT)
    return `it has ${counts.size} different ${notation.name}, too many for a simple substitution`;
  const letters = placesIn(text);
  if (letters.length < FEWEST_HIDDEN_LETTERS || !notation.keepsCase) return undefined;
  if (fitsSquare(letters) && hasNoDoubledPair(letters))
    return 'it has pairs from 25 letters, none doubled: Playfair or a relative';
  if (isUneven(letters)) {
    return isInOrder(letters)
      ? 'its letters and pairs are uneven, which rules out a changing alphabet: perhaps another language'
      : 'its letters are uneven but its pairs are not, which rules out a substitution alone: a transposition of another kind';
  }
  const period = periodOf(letters);
  const flat = 'its letters are too even for a simple substitution or a transposition';
  if (period) return `${flat}, and repeat with a period of ${period}: a relative of Vigenère`;
  return `${flat}, and have no short period: a long key, several letters at once, or no message`;
}
