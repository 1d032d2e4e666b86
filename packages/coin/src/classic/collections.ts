import { AssertionError, type Dictionary, demand, demandList, describe, entriesOf, isPlainObject } from './assert';

const MAX_DEPTH = 500;

/** The first of each group of equal elements, with the size of the group. */
function countByValue<T>(list: readonly T[]): Map<T, number> {
  demandList('the list', list);
  const numbers = new Map<unknown, number>();
  const signature = (value: unknown, depth: number): string => {
    if (depth > MAX_DEPTH) throw new AssertionError(`the list holds itself, or is nested more than ${MAX_DEPTH} deep`);
    if (Array.isArray(value)) return `[${Array.from(value, (item) => signature(item, depth + 1))}]`;
    if (isPlainObject(value) && Object.getPrototypeOf(value) === Object.prototype) {
      return `{${Object.entries(value)
        .map((entry) => signature(entry, depth + 1))
        .sort()}}`;
    }
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return String(numbers.get(value));
  };
  const firsts = new Map<string, T>();
  const counts = new Map<T, number>();
  for (let element of list) {
    if (typeof element === 'object') {
      const name = signature(element, 0);
      if (!firsts.has(name)) firsts.set(name, element);
      element = firsts.get(name) as T;
    }
    counts.set(element, (counts.get(element) ?? 0) + 1);
  }
  return counts;
}

/** Distinct by value, nested lists too, in order of first appearance. */
export function getUniqueElements<T>(list: readonly T[]): T[] {
  return [...countByValue(list).keys()];
}

/** Each element's share of the list, from 0 to 1. */
export function getFrequencies<T>(list: readonly T[]): Map<T, number> {
  return new Map([...countByValue(list)].map(([element, count]) => [element, count / list.length]));
}

/** Values to keys. The values must be distinct primitives. */
export function reverseDict<V, K = string>(dictionary: Dictionary<K, V>): Map<V, K> {
  const reversed = new Map<V, K>();
  for (const [key, value] of entriesOf(dictionary)) {
    demand(Object(value) !== value, `the value of ${describe(key)}`, 'a primitive', value);
    if (reversed.has(value))
      throw new AssertionError(`the values must be distinct, but ${describe(value)} is repeated`);
    reversed.set(value, key);
  }
  return reversed;
}

/** Numbers by value, then strings by code points, which is not how `<` orders them. */
function compareKeys(a: string | number, b: string | number): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  if (typeof b === 'number') return 1;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number' && !Number.isNaN(value);
}

/** Keys by falling value, and equal values by falling key. */
export function sortKeysByValues<K extends string | number = string>(dictionary: Dictionary<K, number>): K[] {
  const entries = entriesOf(dictionary);
  for (const [key, value] of entries) {
    demand(typeof key === 'string' || isNumber(key), 'a key', 'a string or a number', key);
    demand(isNumber(value), `the value of ${describe(key)}`, 'a number', value);
  }
  return entries.sort(([a, first], [b, second]) => second - first || compareKeys(b, a)).map(([key]) => key);
}
