import { LabError, quote } from '@lab/core';
import type { Ciphertext } from '../cipher/ciphertext';
import { UNKNOWN_CHARACTER } from '../cipher/key';
import type { Alphabet } from '../language/alphabet';

/** What the solver already knows. */
export interface Hints {
  /** Symbols and the characters that they stand for. */
  pairs: Map<string, string>;
  /** Words and phrases that occur somewhere. */
  words: string[];
}

export function badHint(hint: string, reason: string): LabError {
  return new LabError('invalid-hint', `the hint ${quote(hint)} ${reason}`);
}

/** The symbols and characters that a hint such as `QXZ=the` pairs up. */
function pairsIn(hint: string, { cipher, counts }: Ciphertext, alphabet: Alphabet): [string, string][] {
  const equals = hint.indexOf('=');
  const items = cipher.split(hint.slice(0, equals).trim(), hint.length).filter((item) => item !== UNKNOWN_CHARACTER);
  const characters = cipher.splitMeanings(hint.slice(equals + 1));
  if (items.length === 0 || items.length !== characters.length) {
    throw badHint(hint, `needs one character after "=" for each ${cipher.terms.symbol} before it`);
  }
  const pairs: [string, string][] = [];
  for (const [at, item] of items.entries()) {
    const character = characters[at];
    // A blank or a mark may stand on both sides, as in `QXZ'B=the's`.
    if (item === character && cipher.parseSymbol(item) === undefined) continue;
    if (!counts.has(item)) throw badHint(hint, `names ${item}, which is not a symbol of this text`);
    if (cipher.hidesOnlyLetters && !alphabet.isLetter(character)) {
      throw badHint(hint, `must give letters from ${alphabet.letters[0]} to ${alphabet.letters.at(-1)}`);
    }
    pairs.push([item, character]);
  }
  return pairs;
}

/** Reads hints of the forms `Q=e`, `QXZ=the`, `0c00000OC2=e` and `word`, and checks them against the ciphertext. */
export function parseHints(hints: readonly string[], ciphertext: Ciphertext, alphabet: Alphabet): Hints {
  const pairs = new Map<string, string>();
  const words: string[] = [];
  for (const hint of hints) {
    if (!hint.includes('=')) {
      const hasLetters = alphabet.lettersOf(alphabet.fold(hint)) !== '';
      if (!hasLetters) throw badHint(hint, 'is neither a word nor a pair such as Q=e');
      words.push(hint);
      continue;
    }
    for (const [symbol, character] of pairsIn(hint, ciphertext, alphabet)) {
      // Two pairs clash if they share their symbol or their character, but not both.
      const clash = [...pairs].find(([other, meaning]) => (other === symbol) !== (meaning === character));
      if (clash) throw badHint(hint, `contradicts ${clash.join('=')}`);
      pairs.set(symbol, character);
    }
  }
  return { pairs, words };
}
