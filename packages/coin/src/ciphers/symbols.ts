import { SYMBOLS } from '../notations/symbols/symbols';
import { type Substitution, substitution } from './parts/substitution';

export const symbols: Substitution<'symbols'> = {
  ...substitution('symbols', SYMBOLS),
  title: 'Symbols for letters',
  summary: 'Each letter becomes a symbol.',
  instruction: 'Each symbol stands for a letter, the same one all through a puzzle.',
};
