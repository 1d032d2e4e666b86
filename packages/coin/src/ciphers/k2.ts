import { type KeyedAlphabet, keyedAlphabet, slid } from './parts/keyed-alphabet';
import { KEYED_CODE_SHEET } from './parts/substitution';

export const k2: KeyedAlphabet<'k2'> = {
  ...keyedAlphabet('k2', (mixed, straight, shift) => [straight, slid(mixed, shift)]),
  ...KEYED_CODE_SHEET,
  title: 'K2 alphabet',
  summary: 'A keyword mixes the cipher alphabet, and starts some places along.',
  instruction: 'Each letter stands for another. A keyword shows in the code, under the plain letters in order (K2).',
};
