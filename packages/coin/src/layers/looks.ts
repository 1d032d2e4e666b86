// What the statistics of a text say of its cipher.
import { SIDE } from '../ciphers/parts/square';
import type { Language } from '../language/language';
import { readCiphertext } from '../notations/ciphertext';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { FEWEST_HIDDEN_LETTERS } from './alphabets';
import { Grams } from './grams';
import { coincidence, isInOrder, isUneven, MAX_SYMBOLS, periodOf, placesIn } from './statistics';

/** So many letters tell all that statistics can. */
const COUNTED_LETTERS = 6000;

export interface Looks {
  /** How many letters it has. A text in other symbols has none. */
  length: number;
  /** Whether it has more symbols than an alphabet, or may have if its capitals count as such. */
  hasManySymbols: boolean;
  hasWords: boolean;
  /** Whether its letters may be those of a language under a substitution, and whether they surely are. */
  isUneven: boolean;
  isVeryUneven: boolean;
  /** Whether they are the language's own letters. Asking unpacks a model. */
  readonly hasUsualLetters: boolean;
  /** Whether its pairs of neighbours recur as a language's do. */
  isInOrder: boolean;
  /** The length of a keyword that shows. */
  period?: number;
  fitsSquare: boolean;
  /** Whether the pairs that start at even places recur more than the others, and whether none is doubled. */
  isPaired: boolean;
  isPlayfair: boolean;
}

function pairCoincidence(letters: Uint8Array): number {
  const pairs = Array.from(
    { length: letters.length >> 1 },
    (_, at) => MAX_SYMBOLS * letters[2 * at] + letters[2 * at + 1],
  );
  return coincidence(pairs, MAX_SYMBOLS ** 2);
}

export function looksOf(text: string, language: Language): Looks {
  const { notation, counts, spacing } = readCiphertext(text, { limit: 2 * COUNTED_LETTERS });
  const all = placesIn(notation.keepsCase ? text : '');
  const letters = all.subarray(0, COUNTED_LETTERS);
  const fitsSquare = new Set(all).size <= SIDE * SIDE;
  const doubled = letters.filter((letter, at) => at % 2 === 0 && letter === letters[at + 1]).length;
  const period = periodOf(letters);
  return {
    length: all.length,
    hasManySymbols: counts.size > LETTER_COUNT || /[a-z][A-Z]/.test(text),
    hasWords: spacing === 'spaced' && all.length < 2 * FEWEST_HIDDEN_LETTERS,
    isUneven: isUneven(letters),
    isVeryUneven: coincidence(letters) * LETTER_COUNT > 1.6 + 10 / Math.max(1, letters.length),
    get hasUsualLetters(): boolean {
      return all.length > 0 && Grams.of(language).hasUsualLetters(letters);
    },
    isInOrder: isInOrder(letters),
    period: period === 1 ? undefined : period,
    fitsSquare,
    isPaired: pairCoincidence(letters) > 1.15 * pairCoincidence(letters.subarray(1)),
    // A long text may have a slip.
    isPlayfair: fitsSquare && doubled <= letters.length / 400,
  };
}

/** What a text looks like and what that rules out, if it is long enough to tell. */
export function describeLooks(text: string, language: Language): string | undefined {
  const { notation, counts } = readCiphertext(text);
  if (counts.size > LETTER_COUNT)
    return `it has ${counts.size} different ${notation.name}, too many for a simple substitution`;
  const looks = looksOf(text, language);
  if (looks.length < FEWEST_HIDDEN_LETTERS) return undefined;
  if (looks.isPlayfair) return 'it has pairs from 25 letters, none doubled: Playfair or a relative';
  if (looks.isUneven) {
    return looks.isInOrder
      ? 'its letters and pairs are uneven, which rules out a changing alphabet: perhaps another language'
      : 'its letters are uneven but its pairs are not, which rules out a substitution alone: a transposition of another kind';
  }
  const flat = 'its letters are too even for a simple substitution or a transposition';
  if (looks.period) return `${flat}, and repeat with a period of ${looks.period}: a relative of Vigenère`;
  return `${flat}, and have no short period: a long key, several letters at once, or no message`;
}
