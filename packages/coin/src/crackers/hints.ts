import { LabError, quote } from '@lab/core';
import type { Alphabet } from '../language/alphabet';
import { type Ciphertext, splitTyped } from '../notations/ciphertext';
import { UNKNOWN_CHARACTER } from '../notations/notation';

/** A hint such as `#17=e`, which gives the seventeenth letter of the text. */
const PLACE = /^\s*#(\d+)\s*=(.*)$/su;
/** A hint with so many symbols in a row names a place in the text, and so makes sense where symbols have no one meaning. */
const TELLING_RUN = 2;

/** What the symbol in one place stands for. `number` is how many symbols come before it. */
interface Placed {
  number: number;
  symbol: string;
  character: string;
}

/** What the solver already knows. */
export interface Hints {
  /** Symbols and the characters that they stand for. */
  pairs: Map<string, string>;
  /** The complaint, if no substitution can agree with all the pairs. */
  clash?: LabError;
  /** The same pairs, each in the place where its hint first fits. */
  placed: Placed[];
  /** Whether some hint speaks of a symbol wherever it stands, as `Q=e` does. */
  isForSubstitution: boolean;
  /** Words and phrases that occur somewhere. */
  words: string[];
}

export function badHint(hint: string, reason: string): LabError {
  return new LabError('invalid-hint', `the hint ${quote(hint)} ${reason}`, { option: 'hints' });
}

/** The items on the left of a hint. */
function itemsIn(hint: string, ciphertext: Ciphertext, symbols: string[]): string[] {
  const place = PLACE.exec(hint)?.[1];
  if (place === undefined) {
    const items = splitTyped(ciphertext, hint.slice(0, equalsIn(hint)));
    return items.filter((item) => item !== UNKNOWN_CHARACTER);
  }
  const symbol = symbols[Number(place) - 1];
  if (symbol !== undefined) return [symbol];
  throw badHint(hint, `must name a place from #1 to #${symbols.length}`);
}

/** Where a hint's sides meet. A first `=` may be a symbol. */
function equalsIn(hint: string): number {
  return hint.startsWith('==') ? 1 : hint.indexOf('=');
}

/** The symbols and characters that a hint such as `QXZ=the` pairs up. */
function pairsIn(
  hint: string,
  items: string[],
  { notation, counts }: Ciphertext,
  alphabet: Alphabet,
): [string, string][] {
  const characters = notation.splitMeanings(hint.slice(equalsIn(hint) + 1));
  if (items.length === 0 || items.length !== characters.length) {
    throw badHint(hint, `needs one character after "=" for each ${notation.terms.symbol} before it`);
  }
  const pairs: [string, string][] = [];
  for (const [at, item] of items.entries()) {
    const character = characters[at];
    // A blank or a mark may stand on both sides, as in `QXZ'B=the's`.
    if (item === character && !counts.has(item) && !/[a-z]/.test(item)) continue;
    if (!counts.has(item)) throw badHint(hint, `names ${item}, which is not a symbol of this text`);
    if (notation.hidesOnlyLetters && !alphabet.isLetter(character) && !alphabet.ownLetters.includes(character)) {
      throw badHint(hint, `must give letters from ${alphabet.letters[0]} to ${alphabet.letters.at(-1)}`);
    }
    pairs.push([item, character]);
  }
  return pairs;
}

/** How many symbols come before the place that a hint names, or -1 if it names none. */
function placeOf(hint: string, pairs: [string, string][], symbols: string[]): number {
  const place = PLACE.exec(hint)?.[1];
  if (place !== undefined) return Number(place) - 1;
  if (pairs.length < TELLING_RUN) return -1;
  return symbols.findIndex((_, first) => pairs.every(([symbol], offset) => symbols[first + offset] === symbol));
}

/** Reads hints such as `Q=e`, `QXZ=the`, `0c00000OC2=e`, `#17=e` and `word`, and checks them against the ciphertext. */
export function parseHints(hints: readonly string[], ciphertext: Ciphertext, alphabet: Alphabet): Hints {
  const known: Hints = { pairs: new Map(), placed: [], isForSubstitution: false, words: [] };
  const symbols = hints.length > 0 ? ciphertext.items.filter((item) => ciphertext.counts.has(item)) : [];
  for (const hint of hints) {
    if (!hint.includes('=')) {
      const hasLetters = alphabet.lettersOf(alphabet.fold(hint)) !== '';
      if (!hasLetters) throw badHint(hint, 'is neither a word nor a pair such as Q=e');
      known.words.push(hint);
      continue;
    }
    const pairs = pairsIn(hint, itemsIn(hint, ciphertext, symbols), ciphertext, alphabet);
    const first = placeOf(hint, pairs, symbols);
    known.isForSubstitution ||= first < 0;
    for (const [offset, [symbol, character]] of pairs.entries()) {
      // Two pairs clash if they share their symbol or their character, but not both.
      const clash = [...known.pairs].find(([other, meaning]) => (other === symbol) !== (meaning === character));
      if (clash) known.clash ??= badHint(hint, `contradicts ${clash.join('=')}`);
      known.pairs.set(symbol, character);
      if (first >= 0) known.placed.push({ number: first + offset, symbol, character });
    }
  }
  return known;
}
