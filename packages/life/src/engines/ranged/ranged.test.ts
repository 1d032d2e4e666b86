import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells, classify, parsePattern, randomSoup, Simulation } from '../../index';
import { readRule } from '../../rules/rule';
import { listCells, plainAdvance } from '../../testing/plain';
import { randomPattern, randomRangedRule } from '../../testing/random-patterns';
import { countingPlan } from './taps';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const after = (pattern, generations) => listCells(new Simulation(pattern).advance(generations).pattern).join(' ');

test.each([...'MNC2BD+X*#HA3LG@W'])('rules with the neighbourhood %s equal the plain step', (letter) => {
  const grids = fc.constantFrom('', '', ':T', ':T3,70', ':T65,33', ':P67,9', ':P20,66', ':T260,3', ':P5,257');
  let survivors = 0;
  const property = fc.property(fc.nat(), grids, fc.integer({ min: 1, max: 4 }), (seed, grid, generations) => {
    const random = new Random(seed);
    const pattern = randomPattern(randomRangedRule(letter, random.randint(1, 3), random) + grid, random);
    const expected = plainAdvance(pattern, generations);
    expect(after(pattern, generations), pattern.rule).toBe(expected.join(' '));
    if (expected.length > 0) survivors++;
  });
  fc.assert(property, { seed: 12, numRuns: 16 });
  expect(survivors).toBeGreaterThan(5);
});

test.each([
  BOSCO,
  `${BOSCO}:T70,66`,
  `${BOSCO}:T300,24`,
  'R2,C4,M1,S7..12,B8..11,NM:P130,20',
  'R3,C0,M0,S20..48,B25..48,NM',
])('parts that fall asleep wake again under %s', (rule) => {
  const soup = randomSoup({ width: 20, height: 20, rule }, new Random(4));
  const simulation = new Simulation(soup);
  for (let leg = 0; leg < 12; leg++) {
    const expected = plainAdvance(simulation.pattern, 4);
    expect(listCells(simulation.advance(4).pattern)).toEqual(expected);
  }
});

test('boxes with one band each equal the plain step, at every width and height of strip', () => {
  const side = fc.integer({ min: 1, max: 70 });
  const grids = fc.constantFrom('', ':T70,70', ':P70,71', ':T257,70');
  const property = fc.property(fc.nat(), side, side, grids, (seed, width, height, grid) => {
    const random = new Random(seed);
    const range = random.randint(1, 4);
    const band = () => `${random.randint(1, range * range)}..${random.randint(range * range, 3 * range * range)}`;
    const rule = `R${range},C${random.choice([0, 3, 255])},M${random.randint(0, 1)},S${band()},B${band()},NM${grid}`;
    const pattern = randomSoup({ width, height, density: random.choice([0.05, 0.4]), rule }, random);
    expect(after(pattern, 2), rule).toBe(plainAdvance(pattern, 2).join(' '));
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

test('triangles keep their way up wherever the pattern lies', () => {
  const place = fc.integer({ min: -70, max: 70 });
  const property = fc.property(fc.nat(), place, place, (seed, x, y) => {
    const random = new Random(seed);
    const soup = randomPattern(randomRangedRule('L', random.randint(1, 2), random), random);
    const pattern = { ...soup, cells: soup.cells.translate(x, y) };
    expect(after(pattern, 2), pattern.rule).toBe(plainAdvance(pattern, 2).join(' '));
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});

test('counts past 16 bits are exact', () => {
  // A solid square this wide gives its middle cell, and no other, the full count of 261².
  const block = randomSoup({ width: 261, height: 261, density: 1, rule: 'R130,C0,M1,S68121..68121,B68121..68121,NM' });
  expect(after(block, 1)).toBe('0,0,1');
});

test.each([...'MNH+X*#A3GL'])('the neighbourhood %s costs as much at range 50 as at range 10', (letter) => {
  const taps = (range) => countingPlan(readRule(`R${range},C2,S,B,N${letter}`).transition).taps.length;
  expect(taps(50)).toBeLessThanOrEqual(Math.max(48, taps(10)));
});

test('a ship frees the tiles that it leaves', () => {
  const glider = parsePattern('bo$2bo$3o!', { rule: 'R1,C2,S2-3,B3' });
  const { cells } = new Simulation(glider, { memory: 8 }).advance(100_000).pattern;
  expect([...cells]).toEqual([...glider.cells.translate(25_000, 25_000)]);
});

test('running out of memory leaves the last whole generation', () => {
  const simulation = new Simulation(parsePattern('o!', { rule: 'R30,C0,M1,S1..3721,B1..3721,NM' }), { memory: 8 });
  expect(() => simulation.advance(1000)).toThrow('memory limit of 8 MB');
  expect(simulation.pattern.cells.population).toBe((60n * simulation.generation + 1n) ** 2n);
});

test('proofs reach as far as the rule does', () => {
  // Under this rule a lone cell flies two cells east in each generation.
  const rule = 'R2,C2,S,B1,NW0000000000100000000000000';
  expect(classify(parsePattern('o!', { rule }))).toMatchObject({ kind: 'spaceship', dx: 2, dy: 0, speed: '2c' });
  // These two cells are four apart, and together give birth to one between them.
  const pair = {
    cells: Cells.from([
      [0, 0],
      [4, 0],
    ]),
    rule: 'R2,C2,S0-8,B2,N+',
    generation: 0n,
    comments: [],
  };
  expect(classify(pair, { generations: 200 }).kind).not.toBe('still life');
});
