import { checkChoice, checkText } from '../arguments';
import { formatCoin } from './coin';
import { CoinScanner } from './coin-scanner';
import { type Key, UNKNOWN_CHARACTER } from './key';

/** Attacks learn from this many symbols at the start of a text. */
const MAX_SYMBOLS = 400_000;
/** How much of a text is looked at to tell its kind. */
const GLANCE = 100_000;
/** No English has words this long on average. */
const LONG_RUN = 13;
const KINDS = ['coins', 'spaced', 'unspaced'] as const;

/** Coins; a cryptogram with its spaces and punctuation; or letters alone or in groups. */
export type CipherKind = (typeof KINDS)[number];

/** The start of a ciphertext, taken apart for an attack. */
export interface Ciphertext {
  kind: CipherKind;
  /** Coins, or cipher letters in upper case and whatever stands between them. */
  sequence: string[];
  /** How often each coin or cipher letter occurs, commonest first. */
  counts: Map<string, number>;
  /** The text that it was read from. */
  source: string;
}

export function symbolName(character: string): string {
  return character >= 'a' && character <= 'z' ? character.toUpperCase() : character;
}

export function detectKind(text: string): CipherKind {
  const start = text.slice(0, GLANCE);
  let coins = 0;
  let words = 0;
  new CoinScanner({ coin: (): void => void coins++, damaged: (): void => {}, prose: (): void => void words++ }).end(
    start,
  );
  // An essay may quote a coin or two; a message among prose has more.
  if (coins >= 3 || coins * 10 > words) return 'coins';
  const runs = start.match(/[a-z]+/gi) ?? [];
  const groups = runs.slice(0, -1);
  const size = groups[0]?.length ?? 0;
  const isEven = groups.every(({ length }) => length === size) && (runs.at(-1)?.length ?? 0) <= size;
  const isGrouped = isEven && groups.length >= (size === 5 ? 3 : 6);
  return isGrouped || runs.join('').length >= LONG_RUN * Math.max(1, runs.length) ? 'unspaced' : 'spaced';
}

function readCoins(text: string): string[] {
  const sequence: string[] = [];
  const names = new Map<number, string>();
  const scanner = new CoinScanner({
    coin(value: number): void {
      if (!names.has(value)) names.set(value, formatCoin(value));
      sequence.push(names.get(value) as string);
    },
    damaged: (): void => void sequence.push(UNKNOWN_CHARACTER),
  });
  let at = 0;
  for (; at < text.length && sequence.length < MAX_SYMBOLS; at += GLANCE) scanner.write(text.slice(at, at + GLANCE));
  if (at >= text.length) scanner.end();
  return sequence;
}

export function readCiphertext(text: string, asked?: CipherKind): Ciphertext {
  checkText(text);
  const kind = asked ?? detectKind(text);
  checkChoice('kind', kind, KINDS);
  const sequence = kind === 'coins' ? readCoins(text) : Array.from(text.slice(0, MAX_SYMBOLS), symbolName);
  const counts = new Map<string, number>();
  for (const item of sequence) counts.set(item, (counts.get(item) ?? 0) + 1);
  const symbols = [...counts].filter(([item]) => (kind === 'coins' ? item !== UNKNOWN_CHARACTER : /[A-Z]/.test(item)));
  // Ties fall as in the classic `sortKeysByValues`.
  symbols.sort(([a, first], [b, second]) => second - first || (a < b ? 1 : -1));
  return { kind, sequence, counts: new Map(symbols), source: text };
}

/** The first `length` characters under a key. A cryptogram keeps its case and layout. */
export function readWith(
  { kind, sequence, source }: Ciphertext,
  { symbols }: Key,
  length: number = MAX_SYMBOLS,
): string {
  const meaning = (symbol: string): string => symbols.get(symbol) ?? UNKNOWN_CHARACTER;
  if (kind === 'coins') return sequence.slice(0, length).map(meaning).join('');
  return source
    .slice(0, length)
    .replace(/[a-z]/gi, (letter) => (letter < 'a' ? meaning(letter).toUpperCase() : meaning(letter.toUpperCase())));
}
