// Tells a definition from something to hide, by its look alone.
import { SEPARATOR } from '../fields';

/** The articles and infinitive marks with which definitions start, in the languages that have labels. */
const OPENING = /^(?:an?|the|to|une?|una?|uno|uma?|el|l[aeo]|l[eo]s|las|il|eine?|der|die|das|een|het|bir) \S/i;
/** Scripts that put no spaces between words. So many of their characters are more than one word. */
const UNSPACED_RUN = /[\p{sc=Han}\p{sc=Hiragana}]{7}|[\p{sc=Thai}\p{sc=Khmer}]{20}/u;
/** `Fish live in the ______`, `What eats fish?`. A line to write on after one or two words is no gap. */
export const QUESTION: RegExp = /\S \S+ \S+ _{3}|_{3}[.,]? \p{L}|_{3}\.$| \S+\?$/u;
const MAX_WORDS_COUNTED = 12;

/** The source of a pattern for the parts of speech, as a dictionary names them. */
export const PART_OF_SPEECH = '(?:n|v|adj|adv|pl|prep|noun|verb|adjective|adverb)';

export const hasLetters = (text: string = ''): boolean => /\p{L}/u.test(text);
export const wordsIn = (text: string): string[] => text.trim().split(/\s+/, MAX_WORDS_COUNTED);

/** `Papua New Guinea`, but not a definition that is typed in capitals throughout. */
function isName(text: string): boolean {
  const words = wordsIn(text);
  return (
    2 * words.filter((word) => /^\p{Lu}\p{Ll}/u.test(word)).length > words.length && !/^(an?|eine?) |, /i.test(text)
  );
}

/** `cat, dog, guinea pig`: at least so many short items. */
export function isRunOfWords(text: string, least: number = 3): boolean {
  const items = text.split(SEPARATOR).map((item) => wordsIn(item.replace(/^ *and /, '')));
  return items.length >= least && items.every(({ length }) => length <= 2) && !OPENING.test(text);
}

/** Whether a text reads more like a definition than like a word or a name. */
export function isPhrase(text: string): boolean {
  const { length } = wordsIn(text);
  if (length === 1) return UNSPACED_RUN.test(text);
  if (QUESTION.test(text)) return true;
  if (isName(text) || isRunOfWords(text)) return false;
  return length > 2 || /^(an?|to) /i.test(text) || /\p{L}{3}[.?]$/u.test(text);
}

/** Whether a text could hardly be anything but a definition. */
export function isSurelyPhrase(text: string): boolean {
  return isPhrase(text) && (wordsIn(text).length > 3 || OPENING.test(text) || QUESTION.test(text));
}

export const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim() !== '');

/** Whether more than half of the items pass a test. */
export function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return 2 * items.filter((item) => test(item)).length > items.length;
}
