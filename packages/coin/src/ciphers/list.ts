// Every cipher, one on each line. Their names, and the types of their settings and keys, follow from this list.
export { affine } from './affine';
export { atbash } from './atbash';
export { caesar } from './caesar';
export { coins } from './coins';
export { keyword } from './keyword';
export { letters } from './letters';
export { numbers } from './numbers';
export { symbols } from './symbols';
export { vigenere } from './vigenere';
