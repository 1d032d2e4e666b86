import { describeValue, LabError, type RandomSource } from '@lab/core';

/** A `Map` or a plain object. */
export type Dictionary<K, V> = ReadonlyMap<K, V> | Readonly<Record<string, V>>;

/** The only error that the classic functions throw. */
export class AssertionError extends LabError {
  override name: string = 'AssertionError';

  constructor(message: string, cause?: unknown) {
    super('invalid-argument', message, { cause });
  }
}

export function describe(value: unknown): string {
  return Array.isArray(value) ? 'a list' : describeValue(value);
}

export function demand(holds: boolean, name: string, wanted: string, value: unknown): asserts holds {
  if (!holds) throw new AssertionError(`${name} must be ${wanted}, not ${describe(value)}`);
}

export function demandString(name: string, value: unknown): void {
  demand(typeof value === 'string', name, 'a string', value);
}

export function demandList(name: string, value: unknown): void {
  demand(Array.isArray(value), name, 'a list', value);
}

export function demandCount(name: string, value: number, least: number): void {
  demand(Number.isSafeInteger(value) && value >= least, name, `a whole number from ${least} up`, value);
}

export function demandRandom(random: RandomSource): void {
  demand(typeof random?.randint === 'function', 'random', 'a Random', random);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.prototype.toString.call(value) === '[object Object]';
}

export function entriesOf<K, V>(dictionary: Dictionary<K, V>): [K, V][] {
  if (dictionary instanceof Map) return [...dictionary];
  demand(isPlainObject(dictionary), 'the dictionary', 'a Map or a plain object', dictionary);
  return Object.entries(dictionary) as [K, V][];
}
