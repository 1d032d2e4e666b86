import { CIPHER_LETTERS, wrap } from '../notations/letters/letter-table';
import { capitals } from './parts/boxes';
import type { BoxLine } from './parts/cipher';
import { keywordBoxes, type Periodic, periodic } from './parts/periodic';

const HALF = 13;

function partnerOf(plain: number, keyLetter: number): number {
  const slide = keyLetter >> 1;
  return plain < HALF ? HALF + wrap(plain + slide, HALF) : wrap(plain - slide, HALF);
}

function portaTable(): BoxLine[] {
  const letters = capitals(CIPHER_LETTERS);
  const top = letters.slice(0, HALF);
  const rows = top.map((_, row) => ({
    label: `${letters[2 * row]}, ${letters[2 * row + 1]}`,
    entries: top.map((_, place) => letters[partnerOf(place, 2 * row)]),
  }));
  return [{ label: 'Key', entries: top }, ...rows];
}

export const porta: Periodic<'porta'> = {
  // The two halves of the alphabet must be equal.
  ...periodic('porta', partnerOf, { hasOwnLetters: true }),
  title: 'Porta',
  summary: 'The letters of a keyword take turns to pair the two halves of the alphabet.',
  instruction:
    'The letters of a keyword take turns to choose a row. A letter in that row and the one at the top of its column stand for each other.',
  workingSpace: (puzzle) => [portaTable(), keywordBoxes(puzzle)],
  crackers: [{ search: 'periodic', rarity: 4, isOnRequest: true }],
};
