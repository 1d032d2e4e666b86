import type { Cipher } from './cipher';
import { COIN_CIPHER } from './coins/cipher';
import type { Key } from './key';
import { LETTER_CIPHER } from './letters/cipher';

/** Every cipher, by the name that its keys carry. */
export const CIPHERS: Readonly<Record<Key['cipher'], Cipher>> = {
  coins: COIN_CIPHER,
  letters: LETTER_CIPHER,
};
