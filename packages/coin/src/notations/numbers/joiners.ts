// How numbers stand for letters in a text. Lab writes `8-5 23-15`, and a digit of the text itself in brackets, `[7]`.
// Other people put spaces, commas, full stops or nothing between the numbers of a word, and slashes between words.
import { escapeForPattern } from '../bounded-replacer';

export const USUAL_JOINER: string = '-';
export const JOINERS: readonly string[] = [USUAL_JOINER, ' ', ',', ', ', '.', ' - ', '–', ':', ';', '/', '_', ''];
/** One pair of brackets holds at most so many digits. */
export const MAX_DIGITS: number = 20;
/** More than any match of `numberPattern` needs to see. */
export const PATTERN_REACH: number = 2 * MAX_DIGITS;

const SLASH = ' {0,3}[/|] {0,3}';

/**
 * Matches a line break, or one of these groups: `digits` that stand for themselves, or a `number`. A number takes the
 * joiner after it along, or else the `slash` that ends its word.
 */
export function numberPattern(joiner: string | undefined): RegExp {
  const joins = escapeForPattern(joiner ?? USUAL_JOINER);
  // One letter in brackets is written `[7-]`, which tells it from a digit.
  const joint = `${joins}(?=\\d|${joins}${joiner === undefined ? '|\\]' : ''})`;
  const slashesPartWords = joiner !== undefined && joiner !== '/';
  const ending = slashesPartWords ? `(?<slash>${SLASH})(?=\\d)|${joint}` : joint;
  // A long number is a year or the like, unless numbers are run together, in which case each has two digits.
  const number = joiner === '' ? '(?<number>\\d\\d)' : `\\d{4,${MAX_DIGITS}}|(?<number>\\d{1,3})`;
  return new RegExp(`\\n|\\[(?<digits>\\d{1,${MAX_DIGITS}})\\]|${number}(?:${ending})?`, 'g');
}

/** The `joiner` of the key for a text, which is `undefined` if the text is written as Lab writes it. */
export function detectJoiner(text: string): string | undefined {
  const runs = text.match(/(?<![[\d])\d+/g) ?? [];
  const pairedRuns = runs.filter(({ length }) => length > 2 && length % 2 === 0);
  if (2 * pairedRuns.length > runs.length) return '';
  const gaps = text.match(/(?<=\d)\D{1,7}(?=\d)/g) ?? [];
  const usesOf = (pattern: string): number => gaps.filter((gap) => new RegExp(`^${pattern}$`).test(gap)).length;
  const uses = JOINERS.map((joiner) => gaps.filter((gap) => gap === joiner).length);
  // Words of one or two letters can make spaces the commoner gap, even where hyphens join the numbers.
  const commonest = 3 * uses[0] >= Math.max(...uses) ? USUAL_JOINER : JOINERS[uses.indexOf(Math.max(...uses))];
  return commonest === USUAL_JOINER && usesOf(SLASH) <= usesOf(' ') ? undefined : commonest;
}
