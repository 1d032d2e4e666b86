export { LabError, Random, type RandomSource } from '@lab/core';
export { type GuessOptions, guessKey } from './attacks/guess-key';
export { type SymbolFrequency, Workbench, type WorkbenchOptions } from './attacks/workbench';
export { decodeChunks } from './cipher/chunk-decoder';
export type { CipherKind } from './cipher/ciphertext';
export { MAX_BASE10_COIN, MIN_BASE10_COIN } from './cipher/coin';
export { createDecryptor, type DecryptOptions, type Decryptor, decrypt } from './cipher/decrypt';
export { createEncryptor, type EncryptOptions, type Encryptor, encrypt } from './cipher/encrypt';
export { formatKey, type Key, parseKey } from './cipher/key';
export { ALL_CHARACTERS, ALPHABET, LETTERS_IN_POPULARITY_ORDER, PUNCTUATION } from './classic/alphabet';
export { AssertionError, type Dictionary } from './classic/assert';
export { type Dialogue, decryptWithUserInput, randomDecrypt } from './classic/attacks';
export { decryptText, encryptText, getCryptDictionary } from './classic/cipher';
export {
  base10To202,
  base202To10,
  getAllCoins,
  getLetterOfPopularityOrder,
  getRandomCharacter,
  getRandomComp202Coin,
  isBase202,
} from './classic/coins';
export { getFrequencies, getUniqueElements, reverseDict, sortKeysByValues } from './classic/collections';
export { getPctCommonWords, swapLetters } from './classic/words';
