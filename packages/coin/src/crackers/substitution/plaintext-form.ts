import type { Language } from '../../language/language';
import type { LetterModel } from '../../language/letter-model';
import { Segmenter } from '../../language/segmenter';
import { SpacedScorer } from '../../language/spaced-scorer';
import { NONE } from '../../language/vocabulary';
import type { WordScorer } from '../../language/word-scorer';

/** Only so many letters at the start of a text are parted into words. */
const MAX_PARTED_LETTERS = 200_000;
/** A token that costs more nats than this may be a misprint that runs two words together. */
const RARE_WORD_COST = 14;

/** How to read a plaintext, which either has its spaces and marks or has lost them. */
export interface PlaintextForm {
  letterModel(language: Language): LetterModel;
  wordScorer(language: Language, maxLength: number): WordScorer;
  /** A known word or phrase as it would stand in such a text, in small letters. */
  spell(phrase: string): string;
  /** Whether such a text holds a known word or phrase. Case, accents and marks are ignored. */
  holds(text: string, phrase: string, language: Language): boolean;
  /** The text with its words parted, if it has lost its spaces. */
  partWords?(text: string, language: Language): string;
}

/** The letters of a text, with a space between each two words. */
export function partWords(text: string, language: Language): string {
  const { alphabet } = language;
  const letters: string[] = [];
  const codes: number[] = [];
  const codeOfLetter = new Map<string, number | undefined>();
  for (const character of text) {
    if (letters.length === MAX_PARTED_LETTERS) break;
    if (!codeOfLetter.has(character)) {
      codeOfLetter.set(character, alphabet.encode(alphabet.lettersOf(alphabet.fold(character)))[0]);
    }
    const code = codeOfLetter.get(character);
    if (code === undefined) continue;
    letters.push(character);
    codes.push(code);
  }
  const words: string[] = [];
  let start = 0;
  for (const length of new Segmenter(language, codes.length).wordLengths(Uint8Array.from(codes))) {
    words.push(letters.slice(start, start + length).join(''));
    start += length;
  }
  return words.join(' ');
}

/** Whether a known phrase may be several words that were typed without their spaces. */
export function mayLackSpaces(phrase: string, { alphabet, words }: Language): boolean {
  const folded = alphabet.fold(phrase.trim());
  if (alphabet.lettersOf(folded) !== folded) return false;
  const { vocabulary } = words();
  const node = vocabulary.find(alphabet.encode(folded), 0, folded.length);
  return (
    node === NONE || vocabulary.tokenAt(node) === NONE || words().loneCost(vocabulary.tokenAt(node)) > RARE_WORD_COST
  );
}

export const WITH_SPACES: PlaintextForm = {
  letterModel: (language: Language): LetterModel => language.spaced(),
  wordScorer: (language: Language): WordScorer => new SpacedScorer(language),
  spell: (phrase: string): string => phrase.trim().toLowerCase().replace(/\s+/g, ' '),

  holds(text: string, phrase: string, language: Language): boolean {
    // With a space at each end, only whole words match.
    const wordsOf = (some: string): string => ` ${language.alphabet.fold(some)} `.replace(/[^\p{L}0]+/gu, ' ');
    if (!mayLackSpaces(phrase, language)) return wordsOf(text).includes(wordsOf(phrase));
    return new RegExp(` ${[...wordsOf(phrase).replaceAll(' ', '')].join(' ?')} `).test(wordsOf(text));
  },
};

export const WITHOUT_SPACES: PlaintextForm = {
  letterModel: (language: Language): LetterModel => language.unspaced(),
  wordScorer: (language: Language, maxLength: number): WordScorer => new Segmenter(language, maxLength),
  spell: (phrase: string): string => phrase.toLowerCase().replace(/\P{L}/gu, ''),

  holds(text: string, phrase: string, { alphabet }: Language): boolean {
    const lettersOf = (some: string): string => alphabet.lettersOf(alphabet.fold(some));
    return lettersOf(text).includes(lettersOf(phrase));
  },

  partWords,
};
