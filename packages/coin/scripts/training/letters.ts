import {
  advance,
  CLASS_COUNT,
  CONTEXT_LIMIT,
  EMPTY_CONTEXT,
  shorten,
  UNITS_PER_NAT,
} from '../../src/model/letter-model';
import { CLASS_OF_CODE } from '../../src/model/tokens';

/** How much weight each distinct follower of a context passes to the shorter context (Witten-Bell). */
const ESCAPE_WEIGHT = 5;

export function toUnits(probability: number): number {
  return Math.min(255, Math.round(-Math.log(probability) * UNITS_PER_NAT));
}

function countGrams(texts: string[]): Uint32Array {
  const counts = new Uint32Array(CONTEXT_LIMIT * CLASS_COUNT);
  for (const text of texts) {
    for (let at = 0, context = EMPTY_CONTEXT; at < text.length; at++) {
      const next = CLASS_OF_CODE[text.charCodeAt(at)];
      counts[(context << 5) | next]++;
      context = advance(context, next);
    }
  }
  for (let first = CONTEXT_LIMIT / 2; first > EMPTY_CONTEXT; first >>= 5) {
    for (let gram = first << 5; gram < first << 6; gram++) counts[shorten(gram)] += counts[gram];
  }
  return counts;
}

/** The two files of a `LetterModel`, from folded texts. */
export function trainLetters(name: string, texts: string[]): Record<string, Uint8Array> {
  const counts = countGrams(texts);
  const probabilities = new Map<number, number[]>();
  const masks: number[] = [];
  const costs: number[] = [];
  for (let first = EMPTY_CONTEXT; first < CONTEXT_LIMIT; first <<= 5) {
    for (let context = first; context < 2 * first; context++) {
      if (context !== EMPTY_CONTEXT && counts[context] === 0) continue;
      const followers = [...counts.subarray(context << 5, (context + 1) << 5)];
      const escapes = ESCAPE_WEIGHT * Math.max(1, followers.filter(Boolean).length);
      const total = followers.reduce((sum, count) => sum + count, escapes);
      const shorter = context === EMPTY_CONTEXT ? undefined : probabilities.get(shorten(context));
      const row = followers.map((count, next) => (count + escapes * (shorter?.[next] ?? 1 / CLASS_COUNT)) / total);
      probabilities.set(context, row);
      const mask = followers.reduce((bits, count, next) => (count ? bits | (1 << next) : bits), 0);
      masks.push(mask, mask >> 8, mask >> 16, mask >> 24);
      costs.push(toUnits(escapes / total), ...row.filter((_, next) => followers[next]).map(toUnits));
    }
  }
  return { [`${name}.masks`]: Uint8Array.from(masks), [`${name}.costs`]: Uint8Array.from(costs) };
}
