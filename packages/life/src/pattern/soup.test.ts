import { expect, test } from 'vitest';
import { Random, randomSoup } from '../index';

test.each([0, 0.05, 0.35, 0.5, 1])('a soup has density %d', (density) => {
  const { cells } = randomSoup({ width: 500, height: 200, density }, new Random(1));
  expect(Number(cells.population) / 100_000).toBeCloseTo(density, 2);
});

test('a seed gives the same soup, and a wrapped soup fills its torus', () => {
  const [one, other] = [1, 1].map((seed) => randomSoup({ width: 9, height: 4, wrap: true }, new Random(seed)));
  expect([[...one.cells], one.rule]).toEqual([[...other.cells], 'B3/S23:T9,4']);
});

test.each([0.000005, 0.00002, 0.999995])('a density of %d is not rounded away', (density) => {
  const { cells } = randomSoup({ width: 10_000, height: 10_000, density }, new Random(1));
  const rarer = density < 0.5 ? Number(cells.population) : 1e8 - Number(cells.population);
  expect(rarer / (1e8 * Math.min(density, 1 - density))).toBeCloseTo(1, 0.6);
});
