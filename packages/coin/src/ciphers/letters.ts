import { LETTERS } from '../notations/letters/letters';
import type { Cipher } from './parts/cipher';
import { type Substitution, type SubstitutionKey, substitution } from './parts/substitution';

/** A cipher whose alphabet follows a rule. Its keys are those of `letters`. */
export type AlphabetCipher<Name extends string, Settings extends object> = Cipher<
  Name,
  Settings,
  SubstitutionKey<'letters'>
>;

export const letters: Substitution<'letters'> = {
  ...substitution('letters', LETTERS),
  title: 'Letters for letters',
  otherNames: ['Aristocrat'],
  summary: 'A shuffled alphabet, as in a newspaper’s cryptogram.',
  instruction: 'Each letter stands for another, the same one all through a puzzle.',
};
