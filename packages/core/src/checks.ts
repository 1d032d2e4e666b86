// Checks for the arguments of public functions, whose callers may have no type checker. Each error names the argument.
import { quote, ValueError } from './errors';

/** A short description of any value, for a message. It never walks into the value. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** `expected` completes the sentence "NAME must be…". */
export function checkArgument(holds: boolean, name: string, expected: string, value: unknown): asserts holds {
  if (!holds) throw new ValueError(`${name} must be ${expected}, not ${describeValue(value)}`);
}

export function checkString(name: string, value: unknown): asserts value is string {
  checkArgument(typeof value === 'string', name, 'a string', value);
}

export function checkTextOrBytes(name: string, value: unknown): asserts value is string | Uint8Array {
  checkArgument(typeof value === 'string' || ArrayBuffer.isView(value), name, 'a string or a Uint8Array', value);
}

export function checkObject(name: string, value: unknown): void {
  checkArgument(typeof value === 'object' && value !== null, name, 'an object', value);
}

/** Takes a whole number or a bigint, of at least `least` if that is given. */
export function checkInteger(name: string, value: unknown, least?: number): void {
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  const expected = least === undefined ? 'a whole number' : `a whole number of ${least} or more`;
  checkArgument(isWhole && (least === undefined || (value as number) >= least), name, expected, value);
}

/** Takes undefined too, since the source of random numbers is always optional. */
export function checkRandom(random: unknown): void {
  const isSource = typeof (random as { uint32?: unknown } | null)?.uint32 === 'function';
  checkArgument(random === undefined || isSource, 'random', 'a Random, such as new Random(7)', random);
}
