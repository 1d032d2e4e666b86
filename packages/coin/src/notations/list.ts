import { COINS } from './coins/coins';
import { LETTERS } from './letters/letters';
import type { Notation } from './notation';
import { NUMBERS } from './numbers/numbers';
import { SYMBOLS } from './symbols/symbols';

/** A text is in the first of these that recognises it. The last takes any text. */
export const NOTATIONS: readonly Notation[] = [COINS, NUMBERS, SYMBOLS, LETTERS];
