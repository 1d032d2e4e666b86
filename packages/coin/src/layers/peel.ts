// What every layer's search gives: how one layer of a puzzle is undone, and the text under it.
import type { Layer } from '../keys/chain';
import { partsIn } from '../keys/settings';
import { type CipherKey, cipherNamed, type KeySettings } from '../keys/table';
import type { Language } from '../language/language';
import { undoLayer } from '../texts/decrypt';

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
  /** What a key file holds of it, and the text that this leaves. */
  layers: Layer[];
  text: string;
  /** The logarithm of the number of keys that were as likely to be tried. */
  keyCost: number;
  /** If the layer is a cipher on the table: its key, and the text that this reads. */
  found?: KeySettings & { key: CipherKey; ciphertext: string };
  /** What the statistics of letters cannot settle about it. */
  doubt?: string;
  /** If it took its square to be in order: its step, given the plain letter of each small letter that it left. */
  stepUnder?(substitution: ReadonlyMap<string, string>, language: Language): Step;
}

export function stepFor(settings: KeySettings, key?: string): Step {
  const { name, title, summary } = cipherNamed(settings.cipher);
  const parts = partsIn(settings);
  const described = Object.entries(parts).map((entry) => entry.join(' '));
  return { cipher: name, ...parts, key: key ?? described.join(', '), explanation: `${title}. ${summary}` };
}

function undone(text: string, layers: Layer[]): string {
  return layers.reduce((top, layer) => undoLayer(top, layer), text);
}

export function peelOf(ciphertext: string, layers: Layer[], step: Step, keyCost: number = 0): Peel {
  return { step, layers, text: undone(ciphertext, layers), keyCost };
}

/** Undoes a cipher of the table, after any layers that tidy the text for it. */
export function peelWith(
  settings: KeySettings,
  text: string,
  keyCost: number = 0,
  { tidying = [], alphabet }: { tidying?: Layer[]; alphabet?: string } = {},
): Peel {
  const key = cipherNamed(settings.cipher).keyOf(settings, alphabet);
  const ciphertext = undone(text, tidying);
  const peel = peelOf(ciphertext, [key], stepFor(settings), keyCost);
  return { ...peel, layers: [...tidying, key], found: { ...settings, key, ciphertext } };
}

/** What a cipher that takes letters alone needs to have done to a text. It passes over blanks by itself. */
export function withoutMarks(text: string): Layer[] {
  return /[^a-z\s]/i.test(text) ? [{ cipher: 'letters-only' }] : [];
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
