// A result may come from a file or another thread, so each field is checked before it is added to anything.
import { LabError } from '@lab/core';
import { conform, fields, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { SYMMETRY } from '../pattern/symmetry';
import { RESULT_VERSION, type SearchResult } from './result';

type Schema<Value> = v.GenericSchema<unknown, Value>;

const LONGEST_PREFIX = 200;
const SHORT_TEXT: string = `a text of ${LONGEST_PREFIX} characters at most`;

/** What the seeds of a range start with. */
export const PREFIX: Schema<string> = v.pipe(v.string(SHORT_TEXT), v.maxLength(LONGEST_PREFIX, SHORT_TEXT));

const COUNT: Schema<number> = v.pipe(wholeNumber(1), v.safeInteger('below 2^53'));
const SEEDS: Schema<string[]> = v.array(v.string('a seed'), 'a list');
const APGCODE: Schema<string> = v.pipe(v.string('an apgcode'), v.regex(/^(x[spq]|yl|ov_|zz_)\w+$/, 'an apgcode'));

const RANGE: Schema<unknown> = v.pipe(
  fields({ prefix: PREFIX, first: wholeNumber(0), soups: COUNT }),
  v.check(({ first, soups }) => Number.isSafeInteger(first + soups), 'a range that ends below 2^53'),
);

const RESULT: Schema<unknown> = fields({
  version: COUNT,
  rule: v.string('a rule such as "B3/S23"'),
  symmetry: v.optional(SYMMETRY),
  ranges: v.array(RANGE, 'a list'),
  soups: wholeNumber(0),
  census: v.array(fields({ apgcode: APGCODE, count: COUNT, samples: SEEDS }), 'a list'),
  unresolved: SEEDS,
});

export function malformedResult(problem: string): LabError {
  return new LabError('malformed-search', `this is no result of a soup search: ${problem}`);
}

/** A result that was stored without a symmetry has none. */
export function checkedResult(value: unknown): SearchResult {
  const version = (value as SearchResult | undefined)?.version;
  if (typeof version === 'number' && version > RESULT_VERSION) {
    const message = `this search result has version ${version}, and this Lab reads up to ${RESULT_VERSION}; use a newer Lab`;
    throw new LabError('unknown-version', message);
  }
  const result = conform('result', RESULT, value, malformedResult) as SearchResult;
  const { ranges, soups, symmetry = 'C1' } = result;
  const covered = ranges.reduce((sum, range) => sum + range.soups, 0);
  if (soups !== covered) throw malformedResult(`result.soups must be ${covered}, as its ranges have, not ${soups}`);
  return { ...(value as SearchResult), symmetry };
}
