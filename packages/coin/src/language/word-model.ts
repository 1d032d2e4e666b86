import { MAX_UNITS, UNITS_PER_NAT } from './letter-model';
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
class Numbers {
  at: number = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  next(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  skip(count: number): void {
    const bytes = this.#bytes;
    let { at } = this;
    for (let left = count; left > 0; at++) left -= 1 - (bytes[at] >> 7);
    this.at = at;
  }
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
  /** For each token, the probability that it starts a novel pair; 0 until its pairs are unpacked. */
  readonly #novelShare: Float32Array;
  /** For each token, the number of its first pair, and where that is in each of the stored tables. */
  readonly #pairsStart: Int32Array;
  readonly #followersAt: Int32Array;
  readonly #countsAt: Int32Array;
  readonly #followers: Numbers;
  readonly #counts: Numbers;
  readonly #discountByCount: number[];
  /** For each pair that was seen, its second token and that token's probability after the first. */
  readonly #follower: Int32Array;
  readonly #pairShare: Float32Array;
  /** The pairs asked about lately, and their costs. A search asks about the same few again and again. */
  readonly #cachedPair: Float64Array = new Float64Array(1 << CACHE_BITS);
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
    this.#followersAt = new Int32Array(size);
    this.#countsAt = new Int32Array(size);
    this.#followers = new Numbers(followers);
    this.#counts = new Numbers(pairCounts);
    this.#discountByCount = [0, discounts.once, discounts.twice, discounts.often];
    // The system gives these no memory until they are written to, and a puzzle meets few of the tokens.
    this.#follower = new Int32Array(pairCounts.length);
    this.#pairShare = new Float32Array(pairCounts.length);
    const shares = Float64Array.from({ length: MAX_UNITS + 1 }, (_, units) => Math.exp(-units / UNITS_PER_NAT));
    for (let token = 0; token < size; token++) {
      const count = this.#followers.next();
      this.#followersAt[token] = this.#followers.at;
      this.#countsAt[token] = this.#counts.at;
      this.#followers.skip(count);
      this.#counts.skip(count);
      this.#novelBelow[token + 1] = this.#novelBelow[token] + shares[novelCosts[token]];
      this.#pairsStart[token + 1] = this.#pairsStart[token] + count;
    }
  }

  /** The cost of `token` after `previous`. For an unknown token it is only the cost of the pair being novel. */
  cost(previous: number, token: number): number {
    // No pair is 0, which marks an empty slot.
    const pair = (previous + 2) * 2 ** 24 + token;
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
    const { first, last } = this.vocabulary;
    const token = this.vocabulary.tokenAt(node);
    const whole = token === NONE ? 0 : this.share(previous, token, token);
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
    const leader = hasPairs ? previous : this.#rareWord;
    if (this.#novelShare[leader] === 0) this.#unpack(leader);
    return leader;
  }

  #unpack(token: number): void {
    const [start, end] = [this.#pairsStart[token], this.#pairsStart[token + 1]];
    this.#followers.at = this.#followersAt[token];
    this.#counts.at = this.#countsAt[token];
    let [total, discounted, second] = [0, 0, 0];
    for (let pair = start; pair < end; pair++) {
      const count = this.#counts.next();
      const discount = this.#discountByCount[Math.min(count, 3)];
      second += this.#followers.next();
      this.#follower[pair] = second;
      this.#pairShare[pair] = count - discount;
      total += count;
      discounted += discount;
    }
    for (let pair = start; pair < end; pair++) this.#pairShare[pair] /= total;
    this.#novelShare[token] = total === 0 ? 1 : discounted / total;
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
