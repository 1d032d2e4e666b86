import { checkRandom, checkString, finish, Random, type RandomSource, type Work, type WorkOptions } from '@lab/core';
import { oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import type { SubstitutionKey } from '../keys/table';
import { LETTERS_IN_POPULARITY_ORDER } from '../languages/english/habits';
import { KINDS, readSymbols } from '../notations/ciphertext';
import { frequencyKey } from './frequency';
import { bestRandomKey } from './random-keys';

/** Which classroom attack to make. */
export interface GuessOptions extends WorkOptions {
  /** `frequency` if absent. */
  method?: 'frequency' | 'random';
  /** How many random keys to try; 1,000 if absent. */
  tries?: number;
  /** What the symbols are, such as `coins`. It is told from the text's looks if absent. */
  kind?: string;
}

const parseOptions = optionsParser<Omit<GuessOptions, keyof WorkOptions>>({
  method: oneOf(['frequency', 'random']),
  tries: wholeNumber(1),
  kind: oneOf(KINDS),
});

/** `guessKey` as a `Work`, for `finishInSlices`. */
export function* guessKeyWork(
  text: string,
  options: Omit<GuessOptions, keyof WorkOptions> = {},
  random: RandomSource = new Random(),
): Work<SubstitutionKey> {
  const { method = 'frequency', tries = 1000, kind } = parseOptions(options);
  checkString('the text', text);
  checkRandom(random);
  const ciphertext = readSymbols(text, { kind });
  if (method === 'frequency') return frequencyKey(ciphertext, LETTERS_IN_POPULARITY_ORDER);
  return yield* bestRandomKey(ciphertext, tries, random);
}

/** The classroom attacks, by frequency and by random keys. They seldom find the key; `solve` does. */
export function guessKey(
  text: string,
  options: GuessOptions = {},
  random: RandomSource = new Random(),
): SubstitutionKey {
  return finish(guessKeyWork(text, options, random), options);
}
