import type { RandomSource } from '@lab/core';

export const MIN_BASE10_COIN: number = 0;
export const MAX_BASE10_COIN: number = 16777215;
export const COIN_LENGTH: number = 10;

const DIGITS = '0C2OMPIN';
const DIGIT_VALUES: Int8Array = Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code).toUpperCase()),
);

/** A pattern for one coin. It needs the `i` flag. */
export const COIN_PATTERN: string = `0c[${DIGITS}]{8}`;

/** The value of the coin that starts at `at`, or a negative number if none does. */
export function coinAt(text: string, at: number): number {
  if (at + COIN_LENGTH > text.length || text.charCodeAt(at) !== 48 || (text.charCodeAt(at + 1) | 32) !== 99) return -1;
  let value = 0;
  for (let digit = at + 2; digit < at + COIN_LENGTH; digit++) {
    const code = text.charCodeAt(digit);
    // One bad digit sets the sign bit, and the later shifts are too few to clear it.
    value = (value << 3) | (code < 128 ? DIGIT_VALUES[code] : -1);
  }
  return value;
}

/** The value of a text that is exactly one coin, in either case. */
export function parseCoin(text: string): number | undefined {
  const value = text.length === COIN_LENGTH ? coinAt(text, 0) : -1;
  return value < 0 ? undefined : value;
}

export function formatCoin(value: number): string {
  let coin = '0c';
  for (let shift = 21; shift >= 0; shift -= 3) coin += DIGITS[(value >> shift) & 7];
  return coin;
}

export function drawCoin(random: RandomSource): string {
  return formatCoin(random.randint(MIN_BASE10_COIN, MAX_BASE10_COIN));
}
