import { ValueError } from '@lab/core';

/** Equality as in a `Set`, but lists are equal when their elements are. */
function equal(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => equal(item, b[at]));
}

/** Whether, within each list, all elements are equal. */
export function sameElements(lists: readonly (readonly unknown[])[]): boolean {
  return lists.every((list) => list.every((item) => equal(item, list[0])));
}

/** The elements of the lists, in order. Only one level is flattened. */
export function flattenList<List extends readonly unknown[]>(lists: readonly List[]): List[number][] {
  return lists.flat();
}

/** Whether the first and last elements are equal. Throws `ValueError` for an empty list. */
export function endsSame<T>(list: readonly T[]): boolean {
  if (list.length === 0) throw new ValueError('an empty list has no ends to compare');
  return equal(list[0], list.at(-1));
}

/** The mean. Throws `ValueError` for an empty list. */
export function average(numbers: readonly number[]): number {
  if (numbers.length === 0) throw new ValueError('an empty list has no average');
  const total = numbers.reduce((sum, number) => sum + number, 0);
  if (Number.isFinite(total)) return total / numbers.length;
  // The total can overflow where the mean does not.
  return numbers.reduce((sum, number) => sum + number / numbers.length, 0);
}

/** The running total after each number. */
export function cumulativeSums(numbers: readonly number[]): number[] {
  let total = 0;
  return numbers.map((number) => {
    total += number;
    return total;
  });
}
