import { wrap } from '../notations/letters/letter-table';
import { capitals, toldKeyword } from './parts/boxes';
import { lettersOf } from './parts/cipher-letters';
import { keywordBoxes, type Periodic, periodic } from './parts/periodic';

export const vigenere: Periodic<'vigenere'> = {
  ...periodic('vigenere', (plain, keyLetter, count) => wrap(plain + keyLetter, count)),
  title: 'Vigenère',
  summary: 'The letters of a keyword give the shifts in turn.',
  instruction: 'The letters of a keyword take turns to say how far each letter has been moved along the alphabet.',
  told: (key) =>
    `${toldKeyword(key)} Move each code letter back by the number over its key letter, going round if need be.`,
  workingSpace: ({ key, ...puzzle }) => [
    [
      { label: 'Moves', entries: Array.from(lettersOf(key), (_, shift) => String(shift)), isFaint: true },
      { label: 'Code', entries: capitals(lettersOf(key)), isCounted: true },
    ],
    keywordBoxes({ key, ...puzzle }),
  ],
  crackers: [{ search: 'periodic', rarity: 2 }],
};
