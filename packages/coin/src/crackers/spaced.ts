import type { Ciphertext } from '../cipher/ciphertext';
import { WITH_SPACES } from './substitution/plaintext-form';
import { smallLetters } from './substitution/repertoire';
import type { Style } from './substitution/style';

/** The items with one space for each run of blanks between them. */
function withSingleSpaces({ items }: Ciphertext): string[] {
  const tidied: string[] = [];
  let isInWord = false;
  for (const item of items) {
    const isBlank = item.trim() === '';
    if (!isBlank) tidied.push(item);
    else if (isInWord) tidied.push(' ');
    isInWord = !isBlank;
  }
  // A final line break does not show that the last word is whole.
  if (tidied.at(-1) === ' ') tidied.pop();
  return tidied;
}

/** A cryptogram that keeps its spaces and punctuation. */
export const SPACED_STYLE: Style = {
  kind: 'spaced',
  form: WITH_SPACES,
  repertoire: smallLetters,
  showsWordEnds: true,
  // This is the quickest kind to search and to judge, so the same time goes further than for the others.
  widerBudget: { width: 35_000, ranking: 20e6, climbing: 3e6 },
  itemsToSearch: withSingleSpaces,
  wordGap: (): string => ' ',
};
