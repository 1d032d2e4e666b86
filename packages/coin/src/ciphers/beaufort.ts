import { wrap } from '../notations/letters/letter-table';
import { placeTable } from './parts/boxes';
import { lettersOf } from './parts/cipher-letters';
import { keywordBoxes, type Periodic, periodic } from './parts/periodic';

export const beaufort: Periodic<'beaufort'> = {
  ...periodic('beaufort', (plain, keyLetter, count) => wrap(keyLetter - plain, count)),
  title: 'Beaufort',
  summary: 'Each letter is taken away from the next letter of a keyword.',
  instruction:
    'The letters of a keyword take turns. Subtract the code letter’s place from the key letter’s, going round if need be.',
  workingSpace: (puzzle) => [placeTable(lettersOf(puzzle.key)), keywordBoxes(puzzle)],
  crackers: [{ search: 'periodic', rarity: 4, isOnRequest: true }],
};
