import { checkArgument, LabError, quote, ValueError } from '@lab/core';
import { optionsParser, text } from '@lab/core/options';
import * as v from 'valibot';
import { findOverlap } from './ranges';
import { makeResult, type SearchEntry, type SearchResult } from './result';
import { checkedResult } from './result-check';

/** How the results of a merge are spoken of. */
export interface MergeOptions {
  /** What to call each result in a refusal, such as its file. */
  names?: readonly string[];
}

const checkMergeOptions: (options: MergeOptions) => MergeOptions = optionsParser<MergeOptions>({
  names: v.array(text, 'an array of strings'),
});

function checkCompatible(results: readonly SearchResult[], nameOf: (index: number) => string): void {
  const { rule, symmetry } = results[0];
  const stranger = results.findIndex((result) => result.rule !== rule);
  if (stranger >= 0) {
    const message = `${nameOf(0)} is a search of ${rule} and ${nameOf(stranger)} of ${results[stranger].rule}`;
    throw new LabError('different-rules', `${message}, so they cannot be added`);
  }
  const unlike = results.findIndex((result) => result.symmetry !== symmetry);
  if (unlike >= 0) {
    const message = `${nameOf(0)} has the symmetry ${symmetry} and ${nameOf(unlike)} has ${results[unlike].symmetry}`;
    throw new LabError('different-symmetries', `${message}, so they cannot be added`);
  }
  const overlap = findOverlap(results.map(({ ranges }) => ranges));
  if (!overlap) return;
  const [one, other] = overlap.owners;
  const holders = one === other ? `two ranges of ${nameOf(one)}` : `${nameOf(one)} and ${nameOf(other)}`;
  throw new LabError('overlapping-soups', `${holders} overlap: the soup ${quote(overlap.seed)} would be counted twice`);
}

/** Adds up searches of one rule and symmetry that have no soup in common. Their order makes no difference. */
export function mergeSearchResults(results: readonly SearchResult[], options: MergeOptions = {}): SearchResult {
  checkArgument(Array.isArray(results as unknown), 'the results', 'an array', results);
  const { names } = checkMergeOptions(options);
  if (results.length === 0) throw new ValueError('there has to be at least one result to merge');
  const checked = results.map(checkedResult);
  checkCompatible(checked, (index) => names?.[index] ?? `result ${index + 1}`);

  const entries = new Map<string, SearchEntry>();
  for (const { apgcode, count, samples } of results.flatMap(({ census }) => census)) {
    const entry = entries.get(apgcode) ?? { apgcode, count: 0, samples: [] };
    entry.count += count;
    for (const seed of samples) entry.samples.push(seed);
    entries.set(apgcode, entry);
  }
  return makeResult(
    checked[0],
    results.flatMap(({ ranges }) => ranges),
    entries.values(),
    results.flatMap(({ unresolved }) => unresolved),
  );
}
