import { expect, test } from 'vitest';
import { Random, randomSoup } from '../index';
import { SYMMETRIES, seededSoup } from '../search';
import { patternToMatrix } from './make';

const flip = (rows) => rows.toReversed();
const transpose = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]));
const quarter = (rows) => transpose(flip(rows));
const half = (rows) => quarter(quarter(rows));
const antidiagonal = (rows) => half(transpose(rows));
const GENERATORS = {
  C1: [],
  C2: [half],
  C4: [quarter],
  'D2_+': [flip],
  D2_x: [antidiagonal],
  'D4_+': [flip, half],
  D4_x: [transpose, half],
  D8: [quarter, flip],
};

test.each(SYMMETRIES)('soups of %s have that symmetry and no more', (symmetry) => {
  const generators = GENERATORS[symmetry.replace(/_\d$|(?<=[+x])\d$/, '')];
  const order = Number(symmetry[1]);
  const drawn = [40, 41].map((side) => randomSoup({ width: side, height: side, symmetry }, new Random(side)));
  for (const soup of [...drawn, seededSoup('a', { symmetry })]) {
    const rows = patternToMatrix(soup);
    for (const move of generators) expect(move(rows)).toEqual(rows);
    const images = [rows, quarter(rows), half(rows), quarter(half(rows))].flatMap((each) => [each, flip(each)]);
    expect(new Set(images.map((each) => JSON.stringify(each))).size).toBe(8 / order);
    const oddSides = (rows.length % 2) + (rows[0].length % 2);
    if (/^(C[24]|D[48])/.test(symmetry)) expect(oddSides).toBe({ 1: 2, 2: 1, 4: 0 }[symmetry.at(-1)]);
  }
});

test('a symmetric soup keeps its density, fills its torus, and tells of a side that had to change', () => {
  const notices = [];
  const options = { width: 200, height: 200, density: 0.2, symmetry: 'D8_1', wrap: true };
  const soup = randomSoup({ ...options, onNotice: (notice) => notices.push(notice) }, new Random(1));
  expect(soup.rule).toBe('B3/S23:T199,199');
  expect(Number(soup.cells.population) / 199 ** 2).toBeCloseTo(0.2, 1);
  expect(notices).toEqual([expect.stringContaining('199x199')]);
  expect(() => randomSoup({ ...options, height: 9 })).toThrow('needs a square');
  expect(() => randomSoup({ ...options, width: 5000, height: 5000 })).toThrow('limit of 4096');
});
