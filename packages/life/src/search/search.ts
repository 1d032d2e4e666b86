import { finish, type Work, type WorkOptions } from '@lab/core';
import type { Symmetry } from '../pattern/symmetry';
import { RecentValues } from '../recent-values';
import { readSearchOptions, type SearchOptions } from './options';
import type { SoupRange } from './ranges';
import { MOST_SAMPLES, makeResult, type SearchEntry, type SearchResult } from './result';
import { refuseRestlessRule } from './rule-trial';
import type { SearchRule } from './search-rule';
import { soupMaker } from './seeded-soup';
import { AshSorter } from './sorter';

/** A long search comes as many short ones, which would otherwise each have to learn the common shapes again. */
const recentSorters: RecentValues<AshSorter> = new RecentValues(2);

function sorterFor(rule: SearchRule): AshSorter {
  return recentSorters.get(rule.parsed.text, () => {
    const sorter = new AshSorter(rule);
    try {
      refuseRestlessRule(sorter.plane);
    } finally {
      sorter.plane.release();
    }
    return sorter;
  });
}

function* takeCensus(range: SoupRange, rule: SearchRule, symmetry: Symmetry): Work<SearchResult> {
  const soupOf = soupMaker(symmetry);
  const sorter = sorterFor(rule);
  const entries = new Map<string, SearchEntry>();
  const unresolved: string[] = [];
  try {
    for (let done = 0; done < range.soups; done++) {
      yield done / range.soups;
      const seed = range.prefix + (range.first + done);
      const ash = sorter.ashOf(soupOf(seed));
      if (!ash) unresolved.push(seed);
      for (const apgcode of ash ?? []) {
        if (!entries.has(apgcode)) entries.set(apgcode, { apgcode, count: 0, samples: [] });
        const entry = entries.get(apgcode) as SearchEntry;
        entry.count++;
        if (entry.samples.length < MOST_SAMPLES && entry.samples.at(-1) !== seed) entry.samples.push(seed);
      }
    }
  } finally {
    sorter.plane.release();
  }
  return makeResult({ rule: rule.parsed.text, symmetry }, [range], entries.values(), unresolved);
}

/** `searchSoups` as work that can be paused between any two soups. */
export function searchingSoups(options: SearchOptions): Work<SearchResult> {
  const { range, rule, symmetry } = readSearchOptions(options);
  return takeCensus(range, rule, symmetry);
}

/** Runs random soups until they settle, and counts what they leave, as apgsearch does. */
export function searchSoups(options: SearchOptions, workOptions?: WorkOptions): SearchResult {
  return finish(searchingSoups(options), workOptions);
}
