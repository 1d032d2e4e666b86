import type { Ciphertext } from '../notations/ciphertext';
import { WITH_SPACES } from './substitution/plaintext-form';
import { anyCharacter } from './substitution/repertoire';
import type { Style } from './substitution/style';

/** Coins. They hide the spaces and marks as well as the letters, so those are searched for too. */
export const COIN_STYLE: Style = {
  form: WITH_SPACES,
  repertoire: anyCharacter,
  showsWordEnds: false,
  widerBudget: { width: 20_000, ranking: 8e6, climbing: 3e6 },

  itemsToSearch: ({ items }: Ciphertext): string[] => items,

  // In a text long enough to be cut into excerpts, the commonest coin is the space.
  wordGap: ({ counts }: Ciphertext): string => [...counts.keys()][0],
};
