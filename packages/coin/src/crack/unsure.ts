import { UNKNOWN_CHARACTER } from '../notations/notation';
import { cellsFrom, type KeyedReading, linksOf } from '../texts/cells';
import { separateClues } from '../texts/clues';
import { decrypt } from '../texts/decrypt';

/** A stretch of a plaintext whose characters are either all guesses or all sure. */
export interface MarkedSpan {
  text: string;
  isUnsure: boolean;
}

/** A ciphertext's reading, in spans that show where the `unsure` symbols stand. Joined, they are the plaintext. */
export function markUnsure(puzzle: string, { key, unsure, inner }: KeyedReading): MarkedSpan[] {
  const { before = '', ciphertext: text = puzzle, after = '' } = inner ?? {};
  const cells = cellsFrom(linksOf(text, key, Number.POSITIVE_INFINITY), unsure);
  // Cells have no capitals, so they tell only how much of the plaintext each one covers.
  const plaintext = decrypt(separateClues(text).ciphertext, key, { lenient: true });
  const spans: MarkedSpan[] = [];
  let at = 0;
  for (const [index, { text: written, letter, isUnsure = false }] of cells.entries()) {
    const shown = letter ?? (plaintext.startsWith(written, at) ? written : UNKNOWN_CHARACTER);
    const covered = plaintext.slice(at, index < cells.length - 1 ? at + shown.length : undefined);
    at += covered.length;
    const lastSpan = spans.at(-1);
    if (lastSpan?.isUnsure === isUnsure) lastSpan.text += covered;
    else spans.push({ text: covered, isUnsure });
  }
  const plainSpans = (plain: string): MarkedSpan[] => (plain === '' ? [] : [{ text: plain, isUnsure: false }]);
  return [...plainSpans(before), ...spans, ...plainSpans(after)];
}
