// A puzzle that is worked out as on paper, because its symbols have no letters of their own to guess.
import type { BoxLine } from '../ciphers/parts/cipher';
import { type CipherKey, type CipherName, cipherNamed } from '../keys/table';
import { readingChecksum } from '../texts/cell-reading';
import { decrypt } from '../texts/decrypt';

/** Hints give one letter in so many. */
const LETTERS_PER_HINT = 3;

export interface PaperQuestion {
  /** How the cipher works, and what a worksheet tells of its key. */
  instruction: string;
  tables: BoxLine[][];
  /** That of `answerChecksum`. */
  checksum: number;
  /** The start of the answer, to give as hints. */
  opening: string;
}

/** A solver may or may not put right what a cipher did to the text: I for J, U for V, and X or Q as a filler. */
export function answerChecksum(answer: string): number {
  const text = answer.toLowerCase().replaceAll('j', 'i').replaceAll('v', 'u').replace(/[xq]/g, '');
  return readingChecksum([{ text: text.normalize('NFD') }]);
}

export function paperQuestion(ciphertext: string, cipher: CipherName, key: CipherKey): PaperQuestion {
  const { instruction, told, workingSpace } = cipherNamed(cipher);
  const answer = decrypt(ciphertext, key);
  const letters = answer.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
  return {
    instruction: [instruction, told?.(key)].filter(Boolean).join(' '),
    tables: workingSpace({ key, ciphertext, revealed: new Map(), isTold: true }),
    checksum: answerChecksum(answer),
    opening: letters.slice(0, Math.round(letters.length / LETTERS_PER_HINT)).join(''),
  };
}
