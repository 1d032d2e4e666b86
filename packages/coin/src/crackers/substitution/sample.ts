import type { Language } from '../../language/language';
import type { Ciphertext } from '../../notations/ciphertext';
import { breakEvenCost } from '../chance';
import type { Guess } from '../cracker';
import type { Repertoire } from './repertoire';
import type { Style } from './style';

/** The first excerpt is this long, so a text up to this length is searched whole. */
const OPENING_LENGTH = 1000;
/** Further excerpts are taken around each symbol until it has been seen this often. */
const WANTED_USES = 10;
/** Such an excerpt reaches this far to each side of its symbol, and up to as far again to end between two words. */
const REACH = 16;

/** In a guess, a symbol that has no character yet. */
export const OPEN: number = 255;

/**
 * The part of a ciphertext that a search looks at. Its items are numbered from 0: first the symbols to be found,
 * commonest first, and then the spaces and marks that stand for themselves.
 */
export interface Sample {
  language: Language;
  style: Style;
  repertoire: Repertoire;
  /** The symbols to be found. */
  names: string[];
  excerpts: Uint8Array[];
  /** Whether the last excerpt is a name that follows the text, as an author's follows a quotation. */
  hasAttribution: boolean;
  /** The length of all excerpts together. */
  length: number;
  /** How often each number occurs in the excerpts. */
  uses: number[];
  /** What is known from the start: `OPEN` for each symbol, and the character of each mark. */
  given: Guess;
}

interface Span {
  start: number;
  end: number;
}

/** A span made a little longer at each end, to reach a gap between words. It does not reach back before `floor`. */
function widenToGaps(text: Uint8Array, { start, end }: Span, floor: number, gap: number): Span {
  for (let step = 0; step < REACH && start > floor && text[start - 1] !== gap; step++) start--;
  for (let step = 0; step < REACH && end < text.length && text[end - 1] !== gap; step++) end++;
  return { start, end };
}

/** The opening of a text, and then the surroundings of each symbol that has not been seen often enough. */
function chooseExcerpts(text: Uint8Array, symbolCount: number, gap: number): Uint8Array[] {
  const uses = new Int32Array(256);
  const spans: Span[] = [];
  let at = 0;
  while (at < text.length) {
    const previous = spans.at(-1);
    const isWanted = text[at] < symbolCount && uses[text[at]] < WANTED_USES;
    if (previous && !isWanted) {
      at++;
      continue;
    }
    const floor = previous?.end ?? 0;
    const start = Math.max(floor, at - REACH);
    const end = Math.min(text.length, at + (previous ? REACH : OPENING_LENGTH));
    const span = widenToGaps(text, { start, end }, floor, gap);
    for (const item of text.subarray(span.start, span.end)) uses[item]++;
    if (previous?.end === span.start) previous.end = span.end;
    else spans.push(span);
    at = span.end;
  }
  return spans.map(({ start, end }) => text.subarray(start, end));
}

export function takeSample(ciphertext: Ciphertext, language: Language, style: Style): Sample {
  const { characters } = language;
  const repertoire = style.repertoire(language);
  const names = [...ciphertext.counts.keys()].slice(0, repertoire.maxSymbols);
  const given = names.map(() => OPEN);
  const numbers = new Map(names.map((name, symbol) => [name, symbol]));
  // An item that is not searched for is a mark, or a symbol too rare to be read. Those that read alike share a number.
  const numberNewItem = (item: string): number => {
    const character = ciphertext.counts.has(item) ? characters.unknown : characters.indexOf(item.toLowerCase());
    if (!given.includes(character)) given.push(character);
    numbers.set(item, given.indexOf(character));
    return given.indexOf(character);
  };
  const numberOf = (item: string): number => numbers.get(item) ?? numberNewItem(item);
  const gap = numberOf(style.wordGap(ciphertext));
  const items = style.itemsToSearch(ciphertext, language);
  const text = new Uint8Array(items.length);
  for (let at = 0; at < items.length; at++) text[at] = numberOf(items[at]);
  const dash = items.length <= OPENING_LENGTH ? style.dashBeforeName?.(items, ciphertext) : undefined;
  const excerpts = dash
    ? [text.subarray(0, dash.start), text.subarray(dash.end)]
    : chooseExcerpts(text, names.length, gap);
  const uses = given.map(() => 0);
  for (const excerpt of excerpts) {
    for (const item of excerpt) uses[item]++;
  }
  const length = excerpts.reduce((sum, excerpt) => sum + excerpt.length, 0);
  return {
    language,
    style,
    repertoire,
    names,
    excerpts,
    hasAttribution: dash !== undefined,
    length,
    uses,
    given: Uint8Array.from(given),
  };
}

/** The logarithm of the number of keys in which each symbol takes a character of its own. */
export function substitutionKeyCost({ names, repertoire }: Sample): number {
  const choices = Math.max(names.length, repertoire.usualSize);
  return names.reduce((cost, _, taken) => cost + Math.log(choices - taken), 0);
}

/** The cost at which a reading of the sample is no better than chance, when its key costs so much. */
export function breakEvenOf(sample: Sample, keyCost: number = substitutionKeyCost(sample)): number {
  return breakEvenCost(sample.uses, Math.max(sample.names.length, sample.repertoire.usualSize), keyCost);
}
