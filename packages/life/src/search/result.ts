import { commonName } from '../built-in/built-in';
import type { Symmetry } from '../pattern/symmetry';
import { compareText, joinRanges, type SoupRange } from './ranges';

/** Version 2 brought symmetries. A result with none is still of version 1, so that every release reads it. */
export const RESULT_VERSION = 2;
export const MOST_SAMPLES = 5;

/** The two ways in which soups of Life commonly grow for ever. They have no cells in their codes to be known by. */
const GROWTH_NAMES: ReadonlyMap<string, string> = new Map([
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'block-laying-switch-engine'],
  ['yl384_1_59_7aeb1999980c43b4945fb7fcdb023326', 'glider-producing-switch-engine'],
]);

/** How often the soups left one object. */
export interface SearchEntry {
  apgcode: string;
  count: number;
  name?: string;
  /** The first five seeds whose soups leave it. */
  samples: string[];
}

/** What a search found, as plain data. It is the same however the soups were shared out. */
export interface SearchResult {
  version: number;
  rule: string;
  /** That of the soups. */
  symmetry: Symmetry;
  /** What the seeds start with, or null if the ranges differ in that. */
  prefix: string | null;
  ranges: SoupRange[];
  soups: number;
  /** The commonest first. */
  census: SearchEntry[];
  /** The seeds of the soups that defeated the search. They count among `soups`, and add nothing to the census. */
  unresolved: string[];
}

/** Seeds of one prefix come in the order of their numbers. */
function sortSeeds(seeds: readonly string[]): string[] {
  return seeds.toSorted((a, b) => a.length - b.length || compareText(a, b));
}

/** Puts what was found in order, and names it. Each apgcode comes once among the entries. */
export function makeResult(
  { rule, symmetry }: Pick<SearchResult, 'rule' | 'symmetry'>,
  ranges: readonly SoupRange[],
  entries: Iterable<SearchEntry>,
  unresolved: readonly string[],
): SearchResult {
  const census = Array.from(entries, ({ apgcode, count, samples }): SearchEntry => {
    const name = commonName(apgcode) ?? GROWTH_NAMES.get(apgcode);
    return { apgcode, count, ...(name ? { name } : {}), samples: sortSeeds(samples).slice(0, MOST_SAMPLES) };
  });
  const joined = joinRanges(ranges);
  const prefixes = new Set(joined.map(({ prefix }) => prefix));
  return {
    version: symmetry === 'C1' ? 1 : RESULT_VERSION,
    rule,
    symmetry,
    prefix: prefixes.size === 1 ? joined[0].prefix : null,
    ranges: joined,
    soups: joined.reduce((sum, { soups }) => sum + soups, 0),
    census: census.sort((a, b) => b.count - a.count || compareText(a.apgcode, b.apgcode)),
    unresolved: sortSeeds(unresolved),
  };
}
