import type { DecryptOptions } from '../cipher/cipher';
import { decrypt } from '../cipher/decrypt';
import type { Key } from '../cipher/key';

/** A stretch of a plaintext whose characters are either all guesses or all sure. */
export interface MarkedSpan {
  text: string;
  isUnsure: boolean;
}

/** A ciphertext's reading, in spans that show where the `unsure` symbols stand. Joined, they are the plaintext. */
export function markUnsure(
  text: string,
  { key, unsure }: { key: Key; unsure: readonly string[] },
  { onNotice }: Pick<DecryptOptions, 'onNotice'> = {},
): MarkedSpan[] {
  // The unsure places are those that read differently once their symbols are taken out of the key.
  const sureSymbols = new Map(key.symbols);
  for (const symbol of unsure) sureSymbols.delete(symbol);
  const sureReading = [...decrypt(text, { ...key, symbols: sureSymbols }, { lenient: true })];
  const reading = [...decrypt(text, key, { lenient: true, onNotice })];
  const spans: MarkedSpan[] = [];
  for (const [at, character] of reading.entries()) {
    const isUnsure = character !== sureReading[at];
    const lastSpan = spans.at(-1);
    if (lastSpan?.isUnsure === isUnsure) lastSpan.text += character;
    else spans.push({ text: character, isUnsure });
  }
  return spans;
}
