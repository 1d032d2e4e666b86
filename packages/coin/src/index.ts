export { LabError, Random, type RandomSource, type Work } from '@lab/core';
export { type GuessOptions, guessKey, guessKeyWork } from './attacks/guess-key';
export { type SymbolFrequency, Workbench, type WorkbenchOptions } from './attacks/workbench';
export type { DecryptOptions, Decryptor, Encryptor } from './cipher/cipher';
export { SAMPLE_LENGTH } from './cipher/ciphertext';
export { ALL_CHARACTERS, ALPHABET, PUNCTUATION } from './cipher/coins/alphabet';
export { MAX_BASE10_COIN, MIN_BASE10_COIN } from './cipher/coins/coin';
export { createDecryptor, decrypt } from './cipher/decrypt';
export { createEncryptor, type EncryptOptions, encrypt } from './cipher/encrypt';
export type { Key } from './cipher/key';
export { formatKey, looksLikeKeyFile, parseKey } from './cipher/key-file';
export type { CipherKind } from './cipher/kind';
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
export { explainCrack, type Remark, showCharacter } from './crack/explain';
export { type MarkedSpan, markUnsure } from './crack/unsure';
export { decodeChunks } from './decode-chunks';
export { LETTERS_IN_POPULARITY_ORDER } from './languages/english/habits';
