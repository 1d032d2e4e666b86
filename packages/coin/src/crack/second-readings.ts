// A short cryptogram may have two solutions, and a pupil who finds the other one is not wrong.
import { quote } from '@lab/core';
import { type CipherKey, type CipherName, cipherNamed } from '../keys/table';
import type { CrackingOptions } from './crack';
import type { Solution } from './result';

/** A reading that has this much of the probability is a good one. */
const GOOD_READING = 0.15;
/** Under less confidence than this no reading is good. */
const READABLE = 0.3;
/** So many characters are shown before the first that differs. */
const CONTEXT = 15;

/** What is needed of a puzzle on a worksheet. */
export interface SetPuzzle {
  cipher: CipherName;
  ciphertext: string;
  key: CipherKey;
  revealed: ReadonlyMap<string, string>;
}

/** How to crack a puzzle with what its solver knows, or `undefined` if it is no cryptogram. */
export function solversView({ cipher, revealed }: SetPuzzle): CrackingOptions | undefined {
  const { solvedBy, hasHomophones, told } = cipherNamed(cipher);
  if (solvedBy !== 'symbols' || hasHomophones || told) return undefined;
  return { cipher, hints: Array.from(revealed, (pair) => pair.join('=')) };
}

/** What to tell the setter, if the cracker finds another reading than the one that was meant. */
export function secondReadingNote(
  meant: string,
  { plaintext, confidence, alternatives }: Solution,
): string | undefined {
  const isOther = (reading: string): boolean => !meant.toLowerCase().startsWith(reading.toLowerCase());
  if (confidence < READABLE) return 'it may be too short to have only one solution; add to it, or give a letter';
  const good = alternatives.filter(({ probability }) => probability >= GOOD_READING).map((each) => each.plaintext);
  const other = [plaintext, ...good].find(isOther);
  if (!other) return undefined;
  // A quotation in a note is cut short, so it starts near where the two differ.
  const reading = other.toLowerCase();
  const difference = [...reading].findIndex((character, at) => character !== meant[at]?.toLowerCase());
  const start = reading.lastIndexOf(' ', difference - CONTEXT) + 1;
  return `it also reads as ${quote(`${start > 0 ? '…' : ''}${reading.slice(start)}`)}; give a letter or a hint`;
}
