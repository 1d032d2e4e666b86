export { finishInSlices, LabError, Random, type RandomSource, type Work, type WorkOptions } from '@lab/core';
export { type GuessOptions, guessKey, guessKeyWork } from './attacks/guess-key';
export { type Clash, HandSolver, type HandSolverOptions, type SymbolFrequency } from './attacks/hand-solver';
export { KeywordSolver } from './attacks/keyword-solver';
export type { Cell } from './ciphers/parts/cipher';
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
export { type ReadingChoice, readingChoices } from './crack/choices';
export { explainCrack, type Remark, showCharacter } from './crack/explain';
export { type MarkedSpan, markUnsure } from './crack/unsure';
export { decodeChunks } from './decode-chunks';
export type { ChainKey, StoredKey } from './keys/chain';
export { formatKey, looksLikeKeyFile, parseCipherKey } from './keys/key-file';
export { describeSettings, keyFromSettings } from './keys/settings';
export {
  CIPHER_NAMES,
  type CipherKey,
  type CipherName,
  type KeyPart,
  type KeySettings,
  keyPartsOf,
  type SubstitutionKey,
} from './keys/table';
export { LANGUAGE_CODES, type LanguageCode } from './language/model';
export { LETTERS_IN_POPULARITY_ORDER } from './languages/english/habits';
export { type LetterFrequency, languageName } from './languages/list';
export { SAMPLE_LENGTH } from './notations/ciphertext';
export { ALL_CHARACTERS, ALPHABET, PUNCTUATION } from './notations/coins/alphabet';
export { MAX_BASE10_COIN, MIN_BASE10_COIN } from './notations/coins/coin';
export type { DecryptOptions, Decryptor } from './notations/notation';
export { cellLines } from './texts/cell-lines';
export { readingChecksum, wordAround } from './texts/cell-reading';
export { cellsOf, type KeyedReading } from './texts/cells';
export { separateClues } from './texts/clues';
export { createDecryptor, decrypt } from './texts/decrypt';
export { createEncipherer, type Enciphered, type Encipherer, type EncipherOptions, encipher } from './texts/encipher';
export type { Framed } from './texts/framed';
