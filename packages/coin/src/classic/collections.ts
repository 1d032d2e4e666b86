import { AssertionError, type Dictionary, demand, demandList, describe, entriesOf, isPlainObject } from './assert';

const MAX_DEPTH = 500;

/** The first of each group of equal elements, with the size of the group. */
function countByValue<T>(list: readonly T[]): Map<T, number> {
  demandList('the list', list);
  // Equal values get the same number. A list or object is known by the numbers of its parts, and is walked only once.
  const numbers = new Map<unknown, number>();
  const numbersByParts = new Map<string, number>();
  const partsOf = (value: unknown, depth: number): string | undefined => {
    if (depth > MAX_DEPTH) throw new AssertionError(`the list holds itself, or is nested more than ${MAX_DEPTH} deep`);
    const number = (part: unknown): number => numberOf(part, depth + 1);
    if (Array.isArray(value)) return `[${Array.from(value, number)}]`;
    if (!isPlainObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    const fields = Object.entries(value).map((field) => field.map(number).join(':'));
    return `{${fields.sort()}}`;
  };
  const numberOf = (value: unknown, depth: number): number => {
    if (!numbers.has(value)) {
      const parts = partsOf(value, depth);
      if (parts !== undefined && !numbersByParts.has(parts)) numbersByParts.set(parts, numbers.size);
      numbers.set(value, parts === undefined ? numbers.size : (numbersByParts.get(parts) as number));
    }
    return numbers.get(value) as number;
  };
  const firsts = new Map<number, T>();
  const counts = new Map<T, number>();
  for (let element of list) {
    if (typeof element === 'object') {
      const number = numberOf(element, 0);
      if (!firsts.has(number)) firsts.set(number, element);
      element = firsts.get(number) as T;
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
