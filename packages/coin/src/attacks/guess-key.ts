import { LabError, Random, type RandomSource } from '@lab/core';
import { checkChoice, checkCount } from '../arguments';
import { type CipherKind, type Ciphertext, readCiphertext, readWith } from '../cipher/ciphertext';
import { type Key, UNKNOWN_CHARACTER } from '../cipher/key';
import { LETTERS } from '../cipher/letter-table';
import { ALL_CHARACTERS, LETTERS_IN_POPULARITY_ORDER } from '../classic/alphabet';
import { getCryptDictionary } from '../classic/cipher';
import { getRandomCharacter } from '../classic/coins';
import { commonWordMeasure } from '../classic/words';

/** A random key is judged on this many characters. */
const JUDGED_LENGTH = 5000;

export interface GuessOptions {
  /** `frequency` if absent. */
  method?: 'frequency' | 'random';
  /** How many random keys to try; 1,000 if absent. */
  tries?: number;
  /** Told from the text's looks if absent. */
  kind?: CipherKind;
  /** Hears the share of the tries that is done. */
  onProgress?: (fraction: number) => void;
  /** Looked at before each try. */
  signal?: AbortSignal;
}

export function bestOfTries<T>(tries: number, attempt: (index: number) => T, measure: (result: T) => number): T {
  let best = attempt(0);
  let highest = measure(best);
  for (let index = 1; index < tries; index++) {
    const result = attempt(index);
    const score = measure(result);
    if (score >= highest) [best, highest] = [result, score];
  }
  return best;
}

export function randomCoinKey(coins: string[], random: RandomSource): Map<string, string> {
  return getCryptDictionary(coins, (index) => getRandomCharacter(index, random));
}

/** The classic order of popularity, continued so that every symbol gets one character. */
export function frequencyKey({ kind, counts }: Ciphertext): Key {
  const popular = LETTERS_IN_POPULARITY_ORDER + ALL_CHARACTERS.toUpperCase();
  const order = [...new Set(kind === 'coins' ? popular : popular.toLowerCase().replace(/[^a-z]/g, ''))];
  const symbols = new Map([...counts.keys()].map((symbol, rank) => [symbol, order[rank] ?? UNKNOWN_CHARACTER]));
  return { cipher: kind === 'coins' ? 'coins' : 'letters', symbols };
}

export function readForAttack(text: string, kind: CipherKind | undefined): Ciphertext {
  const ciphertext = readCiphertext(text, kind);
  if (ciphertext.counts.size > 0) return ciphertext;
  throw new LabError(
    'no-ciphertext',
    `this text holds no coins${kind === 'coins' ? '' : ' and no letters from A to Z'}`,
  );
}

/** The classroom attacks, for all three kinds of text. They seldom find the key; `crack` does. */
export function guessKey(text: string, options: GuessOptions = {}, random: RandomSource = new Random()): Key {
  const { method = 'frequency', tries = 1000, kind, onProgress, signal } = options;
  checkChoice('method', method, ['frequency', 'random']);
  checkCount('tries', tries, 1);
  const ciphertext = readForAttack(text, kind);
  if (method === 'frequency') return frequencyKey(ciphertext);
  // There may be more coins than characters to give them; the rarest then stay unread.
  const commonest = new Set([...ciphertext.counts.keys()].slice(0, ALL_CHARACTERS.length));
  const symbols = [...new Set(ciphertext.sequence)].filter((item) => commonest.has(item));
  const attempt = (index: number): Key => {
    onProgress?.(index / tries);
    signal?.throwIfAborted();
    if (ciphertext.kind === 'coins') return { cipher: 'coins', symbols: randomCoinKey(symbols, random) };
    return { cipher: 'letters', symbols: getCryptDictionary(symbols, () => random.choice(LETTERS)) };
  };
  const measure = commonWordMeasure();
  return bestOfTries(tries, attempt, (key) => measure(readWith(ciphertext, key, JUDGED_LENGTH)));
}
