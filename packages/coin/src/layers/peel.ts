// What every layer's search gives: how one layer of a puzzle is undone, and the text under it.
import { partsIn } from '../keys/settings';
import { type CipherKey, cipherNamed, type KeySettings } from '../keys/table';
import { decrypt } from '../texts/decrypt';

/** One layer of a puzzle, as a person is told of it. */
export interface Step extends Omit<KeySettings, 'cipher'> {
  /** One of the `CIPHER_NAMES`, or the name of a layer that can only be broken, such as `reversed-words`. */
  cipher: string;
  /** Its key in words, such as `rails 3`. It is empty if there is none. */
  key: string;
  /** What the layer did to the text, in a sentence or two. */
  explanation: string;
}

export interface Peel {
  step: Step;
  /** The text under the layer. */
  text: string;
  /** The logarithm of the number of keys that were as likely to be tried. */
  keyCost: number;
  /** If the layer is a cipher on the table: its key, and the text that this reads. */
  found?: KeySettings & { key: CipherKey; ciphertext: string };
  /** What the statistics of letters cannot settle about it. */
  doubt?: string;
}

export function stepFor(settings: KeySettings, key?: string): Step {
  const { name, title, summary } = cipherNamed(settings.cipher);
  const parts = partsIn(settings);
  const described = Object.entries(parts).map((entry) => entry.join(' '));
  return { cipher: name, ...parts, key: key ?? described.join(', '), explanation: `${title}. ${summary}` };
}

/** Undoes a cipher of the table. */
export function peelWith(settings: KeySettings, ciphertext: string, keyCost: number, alphabet?: string): Peel {
  const key = cipherNamed(settings.cipher).keyOf(settings, alphabet);
  const text = decrypt(ciphertext, key, { lenient: true });
  return { step: stepFor(settings), text, keyCost, found: { ...settings, key, ciphertext } };
}

export function logFactorial(count: number): number {
  return count < 2 ? 0 : Math.log(count) + logFactorial(count - 1);
}

/** The first of some items that has the lowest cost. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, Math.floor(to) - from + 1) }, (_, at) => from + at);
}

/** Gives numbers from 0 up to 1, the same ones each time. It is much quicker than `Random`, which an inner loop needs. */
export function dice(): () => number {
  let state = 0x2545f491;
  return (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
