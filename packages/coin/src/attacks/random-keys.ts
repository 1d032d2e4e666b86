import { type RandomSource, ValueError, type Work } from '@lab/core';
import { type SubstitutionKey, substitutionKey } from '../keys/table';
import { COMMON_WORDS } from '../languages/english/habits';
import { type Ciphertext, readWith } from '../notations/ciphertext';
import { ALL_CHARACTERS } from '../notations/coins/alphabet';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { commonWordShare } from './common-words';

/** A random key is judged on this many characters. */
const JUDGED_LENGTH = 5000;
/** A fair generator finds the last free character in far fewer draws than this. */
const MAX_REPEATS = 100_000;

/**
 * Draws until it gets a value that is not in `used`, and adds it there. `stuck` makes the error for
 * when none comes.
 */
export function drawUnused<T>(draw: () => T, used: Set<T>, stuck: () => Error): T {
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    const value = draw();
    if (used.has(value)) continue;
    used.add(value);
    return value;
  }
  throw stuck();
}

/** The attempt with the highest score and, of those with equal scores, the last. */
export function* bestOfTries<T>(tries: number, attempt: () => T, scoreOf: (result: T) => number): Work<T> {
  let best: T | undefined;
  let highestScore = Number.NEGATIVE_INFINITY;
  for (let done = 0; done < tries; done++) {
    yield done / tries;
    const result = attempt();
    const score = scoreOf(result);
    if (score >= highestScore) {
      best = result;
      highestScore = score;
    }
  }
  return best as T;
}

/** The attack by random keys: of so many, the one whose reading has most of its characters in common words. */
export function bestRandomKey(ciphertext: Ciphertext, tries: number, random: RandomSource): Work<SubstitutionKey> {
  const { notation, counts, items } = ciphertext;
  const characters = notation.hidesOnlyLetters ? CIPHER_LETTERS : ALL_CHARACTERS;
  // There may be more symbols than characters to give them. The rarest then stay unread.
  const commonest = new Set([...counts.keys()].slice(0, characters.length));
  // Symbols draw their characters in order of first appearance, so that a seed gives what `randomDecrypt` gives.
  const symbols = [...new Set(items)].filter((item) => commonest.has(item));
  const draw = (): string => random.choice(characters);
  const stuck = (): Error => new ValueError('the random source only repeats itself');
  const randomKey = (): SubstitutionKey => {
    const used = new Set<string>();
    return substitutionKey(ciphertext, new Map(symbols.map((symbol) => [symbol, drawUnused(draw, used, stuck)])));
  };
  const commonWords = new Set(COMMON_WORDS);
  return bestOfTries(tries, randomKey, (key) => commonWordShare(readWith(ciphertext, key, JUDGED_LENGTH), commonWords));
}
