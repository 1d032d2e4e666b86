import { type AlphabetCipher, letters } from './letters';
import { affineAlphabet, BACKWARDS, keyOfAlphabet } from './parts/alphabets';
import type { NoSettings } from './parts/cipher';

const alphabet = affineAlphabet(BACKWARDS, BACKWARDS);

export const atbash: AlphabetCipher<'atbash', NoSettings> = {
  ...letters,
  name: 'atbash',
  isDrawn: false,
  title: 'Atbash',
  summary: 'The alphabet backwards: A is Z, and B is Y.',
  instruction: 'Each letter stands for another, by one simple rule.',
  keyOf: (_, its) => keyOfAlphabet(affineAlphabet(BACKWARDS, BACKWARDS, its), its),
  crackers: [{ search: 'listed-alphabets', rarity: 1.5, families: () => [[{ settings: {}, alphabet }]] }],
};
