// What the trials of the cipher's exercises are made of.
import type { Answer, Trial } from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import { base10To202 } from '../classic/coins';
import { MAX_BASE10_COIN } from '../notations/coins/coin';

export const COIN: string = base10To202(202);
export const OTHER_COIN: string = base10To202(1);
export const REFUSAL: Answer = { throws: 'AssertionError' };
export const WORDS_FILE = 'words.txt';
export const WORD_FILES: Record<string, string> = { [WORDS_FILE]: 'a\nis\nthe\nto\ne\nt\n1\n2\n' };

export const seed: Arbitrary<number> = fc.nat(9999);
export const coin: Arbitrary<string> = fc.nat(MAX_BASE10_COIN).map(base10To202);

export function textOf(units: Iterable<string>, minLength: number = 0): Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...units), minLength, maxLength: 10 });
}

/** Coins joined by `-`, some of them repeated, and a key that gives each coin a character of its own. */
export const message: Arbitrary<[string, Map<string, string>]> = fc
  .tuple(fc.uniqueArray(coin, { minLength: 1, maxLength: 5 }), fc.array(fc.nat(4), { minLength: 1, maxLength: 8 }))
  .map(([coins, picks]) => [
    picks.map((pick) => coins[pick % coins.length]).join('-'),
    new Map(coins.map((each, at) => [each, 'ab -\n'[at]])),
  ]);

export function wordsOf({ args, files }: Trial, at: number): string[] | number {
  // A name that is no file's becomes a number, which the classic functions refuse.
  return files?.[args[at] as string]?.trim().split('\n') ?? 0;
}

/** An empty text may also be taken for an invalid one. */
export function orRefusalOfEmpty(text: unknown, answer: Answer): Answer[] {
  return text === '' ? [answer, REFUSAL] : [answer];
}
