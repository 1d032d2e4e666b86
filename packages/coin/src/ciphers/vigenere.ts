import { CIPHER_LETTERS, wrap } from '../notations/letters/letter-table';
import { SHIFTS } from './parts/alphabets';
import { type Periodic, periodic } from './parts/periodic';

export const vigenere: Periodic<'vigenere'> = {
  ...periodic('vigenere', (plain, keyLetter) => wrap(plain + keyLetter)),
  title: 'Vigenère',
  summary: 'The letters of a keyword give the shifts in turn.',
  instruction: 'The letters of a keyword take turns to say how far each letter has been moved along the alphabet.',
  workingSpace: ({ key }) => [
    [
      { label: 'Moves', entries: SHIFTS.map(String), isFaint: true },
      { label: 'Code', entries: [...CIPHER_LETTERS.toUpperCase()], isCounted: true },
    ],
    [{ label: 'Key', entries: Array.from(key.keyword, () => '') }],
  ],
  crackers: [{ search: 'periodic', rarity: 2 }],
};
