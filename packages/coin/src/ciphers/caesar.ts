import { type AlphabetCipher, letters } from './letters';
import { affineAlphabet, keyOfAlphabet, SHIFTS } from './parts/alphabets';
import { SHIFT } from './parts/fields';

export const caesar: AlphabetCipher<'caesar', { shift: number }> = {
  ...letters,
  name: 'caesar',
  isDrawn: false,
  title: 'Caesar',
  summary: 'Each letter moves on by the same number of places.',
  instruction: 'Every letter has been moved the same number of places along the alphabet.',
  fields: { shift: SHIFT },
  keyOf: ({ shift }, alphabet) => keyOfAlphabet(affineAlphabet(1, shift, alphabet), alphabet),
  crackers: [
    {
      search: 'listed-alphabets',
      rarity: 0,
      // The shift by 0 is among them, so this also finds that a text is not in cipher at all.
      families: () => [SHIFTS.map((shift) => ({ settings: { shift }, alphabet: affineAlphabet(1, shift) }))],
    },
  ],
};
