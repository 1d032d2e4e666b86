import { checkArgument, ValueError } from '@lab/core';
import { checkList, checkListOf } from './arguments';

/**
 * Equality as in a `Set`, but lists are equal when their elements are. It keeps a list of its own of what is left to
 * compare, so lists may nest to any depth, and takes each pair of lists once, so they may even hold themselves.
 */
function equal(first: unknown, second: unknown): boolean {
  if (!Array.isArray(first)) return first === second || Object.is(first, second);
  const pending: [unknown, unknown][] = [[first, second]];
  const partnersOf = new Map<unknown[], Set<unknown[]>>();
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [a, b] = pair;
    if (a === b || Object.is(a, b)) continue;
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    const partners = partnersOf.get(a) ?? new Set();
    if (partners.has(b)) continue;
    partnersOf.set(a, partners.add(b));
    for (const [at, item] of a.entries()) pending.push([item, b[at]]);
  }
  return true;
}

/** Whether, within each list, all elements are equal. */
export function sameElements(lists: readonly (readonly unknown[])[]): boolean {
  checkList('lists', lists);
  for (const [at, list] of lists.entries()) checkList(`lists[${at}]`, list);
  return lists.every((list) => list.every((item) => equal(item, list[0])));
}

/** The elements of the lists, in order. Only one level is flattened. */
export function flattenList<List extends readonly unknown[]>(lists: readonly List[]): List[number][] {
  checkArgument(Array.isArray(lists), 'lists', 'an array', lists);
  return lists.flat();
}

/** Whether the first and last elements are equal. Throws `ValueError` for an empty list. */
export function endsSame<T>(list: readonly T[]): boolean {
  checkList('list', list);
  if (list.length === 0) throw new ValueError('an empty list has no ends to compare');
  return equal(list[0], list.at(-1));
}

/** The mean. Throws `ValueError` for an empty list. */
export function average(numbers: readonly number[]): number {
  checkListOf('number', 'numbers', numbers);
  if (numbers.length === 0) throw new ValueError('an empty list has no average');
  const total = numbers.reduce((sum, number) => sum + number, 0);
  if (Number.isFinite(total)) return total / numbers.length;
  // The total can overflow where the mean does not.
  return numbers.reduce((sum, number) => sum + number / numbers.length, 0);
}

/** The running total after each number. */
export function cumulativeSums(numbers: readonly number[]): number[] {
  checkListOf('number', 'numbers', numbers);
  let total = 0;
  return numbers.map((number) => {
    total += number;
    return total;
  });
}
