import { checkArgument, ValueError } from '@lab/core';

/** A `Map`, or a plain object if the keys are strings. */
export type Dictionary<Key, Value> = ReadonlyMap<Key, Value> | Readonly<Record<Key & string, Value>>;

function entries<Key, Value>(name: string, dictionary: Dictionary<Key, Value>): [Key, Value][] {
  const expected = 'a Map or a plain object';
  checkArgument(typeof dictionary === 'object' && dictionary !== null, name, expected, dictionary);
  const pairs = Symbol.iterator in dictionary ? [...dictionary] : (Object.entries(dictionary) as [Key, Value][]);
  checkArgument(pairs.every(Array.isArray), name, expected, dictionary);
  return pairs;
}

function numberEntries<Key>(name: string, dictionary: Dictionary<Key, number>): [Key, number][] {
  const pairs = entries(name, dictionary);
  for (const [, value] of pairs) checkArgument(typeof value === 'number', `each value of ${name}`, 'a number', value);
  return pairs;
}

/** The key of the largest value; the first of equals. Throws `ValueError` for an empty dictionary. */
export function getMostValuableKey<Key = string>(dictionary: Dictionary<Key, number>): Key {
  let best: [Key, number] | undefined;
  for (const entry of numberEntries('dictionary', dictionary)) {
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
  const sums = new Map<A | B, number>(numberEntries('a', a));
  for (const [key, value] of numberEntries('b', b)) sums.set(key, (sums.get(key) ?? 0) + value);
  return sums;
}

/** Each value with the list of its keys. */
export function reverseDict<Key, Value>(dictionary: ReadonlyMap<Key, Value>): Map<Value, Key[]>;
export function reverseDict<Value>(dictionary: Readonly<Record<string, Value>>): Map<Value, string[]>;
export function reverseDict<Key, Value>(dictionary: Dictionary<Key, Value>): Map<Value, Key[]> {
  const reversed = new Map<Value, Key[]>();
  for (const [key, value] of entries('dictionary', dictionary)) {
    const keys = reversed.get(value);
    if (keys) keys.push(key);
    else reversed.set(value, [key]);
  }
  return reversed;
}
