import type { Ciphertext } from '../notations/ciphertext';
import { WITH_SPACES } from './substitution/plaintext-form';
import { smallLetters } from './substitution/repertoire';
import type { Style } from './substitution/style';

// The patterns here are for a text's outline, in which each symbol is `x` and each item is one character.

/** A hyphen that parts a word at the end of a line, with the blanks after it, or a character that cannot be seen. */
const NO_PART_OF_THE_TEXT = /(?<=x)[-‐\u00ad]\s+(?=x)|\p{Cf}/gu;
/** After a finished sentence, a dash and a few words. After an unfinished one, a dash and two or three. */
const ATTRIBUTIONS: RegExp[] = [
  /(?<=[.!?…]["”'’»)]?) ?[-–—―~]{1,2} ?(?=x[x .,'’"()\d-]{1,60}$)(?=.*[^.]$|(?:x+\.? ?){1,3}$)/,
  /(?<=[x"”]) [-–—―~]{1,2} ?(?=x+\.? ?(?:x+\.? ?)? x+$)/,
];
/** What comes before an attribution is at least this long. */
const SHORTEST_QUOTATION = 15;

function outlineOf(items: string[], isSymbol: (item: string) => boolean): string {
  return items.map((item) => (isSymbol(item) ? 'x' : item.length === 1 ? item : '*')).join('');
}

/** The items with their words whole, and one space for each run of blanks between them. */
function tidied({ items, counts }: Ciphertext): string[] {
  const outline = outlineOf(items, (item) => counts.has(item));
  const isDropped = new Uint8Array(items.length);
  for (const { 0: dropped, index } of outline.matchAll(NO_PART_OF_THE_TEXT)) {
    isDropped.fill(1, index, index + dropped.length);
  }
  const kept: string[] = [];
  let isInWord = false;
  for (const item of items.filter((_, at) => !isDropped[at])) {
    const isBlank = item.trim() === '';
    if (!isBlank) kept.push(item);
    else if (isInWord) kept.push(' ');
    isInWord = !isBlank;
  }
  // A final line break does not show that the last word is whole.
  if (kept.at(-1) === ' ') kept.pop();
  return kept;
}

function findAttribution(items: string[], { counts }: Ciphertext): { start: number; end: number } | undefined {
  const outline = outlineOf(items, (item) => counts.has(item));
  const dash = ATTRIBUTIONS.map((pattern) => pattern.exec(outline)).find((match) => match !== null);
  return dash && dash.index >= SHORTEST_QUOTATION ? { start: dash.index, end: dash.index + dash[0].length } : undefined;
}

/** A cryptogram that keeps its spaces and punctuation. */
export const SPACED_STYLE: Style = {
  form: WITH_SPACES,
  repertoire: smallLetters,
  showsWordEnds: true,
  // This is the quickest kind to search and to judge, so the same time goes further than for the others.
  widerBudget: { width: 35_000, ranking: 20e6, climbing: 3e6 },
  itemsToSearch: tidied,
  dashBeforeName: findAttribution,
  wordGap: (): string => ' ',
};
