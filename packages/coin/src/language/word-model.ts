import { UNITS_PER_NAT } from './letter-model';
import { PAUSE, RARE_WORD, STOP } from './tokens';
import { NONE, type Vocabulary } from './vocabulary';
import type { Discounts } from './weights';

const CACHE_BITS = 16;

/** A word model as it is stored. A novel pair is one that training never saw. */
export interface StoredWords {
  /** One byte for each token: its cost, in units, as the second token of a novel pair. */
  novelCosts: Uint8Array;
  /** Variable-length numbers. For each token, how many others followed it, then the steps between their numbers. */
  followers: Uint8Array;
  /** Variable-length numbers: how often each of those pairs was seen. */
  pairCounts: Uint8Array;
}

/** Reads numbers that are stored seven bits to a byte, low bits first, with the top bit set if more bytes follow. */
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

/**
 * How likely each token is after another, with Kneser-Ney smoothing: a little is taken from the count of each pair
 * that was seen, and shared among the novel pairs. `NONE` stands for an unknown token. Costs are in nats.
 */
export class WordModel {
  readonly vocabulary: Vocabulary;
  /** The numbers of the tokens `STOP` and `PAUSE`. */
  readonly stop: number;
  readonly pause: number;
  readonly #rareWord: number;
  /** For each token, the probability that the second token of a novel pair has a lower number. */
  readonly #novelBelow: Float64Array;
  /** For each token, the probability that it starts a novel pair. */
  readonly #novelShare: Float32Array;
  /** For each token, where its pairs start in the next two arrays. */
  readonly #pairsStart: Int32Array;
  /** For each pair that was seen, its second token and that token's probability after the first. */
  readonly #follower: Int32Array;
  readonly #pairShare: Float32Array;
  /** The pairs asked about lately, and their costs. A search asks about the same few again and again. */
  readonly #cachedPair: Float64Array = new Float64Array(1 << CACHE_BITS).fill(Number.NaN);
  readonly #cachedCost: Float64Array = new Float64Array(1 << CACHE_BITS);

  constructor(vocabulary: Vocabulary, { novelCosts, followers, pairCounts }: StoredWords, discounts: Discounts) {
    const { size } = vocabulary;
    this.vocabulary = vocabulary;
    this.stop = vocabulary.idOf(STOP);
    this.pause = vocabulary.idOf(PAUSE);
    this.#rareWord = vocabulary.idOf(RARE_WORD);
    this.#novelBelow = new Float64Array(size + 1);
    this.#novelShare = new Float32Array(size);
    this.#pairsStart = new Int32Array(size + 1);
    const follower = new Int32Array(pairCounts.length);
    const pairShare = new Float32Array(pairCounts.length);
    const discountByCount = [0, discounts.once, discounts.twice, discounts.often];
    const readFollowers = numberReader(followers);
    const readCount = numberReader(pairCounts);
    for (let token = 0; token < size; token++) {
      const start = this.#pairsStart[token];
      const end = start + readFollowers();
      let total = 0;
      let discounted = 0;
      let second = 0;
      for (let pair = start; pair < end; pair++) {
        const count = readCount();
        const discount = discountByCount[Math.min(count, 3)];
        second += readFollowers();
        follower[pair] = second;
        pairShare[pair] = count - discount;
        total += count;
        discounted += discount;
      }
      for (let pair = start; pair < end; pair++) pairShare[pair] /= total;
      this.#novelShare[token] = total === 0 ? 1 : discounted / total;
      this.#novelBelow[token + 1] = this.#novelBelow[token] + Math.exp(-novelCosts[token] / UNITS_PER_NAT);
      this.#pairsStart[token + 1] = end;
    }
    this.#follower = follower;
    this.#pairShare = pairShare;
  }

  /** The cost of `token` after `previous`. For an unknown token it is only the cost of the pair being novel. */
  cost(previous: number, token: number): number {
    const pair = previous * 2 ** 24 + token;
    const slot = Math.imul(Math.imul(previous, 0x85ebca6b) + token, 0x9e3779b1) >>> (32 - CACHE_BITS);
    if (this.#cachedPair[slot] !== pair) {
      const probability =
        token === NONE ? this.#novelShare[this.#leader(previous)] : this.share(previous, token, token);
      this.#cachedPair[slot] = pair;
      this.#cachedCost[slot] = -Math.log(probability);
    }
    return this.#cachedCost[slot];
  }

  /** The probability that one of the tokens from `first` to `last` follows `previous`. */
  share(previous: number, first: number, last: number): number {
    const leader = this.#leader(previous);
    const end = this.#pairsStart[leader + 1];
    let probability = this.#novelShare[leader] * (this.#novelBelow[last + 1] - this.#novelBelow[first]);
    for (let pair = this.#findPair(leader, first); pair < end && this.#follower[pair] <= last; pair++) {
      probability += this.#pairShare[pair];
    }
    return probability;
  }

  /** The cost of a text's last token, which leads to `node`. It is as likely to be whole as to have been cut off. */
  endingCost(previous: number, node: number): number {
    const { token, first, last } = this.vocabulary;
    const whole = token[node] === NONE ? 0 : this.share(previous, token[node], token[node]);
    const cutOff = this.share(previous, first[node], last[node]);
    return -Math.log((whole + cutOff) / 2);
  }

  /** The cost of a token with no regard to what came before. */
  loneCost(token: number): number {
    return -Math.log(this.#novelBelow[token + 1] - this.#novelBelow[token]);
  }

  /** The token whose pairs tell what follows `previous`: itself, or the stand-in for rare words if it has none. */
  #leader(previous: number): number {
    const hasPairs = previous !== NONE && this.#pairsStart[previous] < this.#pairsStart[previous + 1];
    return hasPairs ? previous : this.#rareWord;
  }

  /** The first of a token's pairs whose second token is `second` or later, by binary search. */
  #findPair(leader: number, second: number): number {
    let low = this.#pairsStart[leader];
    let high = this.#pairsStart[leader + 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#follower[middle] < second) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
