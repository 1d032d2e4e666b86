// What the notations that hide only letters have in common, whether they write them as letters, numbers or symbols.
import { LabError, type RandomSource } from '@lab/core';
import type { Notation } from '../notation';

/** The members of `Notation` that say what a symbol may stand for. */
export const HIDES_LETTERS: Pick<Notation, 'hidesOnlyLetters' | 'parseMeaning' | 'splitMeanings'> = {
  hidesOnlyLetters: true,

  // The letter may be of any alphabet, since the language may have letters beyond z.
  parseMeaning(written: string): string | undefined {
    const letter = written.toLowerCase();
    return letter.length === 1 && /\p{L}/u.test(letter) ? letter : undefined;
  },

  splitMeanings: (text: string): string[] => [...text.trim().toLowerCase()],
};

/** Gives each of some `letters` that has no symbol yet one of the unused `stock`, at random. */
export function completeKey(
  symbols: Map<string, string>,
  stock: readonly string[],
  random: RandomSource,
  letters: string,
): void {
  const covered = new Set(symbols.values());
  const lacking = [...letters].filter((letter) => !covered.has(letter));
  const unused = stock.filter((symbol) => !symbols.has(symbol));
  if (unused.length < lacking.length) {
    throw new LabError('invalid-key', `the key has no symbol for ${lacking.at(-1)}, and none is left to give it`);
  }
  random.shuffle(unused);
  for (const [index, letter] of lacking.entries()) symbols.set(unused[index], letter);
}

/** Returns a function that gives a symbol for a letter, if it has any. A letter with several takes them in turn. */
export function symbolChooser(symbols: Map<string, string>): (letter: string) => string | undefined {
  const choices = new Map<string, { symbols: string[]; uses: number }>();
  for (const [symbol, letter] of symbols) {
    if (!choices.has(letter)) choices.set(letter, { symbols: [], uses: 0 });
    choices.get(letter)?.symbols.push(symbol);
  }
  return (letter: string): string | undefined => {
    const choice = choices.get(letter);
    return choice?.symbols[choice.uses++ % choice.symbols.length];
  };
}
