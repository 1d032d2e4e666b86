import { CIPHER_LETTERS, placesOf } from '../notations/letters/letter-table';
import { type AlphabetCipher, letters } from './letters';
import { keyOfAlphabet } from './parts/alphabets';
import { keyed } from './parts/cipher-letters';
import { KEYWORD } from './parts/fields';
import { KEYED_CODE_SHEET } from './parts/substitution';

export const keyword: AlphabetCipher<'keyword', { keyword: string }> = {
  ...letters,
  ...KEYED_CODE_SHEET,
  name: 'keyword',
  isDrawn: false,
  title: 'Keyword alphabet',
  summary: 'The cipher alphabet starts with a keyword.',
  instruction: 'Each letter stands for another. The code alphabet starts with a keyword, and the other letters follow.',
  fields: { keyword: KEYWORD },
  keyOf: (settings, alphabet = CIPHER_LETTERS) =>
    keyOfAlphabet(placesOf(keyed(settings.keyword, alphabet), alphabet), alphabet),
  crackers: [{ search: 'keyword-alphabet', rarity: 2 }],
};
