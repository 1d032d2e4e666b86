import { finish } from '@lab/core';
import { expect, test, vi } from 'vitest';
import { builtInPattern, Simulation } from '../index';
import {
  formatSearchResult,
  isRareObject,
  mergeSearchResults,
  parseSearchResult,
  SharedSearch,
  searchingSoups,
  searchSoups,
} from '../search';
import asApgluxeCounts from './fixtures/as-apgluxe-counts.json';
import symmetricCounts from './fixtures/symmetric-as-apgluxe-counts.json';
import { soupMaker } from './seeded-soup';
import { SoupPlane } from './soup-plane';

const countsOf = ({ census }) => Object.fromEntries(census.map(({ apgcode, count }) => [apgcode, count]));
const soup = (first, prefix = 'labperf_', rule = undefined) => searchSoups({ prefix, first, soups: 1, rule });

test('each soup leaves what apgluxe finds', () => {
  for (const [seed, counts] of Object.entries(asApgluxeCounts)) {
    expect(countsOf(soup(Number(seed.slice('labperf_'.length)))), seed).toEqual(counts);
  }
});

test.each(Object.entries(symmetricCounts))('three soups of %s leave what apgluxe finds', (symmetry, counts) => {
  expect(countsOf(searchSoups({ prefix: 'labperf_', soups: 3, symmetry }))).toEqual(counts);
});

test('a result keeps its symmetry, and is not added to one of another', () => {
  const plain = searchSoups({ prefix: 'a', soups: 1 });
  const mirrored = searchSoups({ prefix: 'b', soups: 1, symmetry: 'D8_1' });
  expect(parseSearchResult(formatSearchResult(mirrored))).toMatchObject({ version: 2, symmetry: 'D8_1' });
  expect(() => mergeSearchResults([plain, mirrored])).toThrow('result 1 has the symmetry C1 and result 2 has D8_1');
  expect(() => new SharedSearch({ prefix: 'b', soups: 2 }, mirrored)).toThrow('D8_1 cannot go on with C1');
  expect(new SharedSearch({ prefix: 'b', soups: 2, symmetry: 'D8_1' }, mirrored).nextBatch().symmetry).toBe('D8_1');
});

test('puffers and replicators of other rules get the codes that apgluxe gives them', () => {
  expect(countsOf(soup(0, 'q3910_', 'B368/S245'))).toEqual({
    xp2_ff: 298,
    xp4_37: 1,
    yl170_1_8_4a9d539b04cbe36bc88b71b4c04b0035: 1,
  });
  expect(countsOf(soup(0, 'q463_', 'B36/S23'))).toEqual({ zz_LINEAR: 2 });
});

test('a soup that defeats the search is listed by its seed, and the search goes on', () => {
  const options = { prefix: 'a', soups: 3 };
  const others = mergeSearchResults([soup(0, 'a'), soup(2, 'a')]);
  const { loadSoup } = SoupPlane.prototype;
  // The second soup is allowed far less work than it needs.
  const spy = vi.spyOn(SoupPlane.prototype, 'loadSoup').mockImplementation(function (loaded) {
    loadSoup.call(this, loaded, String(loaded.rows) === String(soupMaker('C1')('a1').rows) ? 10 : undefined);
  });
  const result = searchSoups(options);
  spy.mockRestore();
  expect(result).toMatchObject({ soups: 3, unresolved: ['a1'], census: others.census });
  expect(mergeSearchResults([soup(3, 'a'), result]).unresolved).toEqual(['a1']);
});

test('a result is in order, with names and the first five seeds', () => {
  const result = searchSoups({ prefix: 'labperf_', soups: 12, rule: 'Life' });
  expect(result).toMatchObject({ version: 1, rule: 'B3/S23', prefix: 'labperf_', soups: 12, unresolved: [] });
  expect(result.ranges).toEqual([{ prefix: 'labperf_', first: 0, soups: 12 }]);
  const seeds = Object.keys(asApgluxeCounts).filter((seed) => asApgluxeCounts[seed].xs4_33);
  expect(result.census.find(({ name }) => name === 'block').samples).toEqual(seeds.slice(0, 5));
  const counts = result.census.map(({ count }) => count);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
});

test('a rule that explodes is refused, and so is one whose objects have no apgcodes', () => {
  const refusal = (rule) => expect(() => soup(0, 's', rule));
  refusal('B2/S').toThrow(expect.objectContaining({ code: 'exploding-rule' }));
  refusal('B3/S012345678').toThrow('explode');
  refusal('B45678/S2345').toThrow('never settle');
  refusal('B3/S23:T64,64').toThrow('infinite plane');
  refusal('WireWorld').toThrow('two states');
  refusal('B2/S34H').toThrow('which way up');
  refusal('B017/S1').toThrow('flashes');
  refusal('R2,C2,S5-9,B7-8').toThrow('eight nearest');
});

test('bad options are named before any work is done', () => {
  expect(() => searchingSoups({ soups: 1 })).toThrow('the option prefix must be');
  expect(() => searchingSoups({ prefix: '', soups: 1.5 })).toThrow('the option soups');
  expect(() => searchingSoups({ prefix: '', soups: 1, first: -1 })).toThrow('the option first');
  expect(() => searchingSoups({ prefix: '', soups: 9, first: 2 ** 53 - 4 })).toThrow('2^53');
});

test('a paused search is not upset by other searches and simulations that take its memory', () => {
  const options = { prefix: 'p', soups: 6 };
  const work = searchingSoups(options);
  for (let step = 0; step < 5; step++) {
    work.next();
    const others = Array.from({ length: 5 }, () => new Simulation(builtInPattern('acorn')).advance(10));
    expect(others.map(({ generation }) => generation)).not.toContain(0n);
    soup(step, 'q');
  }
  expect(finish(work)).toEqual(searchSoups(options));
});

function runShared(shared, milliseconds) {
  const batches = [];
  const finds = [];
  for (let batch = shared.nextBatch(); batch; batch = shared.nextBatch()) {
    batches.push(batch);
    finds.push(...shared.add(searchSoups(batch), milliseconds));
  }
  return { batches, finds };
}

test('a shared search gives the same result in batches of any size', () => {
  const options = { prefix: 's', first: 7, soups: 150 };
  const [quick, slow] = [new SharedSearch(options), new SharedSearch(options)];
  expect(runShared(quick, 0).batches.length).toBeLessThan(runShared(slow, 5000).batches.length / 10);
  expect(quick.result).toEqual(searchSoups(options));
  expect(slow.result).toEqual(quick.result);
});

test('a shared search fills the gaps of an earlier one', () => {
  const part = (first, soups) => searchSoups({ prefix: 's', first, soups });
  const shared = new SharedSearch({ prefix: 's', soups: 40 }, mergeSearchResults([part(5, 10), part(30, 20)]));
  expect(shared.soups).toBe(20);
  expect(runShared(shared, 1).batches.map(({ first, soups }) => [first, soups])).toEqual([
    [0, 5],
    [15, 15],
  ]);
  expect(shared.result).toEqual(part(0, 50));
  expect(() => new SharedSearch({ prefix: 's', soups: 1, rule: 'B36/S23' }, part(0, 1))).toThrow('cannot go on in');
  expect(() => new SharedSearch({ prefix: 's1', soups: 1 }, part(10, 1))).toThrow('"s10" would be counted twice');
});

test('a shared search tells of a rare object once', () => {
  const options = { prefix: 'labperf_', first: 25688, soups: 1 };
  const shared = new SharedSearch(options);
  expect(runShared(shared, 1).finds.map(({ name }) => name)).toEqual(['block-laying-switch-engine']);
  expect(shared.add(soup(42562), 1)).toEqual([]);
});

test('what counts as rare', () => {
  expect(['xs4_33', 'xs18_rhe0ehr', 'xp2_7', 'xq4_27deee6'].filter(isRareObject)).toEqual([]);
  expect(['xs20_3lkkl3z32w23', 'xp15_4r4z4r4', 'xp2_2a54', 'zz_LINEAR'].every(isRareObject)).toBe(true);
});
