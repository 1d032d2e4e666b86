import type { Alphabet } from '../../language/alphabet';
import { capitalsOf } from '../../language/characters';
import type { Language } from '../../language/language';
import type { LetterModel } from '../../language/letter-model';
import { Segmenter } from '../../language/segmenter';
import { SpacedScorer } from '../../language/spaced-scorer';
import type { WordScorer } from '../../language/word-scorer';

/** Only so many letters at the start of a text are parted into words. */
const MAX_PARTED_LETTERS = 200_000;

/** How to read a plaintext, which either has its spaces and marks or has lost them. */
export interface PlaintextForm {
  letterModel(language: Language): LetterModel;
  wordScorer(language: Language, maxLength: number): WordScorer;
  /** A known word or phrase as it would stand in such a text, in small letters. */
  spell(phrase: string, alphabet: Alphabet): string;
  /** Whether such a text holds a known word or phrase. Case, accents and marks are ignored. */
  holds(text: string, phrase: string, alphabet: Alphabet): boolean;
  /** The text with its words parted, if it has lost its spaces. */
  partWords?(text: string, language: Language): string;
}

export const WITH_SPACES: PlaintextForm = {
  letterModel: (language: Language): LetterModel => language.spaced(),
  wordScorer: (language: Language): WordScorer => new SpacedScorer(language),
  spell: (phrase: string): string => phrase.trim().toLowerCase().replace(/\s+/g, ' '),

  holds(text: string, phrase: string, alphabet: Alphabet): boolean {
    // With a space at each end, only whole words match.
    const wordsOf = (some: string): string => ` ${alphabet.fold(some)} `.replace(/[^\p{L}0]+/gu, ' ');
    return wordsOf(text).includes(wordsOf(phrase));
  },
};

export const WITHOUT_SPACES: PlaintextForm = {
  letterModel: (language: Language): LetterModel => language.unspaced(),
  wordScorer: (language: Language, maxLength: number): WordScorer => new Segmenter(language, maxLength),
  spell: (phrase: string, alphabet: Alphabet): string => alphabet.lettersOf(phrase.toLowerCase()),

  holds(text: string, phrase: string, alphabet: Alphabet): boolean {
    const lettersOf = (some: string): string => alphabet.lettersOf(alphabet.fold(some));
    return lettersOf(text).includes(lettersOf(phrase));
  },

  partWords(text: string, language: Language): string {
    const { alphabet } = language;
    const nonLetters = new RegExp(`[^${alphabet.letters}${capitalsOf(alphabet)}]+`, 'g');
    const letters = text.replace(nonLetters, '').slice(0, MAX_PARTED_LETTERS);
    const codes = alphabet.encode(alphabet.fold(letters));
    const words: string[] = [];
    let start = 0;
    for (const length of new Segmenter(language, codes.length).wordLengths(codes)) {
      words.push(letters.slice(start, start + length));
      start += length;
    }
    return words.join(' ');
  },
};
