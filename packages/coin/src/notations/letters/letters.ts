import { LabError, type RandomSource } from '@lab/core';
import { looksLikeCoins } from '../coins/scanner';
import { faultReporter } from '../faults';
import type { DecryptOptions, Decryptor, Encryptor, Notation, SymbolTable, Writing } from '../notation';
import { completeKey, HIDES_LETTERS } from './letter-keys';
import { CIPHER_LETTERS, capitalOf, letterReplacer } from './letter-table';

/** The notice for a key that hides nothing. */
export const CHANGES_NOTHING: string = 'this key leaves every letter as it is';

/** The alphabet in a random order in which no letter keeps its place. */
function derangedLetters(random: RandomSource, alphabet: string): string[] {
  const shuffled = [...alphabet];
  while (shuffled.some((letter, index) => letter === alphabet[index])) random.shuffle(shuffled);
  return shuffled;
}

function letterEncryptor({ symbols }: SymbolTable, { random, alphabet, onNotice }: Writing): Encryptor {
  if (symbols.size === 0) {
    for (const [place, letter] of derangedLetters(random, alphabet).entries()) {
      symbols.set(letter.toUpperCase(), alphabet[place]);
    }
  } else {
    // A letter such as ñ on one side of a key must be on the other too, or two letters would be written alike.
    const used =
      [...symbols]
        .flat()
        .join('')
        .toLowerCase()
        .match(/[ñäöüß]/g) ?? [];
    const letters = [...new Set([...CIPHER_LETTERS, ...used])];
    completeKey(symbols, letters.map(capitalOf), random, letters.join(''));
  }
  if ([...symbols].every(([symbol, letter]) => symbol.toLowerCase() === letter)) onNotice?.(CHANGES_NOTHING);
  return { write: letterReplacer(Array.from(symbols, ([symbol, letter]) => [letter, symbol])) };
}

/**
 * Returns a function that is given each piece in turn, and reports the letters that the key lacks with
 * their places.
 */
function missingLetterFinder({ symbols }: SymbolTable, options: DecryptOptions): (piece: string) => void {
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

/** A decryptor that reads each piece of a text in letters by itself. It throws if the first one holds coins. */
export function pieceByPiece(read: (piece: string) => string, { lenient }: DecryptOptions): Decryptor {
  let isFirstPiece = true;
  return {
    write(piece: string): string {
      if (isFirstPiece && !lenient && looksLikeCoins(piece)) {
        throw new LabError('wrong-cipher', 'the key is for a letter cryptogram, and this text holds coins');
      }
      isFirstPiece = false;
      return read(piece);
    },
    end: (): string => '',
  };
}

function letterDecryptor(table: SymbolTable, options: DecryptOptions): Decryptor {
  const reportMissingLetters = missingLetterFinder(table, options);
  const replace = letterReplacer(table.symbols);
  return pieceByPiece((piece) => {
    reportMissingLetters(piece);
    return replace(piece);
  }, options);
}

/** An ordinary cryptogram: each letter from A to Z stands for a letter, and case, blanks and marks stay as they are. */
export const LETTERS: Notation = {
  ...HIDES_LETTERS,
  name: 'letters',
  terms: { symbol: 'letter', validSymbol: 'letter from A to Z', meaning: 'letter' },
  keepsCase: true,
  maxTextLength: Number.POSITIVE_INFINITY,
  recognises: (): boolean => true,
  placeOf: (symbol: string): number => CIPHER_LETTERS.indexOf(symbol.toLowerCase()),
  encryptor: letterEncryptor,
  decryptor: letterDecryptor,

  parseSymbol(written: string): string | undefined {
    return /^[a-z]$/i.test(written) ? written.toUpperCase() : undefined;
  },

  // Spanish and German puzzles may use the letters of their own as symbols too.
  parseKeySymbol(written: string): string | undefined {
    return /^[a-zñäöüß]$/i.test(written) ? capitalOf(written) : undefined;
  },

  // A letter beyond Z is left in its own case, unless it is a symbol.
  split(text: string, limit: number, { symbols }: SymbolTable): string[] {
    const isSymbol = (item: string): boolean => (item >= 'a' && item <= 'z') || symbols.has(capitalOf(item));
    return Array.from(text.slice(0, limit), (item) => (isSymbol(item) ? capitalOf(item) : item));
  },

  preview(text: string, { symbols }: SymbolTable, length: number): string {
    return letterReplacer(symbols)(text.slice(0, length));
  },
};
