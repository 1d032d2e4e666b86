import { checkArgument } from './checks';
import { ValueError } from './errors';

const STATE_WORDS = 624;
const TWIST_OFFSET = 397;

/** What a function that draws at random needs. An interface, since each package has its own copy of `Random`. */
export interface RandomSource {
  /** 32 random bits. */
  uint32(): number;
  /** A number from 0 up to, but not including, 1. */
  random(): number;
  /** A whole number from `low` to `high`, both included. */
  randint(low: number, high: number): number;
  choice<T>(items: ArrayLike<T>): T;
  /** Shuffles in place. */
  shuffle<T>(items: T[]): void;
}

/** A seed from the system, short enough to type again. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The Mersenne Twister MT19937. It gives the numbers of Python's `random` module for the same whole-number seed. */
export class Random implements RandomSource {
  readonly #state: Int32Array;
  #next: number = STATE_WORDS;

  constructor(seed?: number | bigint) {
    checkArgument(
      seed === undefined || typeof seed === 'bigint' || Number.isInteger(seed),
      'a seed',
      'a whole number',
      seed,
    );
    const key = seed === undefined ? [...crypto.getRandomValues(new Uint32Array(8))] : words(seed);
    this.#state = initialState(key);
  }

  uint32(): number {
    if (this.#next === STATE_WORDS) {
      twist(this.#state);
      this.#next = 0;
    }
    let bits = this.#state[this.#next++];
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }

  random(): number {
    const high27Bits = this.uint32() >>> 5;
    const low26Bits = this.uint32() >>> 6;
    return (high27Bits * 2 ** 26 + low26Bits) / 2 ** 53;
  }

  randint(low: number, high: number): number {
    checkArgument(typeof low === 'number', 'low', 'a whole number', low);
    checkArgument(typeof high === 'number', 'high', 'a whole number', high);
    const count = high - low + 1;
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(count) || count < 1) {
      throw new ValueError(`cannot draw a whole number from ${low} to ${high}`);
    }
    // As in Python, draw as many bits as `count` has, and draw again while the number is too large.
    for (;;) {
      const drawn = this.#bitsAsLongAs(count);
      if (drawn < count) return low + drawn;
    }
  }

  choice<T>(items: ArrayLike<T>): T {
    checkArgument(
      typeof items !== 'function' && Number.isInteger(items?.length),
      'items',
      'an array or a string',
      items,
    );
    if (items.length === 0) throw new ValueError('cannot choose from an empty list');
    return items[this.randint(0, items.length - 1)];
  }

  shuffle<T>(items: T[]): void {
    const canChange = ArrayBuffer.isView(items) || (Array.isArray(items) && !Object.isFrozen(items));
    checkArgument(canChange, 'items', 'an array that can be changed', items);
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.randint(0, last);
      [items[last], items[other]] = [items[other], items[last]];
    }
  }

  /** A random number with as many bits as `count`. Past 32 bits, the low word is drawn first. */
  #bitsAsLongAs(count: number): number {
    if (count < 2 ** 32) return this.uint32() >>> Math.clz32(count);
    const lowWord = this.uint32();
    const highWord = this.uint32() >>> Math.clz32(count / 2 ** 32);
    return highWord * 2 ** 32 + lowWord;
  }
}

/** The 32-bit words of the seed's magnitude, low word first. */
function words(seed: number | bigint): number[] {
  const result: number[] = [];
  let rest = BigInt(seed < 0 ? -seed : seed);
  do {
    result.push(Number(rest & 0xffffffffn));
    rest >>= 32n;
  } while (rest > 0n);
  return result;
}

/** Spreads a seed over the whole state. The steps and constants are those of MT19937's `init_by_array`. */
function initialState(key: number[]): Int32Array {
  const state = new Int32Array(STATE_WORDS);
  const mixed = (index: number, factor: number): number =>
    Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < STATE_WORDS; index++) state[index] = mixed(index, 1812433253) + index;

  let at = 1;
  const store = (value: number): void => {
    state[at++] = value;
    if (at < STATE_WORDS) return;
    state[0] = state[STATE_WORDS - 1];
    at = 1;
  };
  for (let round = 0; round < Math.max(STATE_WORDS, key.length); round++) {
    store((state[at] ^ mixed(at, 1664525)) + key[round % key.length] + (round % key.length));
  }
  for (let round = 1; round < STATE_WORDS; round++) store((state[at] ^ mixed(at, 1566083941)) - at);
  state[0] = 0x80000000;
  return state;
}

/** Replaces the state with the next one, once all its words have been used. */
function twist(state: Int32Array): void {
  for (let index = 0; index < STATE_WORDS; index++) {
    const joined = (state[index] & 0x80000000) | (state[(index + 1) % STATE_WORDS] & 0x7fffffff);
    state[index] = state[(index + TWIST_OFFSET) % STATE_WORDS] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
  }
}
