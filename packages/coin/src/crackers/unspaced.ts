import type { Language } from '../language/language';
import type { Ciphertext } from '../notations/ciphertext';
import { WITHOUT_SPACES } from './substitution/plaintext-form';
import { smallLetters } from './substitution/repertoire';
import type { Style } from './substitution/style';

/** A cryptogram in one run or in groups. Whatever parts its letters means nothing, and is left out. */
export const UNSPACED_STYLE: Style = {
  form: WITHOUT_SPACES,
  repertoire: smallLetters,
  showsWordEnds: false,
  widerBudget: { width: 20_000, ranking: 8e6, climbing: 3e6 },

  // A letter that is no symbol, such as é, is still part of the text, where it stands for itself.
  itemsToSearch: ({ items, counts }: Ciphertext, { alphabet }: Language): string[] =>
    items.filter((item) => counts.has(item) || alphabet.lettersOf(alphabet.fold(item)) !== ''),

  wordGap: (): string => ' ',
};
