import { type KeyedAlphabet, keyedAlphabet, slid } from './parts/keyed-alphabet';

export const k3: KeyedAlphabet<'k3'> = {
  ...keyedAlphabet('k3', (mixed, _, shift) => [slid(mixed, shift), mixed]),
  title: 'K3 alphabet',
  summary: 'A keyword mixes both alphabets, and one has slid along the other.',
  instruction:
    'Each letter stands for another. One keyword mixes both alphabets, and one has slid along the other (K3).',
};
