import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSearchResult, mergeSearchResults, parseSearchResult, searchSoups } from '../search';
import { findOverlap, uncovered } from './ranges';

const part = (first, soups, prefix = 's', rule = undefined) => searchSoups({ prefix, first, soups, rule });
const seedsOf = ({ prefix, first, soups }) => Array.from({ length: soups }, (_, index) => prefix + (first + index));
const range = (...prefixes) =>
  fc.record({ prefix: fc.constantFrom(...prefixes), first: fc.nat(130), soups: fc.integer({ min: 1, max: 30 }) });

test('shards add up to the whole, in any order', () => {
  expect(mergeSearchResults([part(90, 30), part(0, 9), part(9, 81)])).toEqual(part(0, 120));
});

test('searches of different prefixes add up, and keep their ranges', () => {
  const sum = mergeSearchResults([part(0, 3, 'b'), part(4, 2, 'a')]);
  expect(sum).toMatchObject({ prefix: null, soups: 5, ranges: [{ prefix: 'a' }, { prefix: 'b' }] });
  expect(parseSearchResult(formatSearchResult(sum))).toEqual(sum);
});

test('a soup is never counted twice, and rules are not mixed', () => {
  expect(() => mergeSearchResults([part(0, 5), part(9, 1), part(4, 2)], { names: ['a', 'b', 'c'] })).toThrow(
    'a and c overlap: the soup "s4" would be counted twice',
  );
  expect(() => mergeSearchResults([part(0, 1), part(1, 1, 's', 'B36/S125')])).toThrow(
    'result 1 is a search of B3/S23 and result 2 of B36/S125',
  );
  expect(() => mergeSearchResults([])).toThrow('at least one');
});

test('ranges overlap just when they share a seed, whatever their prefixes', () => {
  fc.assert(
    fc.property(fc.array(range('s', 's1', 's0', 's12', '', '1', 't'), { maxLength: 4 }), (ranges) => {
      const seeds = ranges.flatMap(seedsOf);
      const overlap = findOverlap(ranges.map((each) => [each]));
      expect(overlap !== undefined).toBe(new Set(seeds).size < seeds.length);
      for (const owner of overlap?.owners ?? []) expect(seedsOf(ranges[owner])).toContain(overlap.seed);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('what is uncovered is just what no range has', () => {
  fc.assert(
    fc.property(range('s'), fc.array(range('s', 't')), (wanted, covered) => {
      const done = new Set(covered.flatMap(seedsOf));
      expect(uncovered(wanted, covered).flatMap(seedsOf)).toEqual(seedsOf(wanted).filter((seed) => !done.has(seed)));
    }),
    { seed: 1 },
  );
});

const STORED = `{
  "version": 1,
  "rule": "B3/S23",
  "prefix": "labperf_",
  "ranges": [
    {"prefix":"labperf_","first":0,"soups":1}
  ],
  "soups": 1,
  "census": [
    {"apgcode":"xs4_33","count":2,"name":"block","samples":["labperf_0"]},
    {"apgcode":"xp2_7","count":1,"name":"blinker","samples":["labperf_0"]},
    {"apgcode":"xs5_253","count":1,"name":"boat","samples":["labperf_0"]}
  ],
  "unresolved": []
}
`;

test('version 1 is written so, and read however an editor saved it', () => {
  const result = part(0, 1, 'labperf_');
  expect(formatSearchResult(result)).toBe(STORED.replace('  "prefix"', '  "symmetry": "C1",\n  "prefix"'));
  expect(parseSearchResult(Buffer.from(`\ufeff${STORED.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(result);
  expect(parseSearchResult(STORED.replace('B3/S23', '23/3'))).toEqual(result);
});

test.each([
  [STORED.slice(0, 200), 'damaged or cut short'],
  ['bo$2bo$3o!', 'it is not JSON'],
  ['null', 'result must be an object, not null'],
  ['{}', 'result.version must be given'],
  [STORED.replace('"version": 1', '"version": 3'), 'use a newer Lab'],
  [STORED.replace('"soups": 1', '"soups": 2'), 'soups must be 1, as its ranges have, not 2'],
  [STORED.replace('"count":2', '"count":"2"'), 'census[0].count must be a whole number'],
  [STORED.replace('xp2_7', '<b>'), 'census[1].apgcode must be an apgcode'],
  [STORED.replace('"first":0', '"first":-1'), 'ranges[0].first'],
  [STORED.replace('"unresolved": []', '"unresolved": [7]'), 'unresolved[0] must be a seed'],
  [STORED.replace('B3/S23', 'B9'), 'is not a rule'],
])('a damaged file is refused by its fault (%#)', (text, complaint) => {
  expect(() => parseSearchResult(text)).toThrow(complaint);
});
