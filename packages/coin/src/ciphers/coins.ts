import { COINS } from '../notations/coins/coins';
import { type Substitution, substitution } from './parts/substitution';

export const coins: Substitution<'coins'> = {
  ...substitution('coins', COINS),
  title: 'Coins',
  summary: 'Every character, spaces too, becomes a coin of COMP202COIN.',
  instruction: 'Each coin stands for a character.',
};
