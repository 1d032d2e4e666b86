import { UNITS_PER_NAT } from './letter-model';
import { RARE_WORD } from './tokens';
import { NONE, type Vocabulary } from './vocabulary';

/** What is taken from a pair seen once, twice or more often, and shared among pairs never seen. */
const DISCOUNTS: number[] = [0, 0.8, 1.2, 1.6];
/** The share of those unseen pairs whose second token is not even in the vocabulary. */
const UNKNOWN_SHARE = 0.04;
const MEMO_BITS = 16;

export interface StoredWords {
  /** One byte a token: its cost after a token that it was never seen to follow. */
  novelCosts: Uint8Array;
  /** Variable-length numbers. For each token, how many others followed it, then the steps between their numbers. */
  followers: Uint8Array;
  /** Variable-length numbers: how often each of those pairs was seen. */
  pairCounts: Uint8Array;
}

/** Reads numbers stored seven bits to a byte, low bits first. */
function numberReader(bytes: Uint8Array): () => number {
  let at = 0;
  return (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  };
}

/** Token pairs, with Kneser-Ney smoothing. `NONE` stands for an unknown token. Costs are in nats. */
export class WordModel {
  readonly vocabulary: Vocabulary;
  /** The token between two sentences, and the one between two clauses. */
  readonly stop: number;
  readonly pause: number;
  readonly #rare: number;
  /** Running totals of the tokens' probabilities in a new pair. */
  readonly #novelBelow: Float64Array;
  readonly #novelShare: Float32Array;
  readonly #pairsStart: Int32Array;
  readonly #follower: Int32Array;
  readonly #pairShare: Float32Array;
  readonly #memoPair: Float64Array = new Float64Array(1 << MEMO_BITS).fill(Number.NaN);
  readonly #memoCost: Float64Array = new Float64Array(1 << MEMO_BITS);

  constructor(vocabulary: Vocabulary, { novelCosts, followers, pairCounts }: StoredWords) {
    const { size } = vocabulary;
    this.vocabulary = vocabulary;
    this.stop = vocabulary.idOf('. ');
    this.pause = vocabulary.idOf(', ');
    this.#rare = vocabulary.idOf(RARE_WORD);
    this.#novelBelow = new Float64Array(size + 1);
    this.#novelShare = new Float32Array(size);
    this.#pairsStart = new Int32Array(size + 1);
    const follower = new Int32Array(pairCounts.length);
    const pairShare = new Float32Array(pairCounts.length);
    const nextStep = numberReader(followers);
    const nextCount = numberReader(pairCounts);
    for (let token = 0, start = 0; token < size; token++) {
      const end = start + nextStep();
      let total = 0;
      let discounted = 0;
      for (let pair = start, id = 0; pair < end; pair++) {
        const count = nextCount();
        const discount = DISCOUNTS[Math.min(count, 3)];
        id += nextStep();
        follower[pair] = id;
        pairShare[pair] = count - discount;
        total += count;
        discounted += discount;
      }
      for (let pair = start; pair < end; pair++) pairShare[pair] /= total;
      this.#novelShare[token] = discounted / total;
      this.#novelBelow[token + 1] = this.#novelBelow[token] + Math.exp(-novelCosts[token] / UNITS_PER_NAT);
      this.#pairsStart[token + 1] = end;
      start = end;
    }
    this.#follower = follower;
    this.#pairShare = pairShare;
  }

  /** The cost of `token` after `previous`. That of an unknown token leaves out its spelling. */
  cost(previous: number, token: number): number {
    const pair = previous * 2 ** 20 + token;
    const slot = Math.imul(Math.imul(previous, 0x85ebca6b) + token, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (this.#memoPair[slot] !== pair) {
      const probability =
        token === NONE ? this.#novelShare[this.#context(previous)] * UNKNOWN_SHARE : this.share(previous, token, token);
      this.#memoPair[slot] = pair;
      this.#memoCost[slot] = -Math.log(probability);
    }
    return this.#memoCost[slot];
  }

  /** The probability that one of the tokens from `first` to `last` follows `previous`. */
  share(previous: number, first: number, last: number): number {
    const context = this.#context(previous);
    let probability = this.#novelShare[context] * (this.#novelBelow[last + 1] - this.#novelBelow[first]);
    const follower = this.#follower;
    const end = this.#pairsStart[context + 1];
    let low = this.#pairsStart[context];
    for (let high = end; low < high; ) {
      const middle = (low + high) >>> 1;
      if (follower[middle] < first) low = middle + 1;
      else high = middle;
    }
    for (; low < end && follower[low] <= last; low++) probability += this.#pairShare[low];
    return probability;
  }

  /** The cost of a text's last token, which leads to `node` and may have been cut off. */
  endingCost(previous: number, node: number): number {
    const { token, first, last } = this.vocabulary;
    const whole = token[node] === NONE ? 0 : this.share(previous, token[node], token[node]);
    return -Math.log((whole + this.share(previous, first[node], last[node])) / 2);
  }

  /** The cost of a token with no regard to what came before. */
  loneCost(token: number): number {
    return -Math.log(this.#novelBelow[token + 1] - this.#novelBelow[token]);
  }

  #context(previous: number): number {
    return previous === NONE || this.#pairsStart[previous] === this.#pairsStart[previous + 1] ? this.#rare : previous;
  }
}
