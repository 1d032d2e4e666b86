// The layers that change the order of a text.
import type { Work } from '@lab/core';
import { type Peel, peelWith, range } from './peel';
import { climbOrder, listedRoutes, type Route, type Scorer } from './routes';
import { placesIn, unevennessAt } from './statistics';

/** A keyword's columns must each have so many symbols for their order to be found. */
const FEWEST_ROWS = 5;
const MARK = 255;

/** How to look for an order. */
export interface OrderSearch {
  score: Scorer;
  /** How many symbols are scored at most. */
  length: number;
  /** The longest keyword. */
  widest: number;
  climbs: number;
  /** Whether a score is so good that no wider keyword need be tried. */
  isEnough?(cost: number, length: number): boolean;
}

/** The text backwards, and each of its words backwards. */
export function reversals(text: string): Peel[] {
  const explanation = 'Words backwards. Each word is written from its end to its start.';
  const words = text.replace(/[\p{L}\p{N}]+/gu, (word) => [...word].reverse().join(''));
  const byWords = { step: { cipher: 'reversed-words', key: '', explanation }, text: words, keyCost: 2 };
  return [peelWith({ cipher: 'reverse' }, text, 1), ...(/\S\s+\S/.test(text) ? [byWords] : [])];
}

/** The route that makes some symbols score best. A later one must do clearly better, as it has more keys. */
export function* bestRoute(symbols: Uint8Array, search: OrderSearch): Work<Route | undefined> {
  const length = Math.min(search.length, symbols.length);
  const whole = new Uint8Array(Math.min(4 * length, symbols.length));
  let best: { route?: Route; cost: number } = { cost: Number.POSITIVE_INFINITY };
  const consider = (route: Route): void => {
    route.read(symbols, whole, whole.length);
    const cost = search.score(whole, whole.length);
    if (!best.route || cost < best.cost - Math.abs(best.cost) / 1000) best = { route, cost };
  };
  const widths = range(2, Math.min(search.widest, symbols.length / FEWEST_ROWS));
  const listed = listedRoutes(symbols.length);
  for (const [at, route] of listed.entries()) {
    if (at % 64 === 0) yield 0;
    consider(route);
  }
  const bestListed = best;
  // A listed grid may be a keyword's columns in nearly the right order, so the keywords are tried all the same.
  best = { cost: Number.POSITIVE_INFINITY };
  for (const width of widths) {
    for (const cipher of ['permutation', 'columnar'] as const) {
      yield (width / (search.widest + 1)) ** 3;
      consider(climbOrder(cipher, width, symbols, { ...search, length }));
    }
    if (search.isEnough?.(best.cost, whole.length)) break;
  }
  return bestListed.cost < best.cost ? bestListed.route : best.route;
}

/** The few listed routes after which the letters are the most uneven at some period, if they are like a language's. */
export function* routesToPeriods(characters: string[]): Work<Peel[]> {
  // A mark has no place in the alphabet, and takes no turn of a keyword.
  const symbols = Uint8Array.from(characters, (character) => placesIn(character)[0] ?? MARK);
  const reading = new Uint8Array(Math.min(1500, symbols.length));
  const scored: { route: Route; unevenness: number }[] = [];
  for (const [at, route] of listedRoutes(symbols.length).entries()) {
    if (at % 64 === 0) yield 0;
    route.read(symbols, reading, reading.length);
    const letters = reading.filter((symbol) => symbol !== MARK);
    const periods = range(2, Math.min(20, letters.length / 20));
    scored.push({ route, unevenness: Math.max(...periods.map((period) => unevennessAt(letters, period))) });
  }
  const best = scored.filter(({ unevenness }) => unevenness > 1.45).sort((a, b) => b.unevenness - a.unevenness);
  return best.slice(0, 6).map(({ route }) => route.peel(characters));
}
