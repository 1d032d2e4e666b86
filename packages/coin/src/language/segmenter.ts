import { APOSTROPHE } from './alphabet';
import { EMPTY_CONTEXT } from './contexts';
import type { Language } from './language';
import { UNITS_PER_NAT } from './letter-model';
import { NONE, ROOT } from './vocabulary';
import type { WordModel } from './word-model';
import { MID_SENTENCE_COST, type WordScorer } from './word-scorer';

/** How many paths are kept at each position, and how many nats behind the best they may be. */
const SLOTS = 8;
const MARGIN = 7;

/**
 * Finds the likeliest words in a run of letters, by the Viterbi algorithm. A path is one way to part the letters up to
 * some position into tokens. It is known by its slot in the arrays below, where each position has `SLOTS` slots.
 */
export class Segmenter implements WordScorer {
  readonly effortPerCode: number = 80;
  readonly #language: Language;
  readonly #words: WordModel;
  /** The node of the vocabulary under which the clitics are, or `NONE`. Unspaced text has lost their apostrophes. */
  readonly #clitics: number;
  /** For each position, how many paths end there. */
  readonly #pathCounts: Uint8Array;
  /** For each path: its last token, its cost, and the path that it continues. */
  readonly #tokens: Int32Array;
  readonly #costs: Float64Array;
  readonly #sources: Int32Array;

  constructor(language: Language, maxLength: number) {
    this.#language = language;
    this.#words = language.words();
    this.#clitics = this.#words.vocabulary.child(ROOT, APOSTROPHE);
    this.#pathCounts = new Uint8Array(maxLength + 1);
    this.#tokens = new Int32Array((maxLength + 1) * SLOTS);
    this.#costs = new Float64Array((maxLength + 1) * SLOTS);
    this.#sources = new Int32Array((maxLength + 1) * SLOTS);
  }

  cost(codes: Uint8Array, length: number): number {
    return this.#costs[this.#findBestPath(codes, length)];
  }

  /** The lengths of the words in a run of letters. A clitic stays with its word. */
  wordLengths(codes: Uint8Array): number[] {
    const lengths: number[] = [];
    let end = codes.length;
    for (let path = this.#findBestPath(codes, codes.length); end > 0; path = this.#sources[path]) {
      const start = Math.floor(this.#sources[path] / SLOTS);
      if (start === end || this.#isClitic(this.#tokens[path])) continue;
      lengths.push(end - start);
      end = start;
    }
    return lengths.reverse();
  }

  #isClitic(token: number): boolean {
    const { first, last } = this.#words.vocabulary;
    return this.#clitics !== NONE && token >= first[this.#clitics] && token <= last[this.#clitics];
  }

  #findBestPath(codes: Uint8Array, length: number): number {
    const words = this.#words;
    const letters = this.#language.unspaced();
    const { classOfCode } = this.#language.alphabet;
    const { unknownRun, unknownRunLetter } = this.#language.weights;
    this.#pathCounts.fill(0, 0, length + 1);
    this.#add(0, words.stop, 0, NONE);
    this.#add(0, NONE, MID_SENTENCE_COST, NONE);
    // One unknown word is under way at all times. It starts afresh wherever that is cheaper than going on.
    let unknownCost = Number.POSITIVE_INFINITY;
    let unknownSource = NONE;
    let context = EMPTY_CONTEXT;
    for (let at = 0; at < length; at++) {
      const best = this.#prune(at);
      const freshCost = this.#costs[best] + words.cost(this.#tokens[best], NONE) + unknownRun;
      if (freshCost < unknownCost) {
        unknownCost = freshCost;
        unknownSource = best;
      }
      const next = classOfCode[codes[at]];
      unknownCost += letters.cost(context, next) / UNITS_PER_NAT + unknownRunLetter;
      context = letters.contexts.advance(context, next);
      this.#add(at + 1, NONE, unknownCost, unknownSource);
      if (at > 0) {
        if (this.#clitics !== NONE) this.#addWords(codes, at, length, this.#clitics);
        // The marks were left out of the text, but it still has clauses and sentences. These tokens take no letters.
        this.#follow(at, at, words.pause);
        this.#follow(at, at, words.stop);
      }
      this.#addWords(codes, at, length, ROOT);
    }
    return this.#prune(length);
  }

  /** Continues the paths at `start` with each token under the node `from` that the next letters spell. */
  #addWords(codes: Uint8Array, start: number, length: number, from: number): void {
    const { vocabulary } = this.#words;
    let node = from;
    for (let end = start + 1; end <= length; end++) {
      node = vocabulary.child(node, codes[end - 1]);
      if (node === NONE) return;
      if (end === length) this.#addLastWord(start, end, node);
      else if (vocabulary.tokenAt(node) !== NONE) this.#follow(start, end, vocabulary.tokenAt(node));
    }
  }

  /** Ends the paths at `start` with the letters that lead to `node`, which may be only the start of a word. */
  #addLastWord(start: number, end: number, node: number): void {
    const words = this.#words;
    for (let path = start * SLOTS; path < start * SLOTS + this.#pathCounts[start]; path++) {
      const cost = this.#costs[path] + words.endingCost(this.#tokens[path], node);
      this.#add(end, words.vocabulary.first[node], cost, path);
    }
  }

  /** Adds a path at `end`: the path at `start` that suits the token best, and then the token. */
  #follow(start: number, end: number, token: number): void {
    let lowest = Number.POSITIVE_INFINITY;
    let source = NONE;
    for (let path = start * SLOTS; path < start * SLOTS + this.#pathCounts[start]; path++) {
      if (this.#costs[path] >= lowest) continue;
      const cost = this.#costs[path] + this.#words.cost(this.#tokens[path], token);
      if (cost >= lowest) continue;
      lowest = cost;
      source = path;
    }
    // Later paths may already continue those at `start`, so a token with no letters must not displace one of them.
    if (end > start || this.#pathCounts[end] < SLOTS) this.#add(end, token, lowest, source);
  }

  /** Adds a path. If the position has no free slot, it takes that of the worst path there, if it is better. */
  #add(position: number, token: number, cost: number, source: number): void {
    const first = position * SLOTS;
    if (this.#pathCounts[position] < SLOTS) {
      this.#store(first + this.#pathCounts[position], token, cost, source);
      this.#pathCounts[position]++;
      return;
    }
    let worst = first;
    for (let path = first + 1; path < first + SLOTS; path++) {
      if (this.#costs[path] > this.#costs[worst]) worst = path;
    }
    if (cost < this.#costs[worst]) this.#store(worst, token, cost, source);
  }

  #store(path: number, token: number, cost: number, source: number): void {
    this.#tokens[path] = token;
    this.#costs[path] = cost;
    this.#sources[path] = source;
  }

  /** Drops the hopeless paths at a position, and returns the best. */
  #prune(position: number): number {
    const first = position * SLOTS;
    const end = first + this.#pathCounts[position];
    let lowest = Number.POSITIVE_INFINITY;
    for (let path = first; path < end; path++) lowest = Math.min(lowest, this.#costs[path]);
    let freeSlot = first;
    let best = first;
    for (let path = first; path < end; path++) {
      if (this.#costs[path] > lowest + MARGIN) continue;
      if (this.#costs[path] === lowest) best = freeSlot;
      this.#store(freeSlot, this.#tokens[path], this.#costs[path], this.#sources[path]);
      freeSlot++;
    }
    this.#pathCounts[position] = freeSlot - first;
    return best;
  }
}
