import { EMPTY_CONTEXT } from '../language/contexts';
import { UNITS_PER_NAT } from '../language/letter-model';
import type { Sample } from './substitution/sample';

/** Keys are compared on so many items at the start of a text. */
const COMPARED_LENGTH = 80;
/** A key that is this many nats behind the best is dropped, and of the others at most so many are kept. */
const MARGIN = 18;
const MAX_KEPT = 40;
/** A reading that is any good stays under so many nats a character all along, and this many to start with. */
const PACE = 3.2;
const HEAD_START = 14;

/**
 * Tries every key of a list on the start of a text, by its letters alone, and returns the numbers of the best.
 * `keyCosts` says in nats how unlikely each key is. `letterOf` reads a symbol, given how many symbols come before it.
 * If `mayFindNone`, a key is dropped as soon as its reading is no good, even if no other is better.
 */
export function shortlist(
  { language, style, excerpts, names, given }: Sample,
  keyCosts: ArrayLike<number>,
  letterOf: (key: number, symbol: number, symbolsBefore: number) => number,
  mayFindNone: boolean,
): number[] {
  const model = style.form.letterModel(language);
  const { classes } = language.characters;
  const text = excerpts[0].subarray(0, COMPARED_LENGTH);
  const kept: { key: number; units: number }[] = [];
  let limit = Number.MAX_VALUE;
  for (let key = 0; key < keyCosts.length; key++) {
    let units = keyCosts[key] * UNITS_PER_NAT;
    let context = EMPTY_CONTEXT;
    let symbolsBefore = 0;
    let pace = mayFindNone ? units + HEAD_START * UNITS_PER_NAT : Number.MAX_VALUE;
    for (let at = 0; at < text.length && units < limit && units < pace; at++) {
      pace += PACE * UNITS_PER_NAT;
      const item = text[at];
      const next = item < names.length ? letterOf(key, item, symbolsBefore++) : classes[given[item]];
      units += model.cost(context, next);
      context = model.contexts.advance(context, next);
    }
    if (units >= limit || units >= pace) continue;
    kept.push({ key, units });
    limit = Math.min(limit, units + MARGIN * UNITS_PER_NAT);
  }
  const best = kept.filter(({ units }) => units < limit).sort((a, b) => a.units - b.units);
  return best.slice(0, MAX_KEPT).map(({ key }) => key);
}
