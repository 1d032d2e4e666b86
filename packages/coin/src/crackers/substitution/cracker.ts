import type { Work } from '@lab/core';
import { type Ciphertext, readWith } from '../../cipher/ciphertext';
import { type Key, UNKNOWN_CHARACTER } from '../../cipher/key';
import type { Language } from '../../language/language';
import type { Cracker, Findings, Guess } from '../cracker';
import type { Hints } from '../hints';
import { searchWithWords } from './known-words';
import { breakEvenOf, type Sample, takeSample } from './sample';
import { search } from './search';
import type { Style } from './style';

/** The guess from which a search starts: the sample's marks, and the symbols that hints have fixed. */
function startingGuess({ language, names, given }: Sample, pairs: Map<string, string>): Guess {
  const start = given.slice();
  const symbols = start.subarray(0, names.length);
  for (const [symbol, name] of names.entries()) {
    const hinted = pairs.get(name);
    if (hinted === undefined) continue;
    // Two hinted characters may fold to the same one, as í and ï do, but only one symbol can hold it.
    const character = language.characters.indexOf(hinted);
    symbols[symbol] = symbols.includes(character) ? language.characters.unknown : character;
  }
  return start;
}

/** A key with every symbol of the ciphertext. One too rare to be searched for is unknown, where a key can say so. */
function keyFor({ cipher, counts }: Ciphertext, sample: Sample, pairs: Map<string, string>, guess: Guess): Key {
  const symbols = new Map<string, string>();
  for (const [symbol, name] of [...counts.keys()].entries()) {
    const found = symbol < sample.names.length ? sample.language.characters.all[guess[symbol]] : UNKNOWN_CHARACTER;
    const meaning = cipher.parseMeaning(pairs.get(name) ?? found);
    if (meaning !== undefined) symbols.set(name, meaning);
  }
  return { cipher: cipher.name, symbols };
}

/** The cracker for one style of simple substitution, in which each symbol stands for one character of its own. */
export function substitutionCracker(style: Style): Cracker {
  return {
    accepts: ({ kind }: Ciphertext): boolean => kind === style.kind,

    *search(ciphertext: Ciphertext, language: Language, { pairs, words }: Hints): Work<Findings> {
      const sample = takeSample(ciphertext, language, style);
      const start = startingGuess(sample, pairs);
      const keyOf = (guess: Guess): Key => keyFor(ciphertext, sample, pairs, guess);
      const showsWords = (guess: Guess): boolean => {
        const plaintext = readWith(ciphertext, keyOf(guess));
        return words.every((word) => style.form.holds(plaintext, word, language.alphabet));
      };
      const work = words.length > 0 ? searchWithWords(sample, start, words, showsWords) : search(sample, start);
      const { partWords } = style.form;
      return {
        symbols: sample.names.map((name, symbol) => ({ name, uses: sample.uses[symbol] })),
        candidates: yield* work,
        breakEvenCost: breakEvenOf(sample),
        length: sample.length,
        keyOf,
        partWords: partWords && ((plaintext: string): string => partWords(plaintext, language)),
      };
    },
  };
}
