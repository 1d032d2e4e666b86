import { english } from './english';
import { advance, EMPTY_CONTEXT, UNITS_PER_NAT } from './letter-model';
import { MID_SENTENCE_COST } from './spaced-cost';
import { APOSTROPHE, CLASS_OF_CODE } from './tokens';
import { NONE, ROOT } from './vocabulary';

/** How many readings are kept at each position, and how many nats behind the best they may be. */
const SLOTS = 8;
const MARGIN = 7;
/** Nats for an unknown word and for each of its letters, beyond what the letter model asks. */
const UNKNOWN_WORD_COST = 3;
const UNKNOWN_LETTER_COST = 0.7;

/** Finds the likeliest words in a run of letters (Viterbi). A reading is a way to reach a position with a token. */
export class Segmenter {
  readonly #counts: Uint8Array;
  readonly #tokens: Int32Array;
  readonly #costs: Float64Array;
  /** The reading that each one continues. */
  readonly #sources: Int32Array;

  constructor(maxLength: number) {
    this.#counts = new Uint8Array(maxLength + 1);
    this.#tokens = new Int32Array((maxLength + 1) * SLOTS);
    this.#costs = new Float64Array((maxLength + 1) * SLOTS);
    this.#sources = new Int32Array((maxLength + 1) * SLOTS);
  }

  /** The cost in nats of the best reading of the first `length` codes. */
  cost(codes: Uint8Array, length: number): number {
    const words = english.words();
    const letters = english.unspaced();
    const clitics = words.vocabulary.child(ROOT, APOSTROPHE);
    this.#counts.fill(0, 0, length + 1);
    this.#add(0, words.stop, 0, NONE);
    this.#add(0, NONE, MID_SENTENCE_COST, NONE);
    let unknownCost = Number.POSITIVE_INFINITY;
    let unknownSource = NONE;
    for (let at = 0, context = EMPTY_CONTEXT; at < length; at++) {
      const best = this.#prune(at);
      const opening = this.#costs[best] + words.cost(this.#tokens[best], NONE) + UNKNOWN_WORD_COST;
      if (opening < unknownCost) {
        unknownCost = opening;
        unknownSource = best;
      }
      unknownCost += letters.cost(context, CLASS_OF_CODE[codes[at]]) / UNITS_PER_NAT + UNKNOWN_LETTER_COST;
      context = advance(context, CLASS_OF_CODE[codes[at]]);
      this.#add(at + 1, NONE, unknownCost, unknownSource);
      if (at > 0) {
        this.#addWords(codes, at, length, clitics);
        // Marks were left out of the text, but they still part its clauses.
        this.#follow(at, at, words.pause);
        this.#follow(at, at, words.stop);
      }
      this.#addWords(codes, at, length, ROOT);
    }
    return this.#costs[this.#prune(length)];
  }

  /** The words in a run of lower-case letters. A clitic stays with its word. */
  split(letters: string): string[] {
    const { vocabulary } = english.words();
    const clitics = vocabulary.child(ROOT, APOSTROPHE);
    this.cost(new TextEncoder().encode(letters), letters.length);
    const words: string[] = [];
    let end = letters.length;
    for (let reading = this.#prune(end); end > 0; reading = this.#sources[reading]) {
      const start = Math.floor(this.#sources[reading] / SLOTS);
      const token = this.#tokens[reading];
      if (start === end || (token >= vocabulary.first[clitics] && token <= vocabulary.last[clitics])) continue;
      words.push(letters.slice(start, end));
      end = start;
    }
    return words.reverse();
  }

  #addWords(codes: Uint8Array, start: number, length: number, from: number): void {
    const words = english.words();
    const { vocabulary } = words;
    for (let end = start + 1, node = from; end <= length; end++) {
      node = vocabulary.child(node, codes[end - 1]);
      if (node === NONE) return;
      if (end < length) {
        if (vocabulary.token[node] !== NONE) this.#follow(start, end, vocabulary.token[node]);
        continue;
      }
      for (let reading = start * SLOTS; reading < start * SLOTS + this.#counts[start]; reading++) {
        const cost = this.#costs[reading] + words.endingCost(this.#tokens[reading], node);
        this.#add(end, vocabulary.first[node], cost, reading);
      }
    }
  }

  /** Continues the best of the readings at `start` with a token. */
  #follow(start: number, end: number, token: number): void {
    const words = english.words();
    let lowest = Number.POSITIVE_INFINITY;
    let source = NONE;
    for (let reading = start * SLOTS; reading < start * SLOTS + this.#counts[start]; reading++) {
      if (this.#costs[reading] >= lowest) continue;
      const cost = this.#costs[reading] + words.cost(this.#tokens[reading], token);
      if (cost >= lowest) continue;
      lowest = cost;
      source = reading;
    }
    // Others may already continue the readings at `start`, so none of those may be replaced.
    if (end > start || this.#counts[end] < SLOTS) this.#add(end, token, lowest, source);
  }

  #add(position: number, token: number, cost: number, source: number): void {
    let reading = position * SLOTS + this.#counts[position];
    if (this.#counts[position] < SLOTS) this.#counts[position]++;
    else {
      reading = position * SLOTS;
      for (let other = reading + 1; other < (position + 1) * SLOTS; other++) {
        if (this.#costs[other] > this.#costs[reading]) reading = other;
      }
      if (cost >= this.#costs[reading]) return;
    }
    this.#store(reading, token, cost, source);
  }

  #store(reading: number, token: number, cost: number, source: number): void {
    this.#tokens[reading] = token;
    this.#costs[reading] = cost;
    this.#sources[reading] = source;
  }

  /** Drops the hopeless readings at a position, and returns the best. */
  #prune(position: number): number {
    const first = position * SLOTS;
    const end = first + this.#counts[position];
    let lowest = Number.POSITIVE_INFINITY;
    for (let reading = first; reading < end; reading++) lowest = Math.min(lowest, this.#costs[reading]);
    let kept = first;
    let best = first;
    for (let reading = first; reading < end; reading++) {
      if (this.#costs[reading] > lowest + MARGIN) continue;
      if (this.#costs[reading] === lowest) best = kept;
      this.#store(kept++, this.#tokens[reading], this.#costs[reading], this.#sources[reading]);
    }
    this.#counts[position] = kept - first;
    return best;
  }
}
