import { type RandomSource, ValueError, type Work } from '@lab/core';
import { type SubstitutionKey, substitutionKey } from '../keys/table';
import { COMMON_WORDS } from '../languages/english/habits';
import { type Ciphertext, readWith } from '../notations/ciphertext';
import { ALL_CHARACTERS } from '../notations/coins/alphabet';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { commonWordShare } from './common-words';
import { bestOfTries, drawUnused } from './tries';

/** A random key is judged on this many characters. */
const JUDGED_LENGTH = 5000;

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
