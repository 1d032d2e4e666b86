import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWords, solve, streamSolution } from '../index';
import { occurrences } from '../testing/plain';

const toGrid = (rows) => rows.split('/').map((row) => [...row]);
const report = (...args) => Buffer.concat([...streamSolution(...args)]).toString();
const sorted = (placements) => placements.map((placement) => JSON.stringify(placement)).sort();
const hens = toGrid('hen/exx/nxx');

test('hen twice, owl absent', () => {
  expect(solve(hens, ['hen', 'owl', 'hen'])).toEqual({
    found: [
      { word: 'hen', row: 0, column: 0, direction: 'forward' },
      { word: 'hen', row: 0, column: 0, direction: 'down' },
    ],
    missing: ['owl'],
  });
});

test('case and punctuation do not matter, and words of the same letters are each reported', () => {
  const { found } = solve(toGrid('ITSΓΑΤΕΣ'), ["it's", 'Its', 'γάτες']);
  expect(found.map(({ word }) => word)).toEqual(["it's", 'Its', 'γάτες']);
});

test('a word runs neither round an edge nor through a hole', () => {
  expect(solve([...toGrid('xab/cxx'), ['d', '', 'e']], ['abc', 'de']).missing).toEqual(['abc', 'de']);
});

test('words under the least length are neither found nor missing', () => {
  expect(solve(hens, ['he', 'ox', 'owl'], { minLength: 3 })).toEqual({ found: [], missing: ['owl'] });
});

test.each([0, 28, 70])('agrees with the plain solver after %i other letters', (count) => {
  const letter = fc.constantFrom('a', 'b', 'c', 'ж');
  const grids = fc.integer({ min: 1, max: 7 }).chain((width) => {
    return fc.array(fc.array(letter, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 7 });
  });
  const lists = fc.uniqueArray(fc.string({ unit: letter, minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 20,
  });
  const others = Array.from({ length: count }, (_, at) => String.fromCodePoint(0x4e00 + at));
  let longFinds = 0;
  fc.assert(
    fc.property(grids, lists, (grid, list) => {
      const words = [...others, ...list];
      const solution = solve(grid, words);
      longFinds += solution.found.filter(({ word }) => word.length > 2).length;
      expect(sorted(solution.found)).toEqual(sorted(list.flatMap((word) => occurrences(grid, word))));
      expect(solution.missing).toEqual(words.filter((word) => occurrences(grid, word).length === 0));
    }),
    { seed: count, numRuns: 60 },
  );
  expect(longFinds).toBeGreaterThan(30);
});

test('the JSON report is the solution, across many chunks', () => {
  const grid = Array.from({ length: 40 }, () => Array(200).fill('é'));
  const words = ['"é"', 'éé', 'owl'];
  expect(report(grid, words, { format: 'json' })).toBe(`${JSON.stringify(solve(grid, words))}\n`);
  expect(report(hens, ['owl'], { format: 'json' })).toBe('{"found":[],"missing":["owl"]}\n');
});

test('the text report shows the finds in the grid', () => {
  expect(report(hens, ['hen', 'owl']).split('\n')).toEqual([
    'hen  row 0, column 0, forward',
    'hen  row 0, column 0, down',
    '',
    '   0 1 2',
    '0  h e n',
    '1  e · ·',
    '2  n · ·',
    '',
    'Found 1 of 2.',
    'Missing: owl',
    '',
  ]);
  expect(report(hens, ['hen'], { highlight: (cell) => `<${cell}>` })).toContain('1  <e> x x');
});

test('it can be stopped', () => {
  const controller = new AbortController();
  const finds = findWords(hens, ['x'], { signal: controller.signal, onProgress: () => controller.abort() });
  expect(() => [...finds]).toThrow('aborted');
});

test('bad input', () => {
  expect(() => solve(toGrid('ab/abc/abc'), ['a'])).toThrow('row 0 is 2 wide where others are 3');
  expect(() => solve(hens, [])).toThrow('the word list is empty');
  expect(() => solve(toGrid('a'.repeat(5001)), ['a'])).toThrow('5000x5000');
});
