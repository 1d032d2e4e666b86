import { LabError } from '@lab/core';
import { COIN_LENGTH } from './coins/coin';
import { NOTATIONS } from './list';
import { type Layout, type Notation, type SymbolTable, UNKNOWN_CHARACTER } from './notation';
import { detectSpacing, GLANCE, type Spacing } from './spacing';

/** Attacks learn from this many items at the start of a text. */
const MAX_ITEMS = 400_000;

/** How many characters of a long file to read before attacking it. They hold as many coins as an attack learns from. */
export const SAMPLE_LENGTH: number = MAX_ITEMS * (COIN_LENGTH + 1);

const SHOWN_SPACINGS = ['spaced', 'unspaced'] as const;

/** What a caller may say of a text whose looks mislead: whether its spaces part words, or what its symbols are. */
export const KINDS: readonly string[] = [...SHOWN_SPACINGS, ...NOTATIONS.map(({ name }) => name)];

/** The start of a ciphertext, taken apart for an attack. */
export interface Ciphertext {
  notation: Notation;
  spacing: Spacing;
  layout: Layout;
  /** The symbols, and whatever is to be read between them. Cipher letters are in upper case. */
  items: string[];
  /** How often each symbol occurs, commonest first. */
  counts: Map<string, number>;
  /** The text that it was read from. */
  source: string;
}

/** What is known of a text. The rest is told from its looks. */
export interface ReadingOptions {
  /** One of the `KINDS`. */
  kind?: string;
  notation?: Notation;
  /** These count as symbols, whatever they look like. */
  symbols?: Iterable<string>;
  layout?: Layout;
  /** How many items to read. */
  limit?: number;
}

function countSymbols(items: string[], isSymbol: (item: string) => boolean): Map<string, number> {
  const itemCounts = new Map<string, number>();
  for (const item of items) itemCounts.set(item, (itemCounts.get(item) ?? 0) + 1);
  const symbolCounts = [...itemCounts].filter(([item]) => isSymbol(item));
  // Of two symbols with the same count the later comes first, as in the classic `sortKeysByValues`.
  symbolCounts.sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || (a < b ? 1 : -1));
  return new Map(symbolCounts);
}

export function notationOf(text: string, { kind, notation }: ReadingOptions): Notation {
  const opening = text.slice(0, GLANCE);
  const named = NOTATIONS.find(({ name }) => name === kind);
  const suitsKind = (each: Notation): boolean => (named ? each === named : !kind || each.hidesOnlyLetters);
  if (!notation) return named ?? (NOTATIONS.find((each) => suitsKind(each) && each.recognises(opening)) as Notation);
  if (suitsKind(notation)) return notation;
  throw new LabError('invalid-value', `a cipher in ${notation.name} makes no text of the kind ${kind}`, {
    option: 'kind',
  });
}

export function readCiphertext(text: string, options: ReadingOptions = {}): Ciphertext {
  const notation = notationOf(text, options);
  const layout = options.layout ?? notation.layoutOf?.(text.slice(0, GLANCE)) ?? {};
  const symbols = new Map(Array.from(options.symbols ?? [], (symbol) => [symbol, UNKNOWN_CHARACTER]));
  const items = notation.split(text, options.limit ?? MAX_ITEMS, { ...layout, symbols });
  const found = notation.symbolsAmong?.(items);
  const looksLikeSymbol = (item: string): boolean => found?.has(item) ?? notation.parseSymbol(item) !== undefined;
  const counts = countSymbols(items, (item) => symbols.has(item) || looksLikeSymbol(item));
  const given = notation.hidesOnlyLetters ? SHOWN_SPACINGS.find((each) => each === options.kind) : 'hidden';
  const spacing = given ?? detectSpacing(items, (item) => counts.has(item));
  return { notation, spacing, layout, items, counts, source: text };
}

/** Which of the `KINDS` a text is. */
export function kindOf({ notation, spacing }: Ciphertext): string {
  return spacing === 'hidden' ? notation.name : spacing;
}

/** The first `length` characters under a table. A cryptogram keeps its case and layout. */
export function readWith(ciphertext: Ciphertext, table: SymbolTable, length: number = MAX_ITEMS): string {
  const { notation, source, items, counts } = ciphertext;
  if (notation.preview) return notation.preview(source, table, length);
  const read = (item: string): string =>
    table.symbols.get(item) ?? (counts.has(item) ? UNKNOWN_CHARACTER : (notation.showMark?.(item) ?? item));
  return items.slice(0, length).map(read).join('');
}

/** The items of a piece of ciphertext that someone has typed. One symbol is known however the text writes it. */
export function splitTyped({ notation, counts, layout }: Ciphertext, typed: string): string[] {
  const text = typed.trim();
  const asSymbol = (written: string): string => (notation.parseKeySymbol ?? notation.parseSymbol)(written) ?? written;
  if (counts.has(asSymbol(text))) return [asSymbol(text)];
  // Symbols may be typed with hyphens, whatever joins them in the text.
  const items = notation.split(text, text.length, { ...(!text.includes('-') && layout), symbols: new Map() });
  return items.map((item) => (counts.has(asSymbol(item)) ? asSymbol(item) : item));
}

/** What to say of a text in which no symbol was found. It names only what was looked for. */
export function describeEmpty({ notation }: Ciphertext, options: ReadingOptions): string {
  if (options.notation || options.kind === notation.name) return `this text holds no ${notation.name}`;
  const others = NOTATIONS.filter((each) => each !== notation).map(({ name }) => name);
  return `this text holds no ${notation.terms.validSymbol}, and too few ${others.join(', ').replace(/, (?!.*,)/, ' or ')}`;
}

/** As `readCiphertext`, for callers that can do nothing with a text that has no symbols. */
export function readSymbols(text: string, options: ReadingOptions): Ciphertext {
  const ciphertext = readCiphertext(text, options);
  if (ciphertext.counts.size === 0) throw new LabError('no-ciphertext', describeEmpty(ciphertext, options));
  return ciphertext;
}
