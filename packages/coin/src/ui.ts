// The table of ciphers, from which the command and the page make their fields and reports. It is promised to nobody.
export { crackersOffer, type Offer, settersOffer, takeKeyLetter, takeLetter } from './attacks/letter-hints';
export { type Notes, notesFor } from './attacks/same-puzzle';
export { typeOver } from './attacks/typing';
export { describeCipher, isLayered } from './crack/explain';
export { partsIn } from './keys/settings';
export { CIPHERS, cipherNamed, KEY_PARTS, symbolsOf, USUAL_CIPHERS } from './keys/table';
