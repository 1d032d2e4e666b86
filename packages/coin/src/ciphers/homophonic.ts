import type { Encryptor } from '../notations/notation';
import { NUMBERS } from '../notations/numbers/numbers';
import { JOINER_FIELD } from './numbers';
import type { BoxLine } from './parts/cipher';
import { type Substitution, substitution, tableOf } from './parts/substitution';

/** The commonest letters of the four languages get further numbers, one for each time that they stand here. */
const EXTRAS = 'eeeeetttaaaoooiiinnnssrrhhdlu';

const method = substitution('homophonic', NUMBERS, JOINER_FIELD);

export const homophonic: Substitution<'homophonic'> = {
  ...method,
  // A quotation uses most numbers only once or twice, which is too little to solve it by.
  told: () => 'The table gives the numbers of the vowels.',
  workingSpace({ key, revealed, isTold }): BoxLine[][] {
    const vowels = [...key.symbols].filter(([, letter]) => isTold && 'aeiou'.includes(letter));
    return [tableOf(key, new Map([...vowels, ...revealed]))];
  },
  title: 'Homophonic',
  summary: 'Each letter becomes a number, and a common letter has several.',
  instruction:
    'Each number stands for a letter, the same one all through a puzzle. A common letter has several numbers.',
  hasHomophones: true,
  crackers: [],

  encryptor(key, writing): Encryptor {
    if (key.symbols.size === 0) {
      const stock = Array.from({ length: 90 }, (_, at) => String(10 + at));
      writing.random.shuffle(stock);
      for (const [at, letter] of [...(writing.alphabet + EXTRAS)].entries()) key.symbols.set(stock[at], letter);
    }
    return method.encryptor(key, writing);
  },
};
