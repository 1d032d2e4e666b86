import type { Language } from '../../language/language';

/** Coins rarer than the commonest so many are left unread. */
const MAX_COINS = 90;
/** About how many different characters a short text has besides its letters. */
const USUAL_MARKS = 10;

/** The characters that the symbols of a ciphertext may stand for. */
export interface Repertoire {
  /** They are the first so many of the language's `characters`. */
  size: number;
  /** The same characters grouped by class, each group from its commonest down. */
  byClass: number[][];
  /** For each character, the nats that a use of it costs on top of its class, and on top of its folded form. */
  costsBeyondClass: Float64Array;
  costsBeyondFolded: Float64Array;
  /** The most symbols that can be given a character. */
  maxSymbols: number;
  /** About how many characters a key draws on. */
  usualSize: number;
}

/** For a cryptogram. Its case and its marks are there to be seen, so choosing among them costs nothing. */
export function smallLetters({ characters }: Language): Repertoire {
  const size = characters.letterCount;
  const free = new Float64Array(characters.all.length);
  return {
    size,
    byClass: Array.from({ length: size }, (_, letter) => [letter]),
    costsBeyondClass: free,
    costsBeyondFolded: free,
    maxSymbols: size,
    usualSize: size,
  };
}

/** For a cipher that hides capitals, digits, blanks and marks as well. */
export function anyCharacter({ characters }: Language): Repertoire {
  const { all, byClass, costsBeyondClass, costsBeyondFolded, letterCount } = characters;
  return {
    size: all.length,
    byClass,
    costsBeyondClass,
    costsBeyondFolded,
    maxSymbols: MAX_COINS,
    usualSize: letterCount + USUAL_MARKS,
  };
}
