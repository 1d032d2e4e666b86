import { type KeyedAlphabet, keyedAlphabet, slid } from './parts/keyed-alphabet';

export const k1: KeyedAlphabet<'k1'> = {
  ...keyedAlphabet('k1', (mixed, straight, shift) => [slid(mixed, shift), straight]),
  title: 'K1 alphabet',
  summary: 'A keyword mixes the plain alphabet, and starts some places along.',
  instruction: 'Each letter stands for another. A keyword shows in the plain letters, above the code in order (K1).',
};
