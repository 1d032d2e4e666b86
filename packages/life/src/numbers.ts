export function least(a: bigint, b: bigint): bigint {
  return a - b < 0n ? a : b;
}

export function greatest(a: bigint, b: bigint): bigint {
  return a - b > 0n ? a : b;
}

/** The exponent of the highest power of two that is not above a positive number. */
export function floorLog2(value: bigint): number {
  return value.toString(2).length - 1;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}
