// The random numbers of a search. A seed gives the same ones everywhere.
import { swapBytes } from './memory';

let state: u32 = 0;

export function seedDice(seed: u32): void {
  state = (seed + 1) * 0x85ebca6b;
}

/** Counts on by the golden ratio, and mixes the bits of the count. */
function nextBits(): u64 {
  state += 0x9e3779b9;
  const bits = (state ^ (state >> 16)) * 0x21f0aaad;
  return <u64>((bits ^ (bits >> 15)) * 0x735a2d97);
}

export function below(count: i32): i32 {
  return <i32>((nextBits() * <u64>count) >> 32);
}

export function otherThan(first: i32, count: i32): i32 {
  const second = below(count - 1);
  return second + <i32>(second >= first);
}

/** By how much a move may raise the cost and still be taken, at some point of a run that cools from `hot` to `cold`. */
export function allowance(hot: f32, cold: f32, move: i32, moves: i32): i32 {
  const temperature = hot + ((cold - hot) * <f32>move) / <f32>moves;
  return <i32>(-temperature * Mathf.log(<f32>(nextBits() + 1) / <f32>4294967296));
}

export function shuffle(bytes: usize, count: i32): void {
  for (let at = 1; at < count; at++) swapBytes(bytes + at, bytes + below(at + 1));
}
