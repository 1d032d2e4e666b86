import { ValueError } from '@lab/core';
import { optionsParser, text, wholeNumber } from '@lab/core/options';
import { blaming } from '../blaming';
import { SYMMETRY, type Symmetry } from '../pattern/symmetry';
import { LIFE } from '../rules/rule';
import type { SoupRange } from './ranges';
import { PREFIX } from './result-check';
import { readSearchRule, type SearchRule } from './search-rule';

/** Which soups to search, and under what rule. */
export interface SearchOptions {
  /** A soup's seed is this, followed by its number. */
  prefix: string;
  /** How many to search. */
  soups: number;
  /** The number of the first soup; 0 by default. */
  first?: number;
  /** Life by default. Any rule of two states and the eight nearest cells will do, if its soups settle. */
  rule?: string;
  /** That of the soups; `C1`, which is none, by default. */
  symmetry?: Symmetry;
}

const checkSearchOptions: (options: SearchOptions) => SearchOptions = optionsParser<SearchOptions>(
  { prefix: PREFIX, soups: wholeNumber(0), first: wholeNumber(0), rule: text, symmetry: SYMMETRY },
  ['prefix', 'soups'],
);

export function readSearchOptions(options: SearchOptions): { range: SoupRange; rule: SearchRule; symmetry: Symmetry } {
  const { prefix, soups, first = 0, rule = LIFE, symmetry = 'C1' } = checkSearchOptions(options);
  if (!Number.isSafeInteger(first + soups)) {
    const option = first > soups ? 'first' : 'soups';
    throw new ValueError('the numbers of the soups have to stay below 2^53 - 1', { option });
  }
  return { range: { prefix, first, soups }, rule: blaming('rule', () => readSearchRule(rule)), symmetry };
}
