import { ValueError } from '@lab/core';

/** A `Map`, or a plain object if the keys are strings. */
export type Dictionary<Key, Value> = ReadonlyMap<Key, Value> | Readonly<Record<Key & string, Value>>;

function entries<Key, Value>(dictionary: Dictionary<Key, Value>): Iterable<[Key, Value]> {
  return Symbol.iterator in dictionary ? dictionary : (Object.entries(dictionary) as [Key, Value][]);
}

/** The key of the largest value; the first of equals. Throws `ValueError` for an empty dictionary. */
export function getMostValuableKey<Key = string>(dictionary: Dictionary<Key, number>): Key {
  let best: [Key, number] | undefined;
  for (const entry of entries(dictionary)) {
    // No number is greater than NaN, so a NaN that comes first has to be replaced outright.
    if (!best || entry[1] > best[1] || Number.isNaN(best[1])) best = entry;
  }
  if (!best) throw new ValueError('an empty dictionary has no most valuable key');
  return best[0];
}

/** The two merged, with the values of shared keys added. */
export function addDicts<A = string, B = string>(
  a: Dictionary<A, number>,
  b: Dictionary<B, number>,
): Map<A | B, number> {
  const sums = new Map<A | B, number>(entries(a));
  for (const [key, value] of entries(b)) sums.set(key, (sums.get(key) ?? 0) + value);
  return sums;
}

/** Each value with the list of its keys. */
export function reverseDict<Key, Value>(dictionary: ReadonlyMap<Key, Value>): Map<Value, Key[]>;
export function reverseDict<Value>(dictionary: Readonly<Record<string, Value>>): Map<Value, string[]>;
export function reverseDict<Key, Value>(dictionary: Dictionary<Key, Value>): Map<Value, Key[]> {
  const reversed = new Map<Value, Key[]>();
  for (const [key, value] of entries(dictionary)) {
    const keys = reversed.get(value);
    if (keys) keys.push(key);
    else reversed.set(value, [key]);
  }
  return reversed;
}
