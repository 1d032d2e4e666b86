import type { CipherKind, Ciphertext } from '../cipher/ciphertext';
import { characterIndex, UNKNOWN } from './characters';

/** A text up to this long is searched whole. Of a longer one, this much is, and the places of its rarer symbols. */
const OPENING_LENGTH = 1000;
const WANTED_USES = 10;
const REACH = 16;
/** Coins rarer than the commonest so many are left unread. */
const MAX_SYMBOLS = 90;

/** In a guess, a symbol that has no character yet. */
export const OPEN: number = 255;

/** For each symbol of a sample, an index into `CHARACTERS`, or `OPEN`. */
export type Guess = Uint8Array;

/** The part of a ciphertext that the search looks at, with its symbols numbered from 0. */
export interface Sample {
  kind: CipherKind;
  /** The names of the symbols to be found. Those numbered after them are spaces and marks that stand for themselves. */
  names: string[];
  excerpts: Uint8Array[];
  length: number;
  /** How often each symbol occurs in the excerpts. */
  uses: number[];
  /** What is known from the start. */
  given: Guess;
}

function chooseExcerpts(text: Uint8Array, symbolCount: number, boundary: number): Uint8Array[] {
  const uses = new Array<number>(256).fill(0);
  const spans: [number, number][] = [];
  for (let at = 0; at < text.length; at++) {
    const last = spans.at(-1);
    if (last && (text[at] >= symbolCount || uses[text[at]] >= WANTED_USES)) continue;
    const floor = last?.[1] ?? 0;
    let start = Math.max(floor, at - REACH);
    let end = Math.min(text.length, at + (last ? REACH : OPENING_LENGTH));
    for (let step = 0; step < REACH && start > floor && text[start - 1] !== boundary; step++) start--;
    for (let step = 0; step < REACH && end < text.length && text[end - 1] !== boundary; step++) end++;
    for (const symbol of text.subarray(start, end)) uses[symbol]++;
    if (last && start === floor) last[1] = end;
    else spans.push([start, end]);
    at = end - 1;
  }
  return spans.map(([start, end]) => text.subarray(start, end));
}

export function takeSample({ kind, sequence, counts }: Ciphertext): Sample {
  const names = [...counts.keys()].slice(0, MAX_SYMBOLS);
  const given = names.map(() => OPEN);
  const numbers = new Map(names.map((name, symbol) => [name, symbol]));
  const numberOfMark = (mark: string): number => {
    const character = kind === 'coins' ? UNKNOWN : characterIndex(/\s/.test(mark) ? ' ' : mark.toLowerCase());
    if (!given.includes(character)) given.push(character);
    numbers.set(mark, given.indexOf(character));
    return given.indexOf(character);
  };
  // In a long text the commonest coin is the space, and excerpts are best cut there.
  const space = kind === 'coins' ? 0 : numberOfMark(' ');
  const text = new Uint8Array(sequence.length);
  let length = 0;
  for (const item of sequence) {
    if (kind === 'unspaced' && !counts.has(item)) continue;
    const symbol = numbers.get(item) ?? numberOfMark(item);
    if (kind !== 'spaced' || symbol !== space || (length > 0 && text[length - 1] !== space)) text[length++] = symbol;
  }
  // A final line break does not show that the last word is whole.
  if (kind === 'spaced' && text[length - 1] === space) length--;
  const excerpts = chooseExcerpts(text.subarray(0, length), names.length, space);
  const uses = given.map(() => 0);
  for (const excerpt of excerpts) for (const symbol of excerpt) uses[symbol]++;
  return { kind, names, excerpts, length: uses.reduce((a, b) => a + b, 0), uses, given: Uint8Array.from(given) };
}
