// A result may come from a file or another thread, so each field is checked before it is added to anything.
import { describeValue, LabError } from '@lab/core';
import { wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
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
  v.object({ prefix: PREFIX, first: wholeNumber(0), soups: COUNT }, 'a range of soups'),
  v.check(({ first, soups }) => Number.isSafeInteger(first + soups), 'a range that ends below 2^53'),
);

const RESULT: Schema<unknown> = v.object(
  {
    version: COUNT,
    rule: v.string('a rule such as "B3/S23"'),
    ranges: v.array(RANGE, 'a list'),
    soups: wholeNumber(0),
    census: v.array(v.object({ apgcode: APGCODE, count: COUNT, samples: SEEDS }, 'an object and its count'), 'a list'),
    unresolved: SEEDS,
  },
  'an object',
);

export function malformedResult(problem: string): LabError {
  return new LabError('malformed-search', `this is no result of a soup search: ${problem}`);
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue)?.replace(/\.(\d+)/g, '[$1]') ?? 'it';
  if (issue.input === undefined) return `${field} is missing`;
  return `${field} should be ${issue.message}, not ${describeValue(issue.input)}`;
}

export function checkResult(value: unknown): asserts value is SearchResult {
  const version = (value as SearchResult | undefined)?.version;
  if (typeof version === 'number' && version > RESULT_VERSION) {
    const message = `this search result has version ${version}, and this Lab reads up to ${RESULT_VERSION}; use a newer Lab`;
    throw new LabError('unknown-version', message);
  }
  const { issues } = v.safeParse(RESULT, value, { abortEarly: true });
  if (issues) throw malformedResult(describeIssue(issues[0]));
  const { ranges, soups } = value as SearchResult;
  const covered = ranges.reduce((sum, range) => sum + range.soups, 0);
  if (soups !== covered) throw malformedResult(`soups should be ${covered}, as its ranges have, not ${soups}`);
}
