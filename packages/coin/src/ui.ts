// The table of ciphers, from which the command and the page make their fields and reports. It is promised to nobody.
export { crackersOffer, type Offer, settersOffer, takeKeyLetter, takeLetter } from './attacks/letter-hints';
export { answerChecksum, paperQuestion } from './attacks/paper';
export { type Notes, notesFor } from './attacks/same-puzzle';
export { typeOver } from './attacks/typing';
export type { BoxLine } from './ciphers/parts/cipher';
export { UNREAD } from './crack/confidence';
export { describeCipher, isLayered } from './crack/explain';
export { checkKey } from './keys/key-file';
export { partsIn } from './keys/settings';
export { CIPHERS, cipherNamed, KEY_PARTS, symbolsOf, USUAL_CIPHERS } from './keys/table';
