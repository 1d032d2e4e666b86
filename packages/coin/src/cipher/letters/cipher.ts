import { LabError, type RandomSource } from '@lab/core';
import type { Cipher, DecryptOptions, Decryptor, Encryptor } from '../cipher';
import { looksLikeCoins } from '../coins/scanner';
import { faultReporter } from '../faults';
import type { Key } from '../key';
import { CIPHER_LETTERS, letterReplacer } from './letter-table';

/** Any letter but those from A to Z. */
const OTHER_LETTER = /(?![a-zA-Z])\p{L}/u;

/** The alphabet in a random order in which no letter keeps its place. */
function derangedLetters(random: RandomSource): string[] {
  const shuffled = [...CIPHER_LETTERS];
  while (shuffled.some((letter, index) => letter === CIPHER_LETTERS[index])) random.shuffle(shuffled);
  return shuffled;
}

function letterEncryptor(random: RandomSource, onNotice?: (message: string) => void): Encryptor {
  const shuffled = derangedLetters(random);
  const symbols = new Map(shuffled.map((letter, index) => [letter.toUpperCase(), CIPHER_LETTERS[index]]));
  const replace = letterReplacer(shuffled.map((letter, index) => [CIPHER_LETTERS[index], letter]));
  let hasWarned = false;
  return {
    key: { cipher: 'letters', symbols },
    write(piece: string): Uint8Array {
      const untouched = onNotice && !hasWarned ? OTHER_LETTER.exec(piece) : null;
      if (untouched) {
        hasWarned = true;
        onNotice?.(`a cryptogram changes only A to Z, so letters such as ${untouched[0]} are left as they are`);
      }
      return new TextEncoder().encode(replace(piece));
    },
  };
}

/**
 * Returns a function that is given each piece in turn, and reports the letters that the key lacks with
 * their places.
 */
function missingLetterFinder({ symbols }: Key, options: DecryptOptions): (piece: string) => void {
  const missing = [...CIPHER_LETTERS].filter((letter) => !symbols.has(letter.toUpperCase())).join('');
  const missingOrLineBreak = new RegExp(`[\\n${missing}]`, 'gi');
  const reportFault = faultReporter(options);
  let line = 1;
  // Counted from the start of the present piece, so it is negative if the line began in an earlier one.
  let lineStart = 0;
  return (piece: string): void => {
    if (missing === '') return;
    for (const { 0: found, index } of piece.matchAll(missingOrLineBreak)) {
      if (found === '\n') {
        line++;
        lineStart = index + 1;
      } else {
        reportFault('not-in-key', `the letter ${found} at column ${index - lineStart + 1} is not in the key`, line);
      }
    }
    lineStart -= piece.length;
  };
}

function letterDecryptor(key: Key, options: DecryptOptions): Decryptor {
  const reportMissingLetters = missingLetterFinder(key, options);
  const replace = letterReplacer(key.symbols);
  let isFirstPiece = true;
  return {
    write(piece: string): string {
      if (isFirstPiece && !options.lenient && looksLikeCoins(piece)) {
        throw new LabError('wrong-cipher', 'the key is for a letter cryptogram, and this text holds coins');
      }
      isFirstPiece = false;
      reportMissingLetters(piece);
      return replace(piece);
    },
    end: (): string => '',
  };
}

/** An ordinary cryptogram: each letter from A to Z stands for a letter, and case, blanks and marks stay as they are. */
export const LETTER_CIPHER: Cipher = {
  name: 'letters',
  terms: { symbol: 'letter', validSymbol: 'letter from A to Z', meaning: 'letter' },
  hidesOnlyLetters: true,
  maxTextLength: Number.POSITIVE_INFINITY,
  encryptor: letterEncryptor,
  decryptor: letterDecryptor,

  parseSymbol(written: string): string | undefined {
    return /^[a-z]$/i.test(written) ? written.toUpperCase() : undefined;
  },

  // The letter may be of any alphabet, since the language may have letters beyond z.
  parseMeaning(written: string): string | undefined {
    const letter = written.toLowerCase();
    return letter.length === 1 && /\p{L}/u.test(letter) ? letter : undefined;
  },

  split(text: string, limit: number): string[] {
    return Array.from(text.slice(0, limit), (item) => (item >= 'a' && item <= 'z' ? item.toUpperCase() : item));
  },

  preview(text: string, _items: string[], { symbols }: Key, length: number): string {
    return letterReplacer(symbols)(text.slice(0, length));
  },

  splitMeanings: (text: string): string[] => [...text.trim().toLowerCase()],
};
