import { LabError } from '@lab/core';
import { mergeSearchResults } from './merge';
import { readSearchOptions, type SearchOptions } from './options';
import { type SoupRange, uncovered } from './ranges';
import { isRareObject } from './rarity';
import { makeResult, type SearchEntry, type SearchResult } from './result';
import { checkedResult } from './result-check';

/** A batch should take about this long: short enough to show progress, and long enough to be worth a message. */
const BATCH_MS = 200;
const FIRST_BATCH = 32;
/** Towards the end a batch takes no more than this share of what is left, so that the workers finish together. */
const LAST_SHARE: number = 1 / 8;
/** Adding to a large census takes a while, so batches wait until there are this many. */
const MOST_WAITING = 64;

/** A search that is dealt out in batches, to be run by `searchSoups` on any number of workers and added up here. */
export class SharedSearch {
  /** How many soups there were to search at the start. */
  readonly soups: number;
  readonly #undealt: SoupRange[];
  readonly #seen: Set<string>;
  #dealt: number = 0;
  #searched: number = 0;
  #batchSize: number = FIRST_BATCH;
  #total: SearchResult;
  #waiting: SearchResult[] = [];

  /** With an earlier result, the search adds to it and leaves out the soups that it has. */
  constructor(options: SearchOptions, earlier?: SearchResult) {
    const { range, rule, symmetry } = readSearchOptions(options);
    const { text } = rule.parsed;
    this.#total = earlier ? mergeSearchResults([earlier]) : makeResult({ rule: text, symmetry }, [], [], []);
    if (this.#total.rule !== text) {
      throw new LabError('different-rules', `a search of ${this.#total.rule} cannot go on in ${text}`);
    }
    if (this.#total.symmetry !== symmetry) {
      const message = `a search with the symmetry ${this.#total.symmetry} cannot go on with ${symmetry}`;
      throw new LabError('different-symmetries', message);
    }
    this.#undealt = uncovered(range, this.#total.ranges);
    this.soups = this.#undealt.reduce((sum, { soups }) => sum + soups, 0);
    this.#seen = new Set(this.#total.census.map(({ apgcode }) => apgcode));
    // Soups of another prefix may have the same seeds. That is better found now than when the work has been done.
    const planned = makeResult(this.#total, this.#undealt, [], []);
    mergeSearchResults([this.#total, planned], { names: ['the earlier search', 'this one'] });
  }

  /** How many of `soups` have come back. */
  get searched(): number {
    return this.#searched;
  }

  /** All that has been found so far. Its ranges have gaps where batches are still out. */
  get result(): SearchResult {
    this.#addWaiting();
    return this.#total;
  }

  /** Undefined when all soups have been dealt. */
  nextBatch(): Required<SearchOptions> | undefined {
    const [range] = this.#undealt;
    if (!range) return undefined;
    const share = Math.max(FIRST_BATCH, Math.ceil((this.soups - this.#dealt) * LAST_SHARE));
    const { rule, symmetry } = this.#total;
    const batch = { ...range, soups: Math.min(range.soups, this.#batchSize, share), rule, symmetry };
    this.#dealt += batch.soups;
    range.first += batch.soups;
    range.soups -= batch.soups;
    if (range.soups === 0) this.#undealt.shift();
    return batch;
  }

  /** Takes in a batch's result, and the time that it took. Returns the rare objects that are new in it. */
  add(result: SearchResult, milliseconds: number): SearchEntry[] {
    const batch = checkedResult(result);
    this.#searched += batch.soups;
    const fitting = Math.ceil((batch.soups * BATCH_MS) / milliseconds) || 1;
    this.#batchSize = Math.max(1, Math.min(fitting, 4 * this.#batchSize));
    if (this.#waiting.push(batch) === MOST_WAITING) this.#addWaiting();
    const fresh = batch.census.filter(({ apgcode }) => !this.#seen.has(apgcode));
    for (const { apgcode } of fresh) this.#seen.add(apgcode);
    return fresh.filter(({ apgcode }) => isRareObject(apgcode));
  }

  #addWaiting(): void {
    if (this.#waiting.length > 0) this.#total = mergeSearchResults([this.#total, ...this.#waiting]);
    this.#waiting = [];
  }
}
