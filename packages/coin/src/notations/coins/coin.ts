import type { RandomSource } from '@lab/core';

export const MIN_BASE10_COIN: number = 0;
export const MAX_BASE10_COIN: number = 16777215;
export const COIN_LENGTH: number = 10;

const ZERO = 48;
const SMALL_C = 99;
const LOWER_CASE_BIT = 32;
const DIGITS = '0C2OMPIN';
/** For each ASCII code, its value as a digit in either case, or -1. */
const DIGIT_VALUES: Int8Array = Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code).toUpperCase()),
);

/** A pattern for one coin. It needs the `i` flag. */
export const COIN_PATTERN: string = `0c[${DIGITS}]{8}`;

function digitAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 128 ? DIGIT_VALUES[code] : -1;
}

/** The value of the coin that starts at `at`, or a negative number if none does. */
export function coinAt(text: string, at: number): number {
  if (at + COIN_LENGTH > text.length) return -1;
  if (text.charCodeAt(at) !== ZERO || (text.charCodeAt(at + 1) | LOWER_CASE_BIT) !== SMALL_C) return -1;
  // A bad digit is -1, which makes the whole value negative. The eight digits are read without a loop, because
  // decrypting spends most of its time here.
  return (
    (digitAt(text, at + 2) << 21) |
    (digitAt(text, at + 3) << 18) |
    (digitAt(text, at + 4) << 15) |
    (digitAt(text, at + 5) << 12) |
    (digitAt(text, at + 6) << 9) |
    (digitAt(text, at + 7) << 6) |
    (digitAt(text, at + 8) << 3) |
    digitAt(text, at + 9)
  );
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
