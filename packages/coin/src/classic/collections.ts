import { AssertionError, type Dictionary, demand, demandList, describe, entriesOf, isPlainObject } from './assert';

const MAX_DEPTH = 500;

/**
 * Gives equal values the same number. A list or a plain object is known by the numbers of its parts, and is walked
 * only once however often it occurs. Anything else equals only itself.
 */
class ValueNumbers {
  readonly #byIdentity: Map<unknown, number> = new Map();
  readonly #byParts: Map<string, number> = new Map();

  numberOf(value: unknown, depth: number = 0): number {
    const known = this.#byIdentity.get(value);
    if (known !== undefined) return known;
    const parts = this.#describeParts(value, depth);
    const unusedNumber = this.#byIdentity.size;
    const number = parts === undefined ? unusedNumber : (this.#byParts.get(parts) ?? unusedNumber);
    if (parts !== undefined) this.#byParts.set(parts, number);
    this.#byIdentity.set(value, number);
    return number;
  }

  #describeParts(value: unknown, depth: number): string | undefined {
    if (depth > MAX_DEPTH) throw new AssertionError(`the list holds itself, or is nested more than ${MAX_DEPTH} deep`);
    const numberOfPart = (part: unknown): number => this.numberOf(part, depth + 1);
    if (Array.isArray(value)) return `[${Array.from(value, numberOfPart)}]`;
    if (!isPlainObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    const fields = Object.entries(value).map(([name, part]) => `${numberOfPart(name)}:${numberOfPart(part)}`);
    return `{${fields.sort()}}`;
  }
}

/** The first of each group of equal elements, with the size of the group. */
function countByValue<T>(list: readonly T[]): Map<T, number> {
  demandList('the list', list);
  const numbers = new ValueNumbers();
  const firstByNumber = new Map<number, T>();
  const firstEqualTo = (element: T): T => {
    // A `Map` already compares primitives by value.
    if (typeof element !== 'object') return element;
    const number = numbers.numberOf(element);
    if (!firstByNumber.has(number)) firstByNumber.set(number, element);
    return firstByNumber.get(number) as T;
  };
  const counts = new Map<T, number>();
  for (const element of list) {
    const first = firstEqualTo(element);
    counts.set(first, (counts.get(first) ?? 0) + 1);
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
    if (reversed.has(value)) {
      throw new AssertionError(`the values must be distinct, but ${describe(value)} is repeated`);
    }
    reversed.set(value, key);
  }
  return reversed;
}

/** Orders numbers by value, before strings by their code points. `<` would compare UTF-16 code units instead. */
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
  entries.sort(([a, valueOfA], [b, valueOfB]) => valueOfB - valueOfA || compareKeys(b, a));
  return entries.map(([key]) => key);
}
