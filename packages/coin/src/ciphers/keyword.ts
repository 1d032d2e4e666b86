import { placesOf } from '../notations/letters/letter-table';
import { type AlphabetCipher, letters } from './letters';
import { keyOfAlphabet, keywordAlphabet } from './parts/alphabets';
import { KEYWORD } from './parts/fields';

export const keyword: AlphabetCipher<'keyword', { keyword: string }> = {
  ...letters,
  name: 'keyword',
  isDrawn: false,
  title: 'Keyword alphabet',
  summary: 'The cipher alphabet starts with a keyword.',
  instruction: 'Each letter stands for another. The code alphabet starts with a keyword, and the other letters follow.',
  fields: { keyword: KEYWORD },
  keyOf: (settings) => keyOfAlphabet(keywordAlphabet(placesOf(settings.keyword))),
  crackers: [{ search: 'keyword-alphabet', rarity: 2 }],
};
