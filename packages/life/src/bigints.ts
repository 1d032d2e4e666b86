export function least(a: bigint, b: bigint): bigint {
  return a - b < 0n ? a : b;
}

export function greatest(a: bigint, b: bigint): bigint {
  return a - b > 0n ? a : b;
}
