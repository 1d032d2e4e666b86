import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combine } from '../../algebra/combine';
import { sameCells } from '../../cells/compare';
import { builtInPattern, formatPattern, parsePattern, patternFromCells, randomSoup, Simulation } from '../../index';
import { listCells, plainAdvance } from '../../testing/plain';
import { FAMILIES, randomPattern, randomRule } from '../../testing/random-patterns';

const hashLife = { engine: 'hashlife' };
const asText = ({ pattern }) => formatPattern(pattern);

test.each(FAMILIES)('%s rules equal the plain step, over odd steps and changes of engine', (family) => {
  const legs = fc.array(
    fc.record({ steps: fc.integer({ min: 0, max: 19 }), engine: fc.constantFrom('same', 'hashlife', 'tiles') }),
    { minLength: 1, maxLength: 3 },
  );
  const property = fc.property(fc.nat(), legs, (seed, route) => {
    const random = new Random(seed);
    const pattern = randomPattern(randomRule(family, random), random);
    let simulation = new Simulation(pattern, hashLife);
    for (const { steps, engine } of route) {
      if (engine !== 'same') simulation = new Simulation(simulation.pattern, { engine });
      simulation.advance(steps);
    }
    const total = route.reduce((sum, { steps }) => sum + steps, 0);
    expect(listCells(simulation.pattern).join(' '), pattern.rule).toBe(plainAdvance(pattern, total).join(' '));
  });
  fc.assert(property, { seed: 6, numRuns: 25 });
});

test('lookup rules between dead edges equal the plain step', () => {
  const side = fc.constantFrom(1, 2, 7, 30, 31, 32, 33, 65);
  const property = fc.property(fc.nat(), side, side, fc.integer({ min: 1, max: 19 }), (seed, width, height, steps) => {
    const random = new Random(seed);
    const pattern = randomPattern(`${randomRule('lookup', random)}:P${width},${height}`, random);
    const simulation = new Simulation(pattern, hashLife).advance(steps);
    expect(listCells(simulation.pattern).join(' '), pattern.rule).toBe(plainAdvance(pattern, steps).join(' '));
    // The cells have had a plane more than the rule, for the wall.
    const steady = new Simulation(pattern, { engine: 'tiles' }).advance(steps);
    for (const format of ['rle', 'macrocell']) {
      const [ours, theirs] = [simulation, steady].map((run) => parsePattern(formatPattern(run.pattern, { format })));
      expect(listCells(ours)).toEqual(listCells(theirs));
    }
    expect(asText(new Simulation(simulation.pattern, { engine: 'tiles' }).advance(3))).toBe(asText(steady.advance(3)));
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('a glider hits the far wall of the largest grid, and an empty grid stays empty', () => {
  const rule = 'LifeHistory:P2000000000,2000000000';
  const { cells } = new Simulation(parsePattern('.A$2.A$3A!', { rule })).advance(1e10).pattern;
  expect(cells.bounds.x + cells.bounds.width).toBe(10n ** 9n);
  const empty = patternFromCells([], { rule: 'WireWorld:P5,5' });
  expect(new Simulation(empty, hashLife).advance(9).pattern.cells.population).toBe(0n);
});

test.each([0n, 1n])('a background that alternates is leapt through from generation %d', (generation) => {
  const soup = { ...randomSoup({ width: 40, height: 40, rule: 'B013568/S01' }, new Random(1)), generation };
  const [leaping, steady] = [hashLife, { engine: 'tiles' }].map((options) => new Simulation(soup, options));
  for (const steps of [1, 1, 2, 256, 1, 256, 1001, 64]) {
    expect(asText(leaping.advance(steps))).toBe(asText(steady.advance(steps)));
  }
});

test.each([
  ['B3/S23', 256, 3001],
  ['B36/S23', 200, 2047],
  ['345/2/4', 60, 301],
  ['LifeHistory', 100, 801],
])('collections in a small memory change nothing under %s', (rule, side, generations) => {
  const soup = randomSoup({ width: side, height: side, rule }, new Random(1));
  const expected = asText(new Simulation(soup, { engine: 'tiles' }).advance(generations));
  expect(asText(new Simulation(soup, { ...hashLife, memory: 8 }).advance(generations))).toBe(expected);
  expect(asText(new Simulation(soup, { memory: 8 }).advance(generations))).toBe(expected);
});

test('far generations are exact', () => {
  const glider = builtInPattern('glider');
  const far = 10n ** 320n + 12345n;
  expect([...new Simulation(glider).advance(4n * far).pattern.cells]).toEqual([...glider.cells.translate(far, far)]);
  expect(new Simulation(builtInPattern('gosper-glider-gun')).advance(30n * far).pattern.cells.population).toBe(
    36n + 5n * far,
  );
});

test.each([
  [60, 60],
  [6, 3900],
])('the batches of %d soups share the stack over %d levels', (count, levels) => {
  const random = new Random(levels);
  const soups = Array.from({ length: count }, () => randomSoup({ width: 12, height: 12 }, random));
  const apart = (patterns) =>
    patterns
      .map(({ cells }, index) =>
        cells.translate(BigInt(index % 8) << BigInt(levels), BigInt(index >> 3) << BigInt(levels)),
      )
      .reduce((all, cells) => combine(all, cells, 'add'));
  const { cells } = new Simulation({ ...soups[0], cells: apart(soups) }, hashLife).advance(9).pattern;
  const each = soups.map((soup) => new Simulation(soup, { engine: 'tiles' }).advance(9).pattern);
  expect(sameCells(cells, apart(each))).toBe(true);
});

test('a run that is stopped can go on by another count', () => {
  const soup = randomSoup({ width: 500, height: 500 }, new Random(2));
  const simulation = new Simulation(soup, hashLife);
  for (const _ of simulation.advancing(4096)) break;
  expect(asText(simulation.advance(4099n - simulation.generation))).toBe(
    asText(new Simulation(soup, { engine: 'tiles' }).advance(4099)),
  );
});

test('a job that cannot fit ends with a sentence and keeps its last generation', () => {
  const simulation = new Simulation(randomSoup({ width: 9000, height: 9000 }, new Random(1)), { memory: 8 });
  expect(() => simulation.advance(10)).toThrow('memory limit of 8 MB');
  expect(simulation.pattern.generation).toBe(0n);
});

test('what HashLife cannot run is refused by name', () => {
  expect(() => new Simulation(parsePattern('01\n10'), hashLife)).toThrow('bounded grid');
  for (const grid of ['T9,9', 'P0,9']) {
    expect(() => new Simulation(builtInPattern('block', { rule: `LifeHistory:${grid}` }), hashLife)).toThrow(
      'bounded grid',
    );
  }
});

test('a signal stops a run where it is', () => {
  const simulation = new Simulation(randomSoup({ width: 300, height: 300, rule: 'Seeds' }, new Random(1)));
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) };
  expect(() => simulation.advance(1e9, options)).toThrow('enough');
  expect(simulation.pattern.generation).toBeGreaterThan(0n);
});
