// The engines at the sizes where a buffer, a table or a counter comes to its end, against the plain step.
import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { sameCells } from '../cells/compare';
import { builtInPattern, Cells, combinePatterns, patternFromCells, randomSoup, Simulation } from '../index';
import { workerThreads } from '../node';
import { advanceFully, scribbleOver, startEngine } from '../testing/engines';
import { listCells, plainAdvance } from '../testing/plain';
import {
  FAMILIES,
  randomGrid,
  randomPattern,
  randomRangedRule,
  randomRule,
  randomSquare,
} from '../testing/random-patterns';

const MEGABYTE = 2 ** 20;

function expectCells(cells, list, label) {
  expect(list.length, label).toBeGreaterThan(0);
  expect(sameCells(cells, Cells.from(list)), label).toBe(true);
}

/** Copies of a few random squares, too far apart to meet, and what the plain step makes of them. */
function colony({ rule, columns, rows, generations }, random) {
  const side = 8;
  const pitch = side + 2 * generations + 34;
  const kinds = Array.from({ length: 5 }, () => randomSoup({ width: side, height: side, rule }, random)).map(
    (square) => [listCells(square), plainAdvance(square, generations)],
  );
  const [before, after] = [[], []];
  for (let index = 0; index < columns * rows; index++) {
    const left = (index % columns) * pitch + random.randint(0, 31);
    const top = Math.floor(index / columns) * pitch + random.randint(0, 31);
    const [start, end] = random.choice(kinds);
    for (const [x, y, state] of start) before.push([x + left, y + top, state]);
    for (const [x, y, state] of end) after.push([x + left, y + top, state]);
  }
  return { pattern: patternFromCells(before, { rule }), after };
}

// Over a thousand tiles are awake, so they go as a wavefront, and they lie in more rows than there are bands.
test.each([
  ['B34/S34', 2],
  ['345/2/4', 3],
  ['345/2/256', 8],
  ['B34/S34History', 1],
])('a tall colony of %s is right on every engine, and on %d threads', (rule, threads) => {
  const generations = 27;
  const { pattern, after } = colony({ rule, columns: 4, rows: 140, generations }, new Random(threads));
  const shared = new Simulation(pattern, { engine: 'tiles', threads: workerThreads(threads) }).advance(1);
  for (const gait of ['steady', 'leaping']) {
    expectCells(advanceFully(startEngine(pattern, gait), generations).cells(), after, gait);
  }
  expectCells(shared.advance(generations - 1).pattern.cells, after);
});

test.each([
  [4, 264],
  [5, 255],
  [400, 3],
  [1100, 1],
])('a torus of %d by %d tiles runs as the one tile that it repeats', (columns, rows) => {
  const tile = randomSoup({ width: 32, height: 32, density: 0.1, rule: 'B2/S', wrap: true }, new Random(rows));
  const repeated = (list) => {
    let cells = patternFromCells(list).cells.translate(16 - 16 * columns, 16 - 16 * rows);
    for (const [count, dx, dy] of [
      [columns, 32, 0],
      [rows, 0, 32],
    ]) {
      for (let made = 1; made < count; made += Math.min(made, count - made)) {
        const step = Math.min(made, count - made);
        const pattern = patternFromCells(cells);
        cells = combinePatterns(pattern, pattern, 'add', { x: dx * step, y: dy * step }).cells;
      }
    }
    return cells;
  };
  const torus = patternFromCells(repeated(listCells(tile)), { rule: `B2/S:T${32 * columns},${32 * rows}` });
  const cells = advanceFully(startEngine(torus, 'steady'), 29).cells();
  expect(cells.population).toBeGreaterThan(0n);
  expect(sameCells(cells, repeated(plainAdvance(tile, 29)))).toBe(true);
});

test.each(['B1/S012345678', '012345678/1/256', 'B1/S012345678History', 'R2,C2,S0-24,B1'])(
  '%s keeps a right generation wherever the memory ends',
  (rule) => {
    const random = new Random(rule.length);
    // Dots that lie in the middle of their tiles all need new ones in the same few generations.
    const dot = patternFromCells([[0, 0]], { rule });
    const places = Array.from({ length: 60 }, (_, index) => [(index % 8) * 320, (index >> 3) * 320]);
    const spread = (list) => places.flatMap(([left, top]) => list.map(([x, y, state]) => [x + left, y + top, state]));
    const pattern = patternFromCells(spread(listCells(dot)), { rule });
    let stops = 0;
    for (let limit = 2 ** 17; limit < 2 * MEGABYTE; limit *= 1.15 + random.random() / 4) {
      let engine = null;
      try {
        engine = startEngine(pattern, 'steady', limit);
      } catch (error) {
        expect(error.code).toBe('out-of-memory');
        continue;
      }
      let done = 0;
      try {
        while (done < 36) done += Number(engine.advance(BigInt(36 - done), Number.POSITIVE_INFINITY));
      } catch (error) {
        expect(error.code).toBe('out-of-memory');
        stops++;
      }
      expectCells(engine.cells(), spread(plainAdvance(dot, done)), `${limit} bytes`);
      if (done === 36) break;
    }
    expect(stops).toBeGreaterThan(0);
  },
);

test.each([...FAMILIES, 'ranged'])('%s rules are right in a memory that another kernel has used', (family) => {
  const random = new Random(family.length);
  const memory = new WebAssembly.Memory({ initial: 128 });
  for (let trial = 0; trial < 6; trial++) {
    const isLeaping = trial % 2 === 1 && family !== 'ranged';
    const rule =
      family === 'ranged'
        ? randomRangedRule(random.choice('MNLW'), 2, random)
        : randomRule(family, random) + (trial % 2 ? '' : randomGrid(random));
    const pattern = randomPattern(rule, random);
    scribbleOver(memory, random);
    const engine = advanceFully(startEngine(pattern, isLeaping ? 'leaping' : 'steady', 8 * MEGABYTE, memory), 3);
    expect(listCells({ cells: engine.cells() }).join(' '), rule).toBe(plainAdvance(pattern, 3).join(' '));
  }
});

/** Each cell takes the state of the one to its south-east, so all 256 states and nearly every neighbourhood occur. */
const DRIFT = [
  '@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none',
  `var a={${Array.from({ length: 256 }, (_, state) => state)}}`,
  ...[...'bcdefghi'].map((name) => `var ${name}={a}`),
  'a,b,c,d,e,f,g,h,i,e',
].join('\n');

test.each([
  ['steady', 256 * MEGABYTE, 660],
  ['steady', 1024 * MEGABYTE, 1300],
  ['steady', MEGABYTE, 200],
  ['leaping', 8 * MEGABYTE, 200],
])("the %s engine's table of answers fills at its largest, in %d bytes", (gait, limit, side) => {
  const pattern = randomSquare('Drift', side, new Random(side), { findRuleFile: () => DRIFT });
  const generations = side > 200 ? 1 : 3;
  const cells = advanceFully(startEngine(pattern, gait, limit), generations).cells();
  expect(sameCells(cells, pattern.cells.translate(-generations, -generations))).toBe(true);
});

test.each([8, 256])('a helper gives up on each neighbourhood that the leader has not met, in %d MB', async (memory) => {
  const pattern = randomSquare('Drift', 150, new Random(memory), { findRuleFile: () => DRIFT });
  const simulation = new Simulation(pattern, { engine: 'hashlife', memory, threads: workerThreads(2) }).advance(1);
  // The helper starts meanwhile, though the cells are right without it.
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(sameCells(simulation.advance(20).pattern.cells, pattern.cells.translate(-21, -21))).toBe(true);
});

test.each([
  ['B3/S23', 1500],
  ['345/2/256', 900],
  ['LifeHistory', 400],
])('HashLife keeps a right generation of %s however little room its collector leaves', (rule, side) => {
  const soup = randomSoup({ width: side, height: side, rule }, new Random(4));
  const outcomes = new Set();
  for (let limit = 2.5 * MEGABYTE; limit < 8 * MEGABYTE && !outcomes.has('ran'); limit *= 1.04) {
    let engine = null;
    let done = 0n;
    try {
      engine = startEngine(soup, 'leaping', limit);
      // With next to no room it collects far more than it works, so the work is limited and not the generations.
      for (let call = 0; call < 12; call++) done += engine.advance(1n, 0);
      if (done > 1n) outcomes.add('ran');
    } catch (error) {
      expect(error.code).toBe('out-of-memory');
      outcomes.add(engine ? 'stopped' : 'refused');
    }
    const steady = engine && advanceFully(startEngine(soup, 'steady'), done);
    if (steady) expect(sameCells(engine.cells(), steady.cells()), `${limit} bytes`).toBe(true);
  }
  expect([...outcomes]).toEqual(['refused', 'stopped', 'ran']);
});

test.each(['B34/S34', 'B34/S34History'])('HashLife leaps rightly under %s while it drops its results', (rule) => {
  const generations = 24;
  const { pattern, after } = colony({ rule, columns: 16, rows: 16, generations }, new Random(4));
  expectCells(advanceFully(startEngine(pattern, 'leaping', 3.5 * MEGABYTE), generations).cells(), after);
});

test.each(['B34/S34', '345/2/4', 'B34/S34History'])('HashLife is right for %s at addresses past 2 GB', (rule) => {
  const { pattern, after } = colony({ rule, columns: 6, rows: 6, generations: 20 }, new Random(5));
  const memory = new WebAssembly.Memory({ initial: 2 });
  // The records lie behind the room for the table, which this limit makes so large. Untouched pages cost nothing.
  const engine = startEngine(pattern, 'leaping', 14 * 2 ** 30, memory);
  expectCells(advanceFully(engine, 20).cells(), after);
  expect(memory.buffer.byteLength).toBeGreaterThan(2 ** 31);
});

test.each([1, 2])('on %d threads a glider flies to the edge of the largest universe, and stops there', (threads) => {
  const glider = builtInPattern('glider');
  const { cells } = glider;
  const simulation = new Simulation(glider, { engine: 'hashlife', threads: workerThreads(threads) });
  const far = 2n ** 3990n + 12_345n;
  expect(sameCells(simulation.advance(4n * far).pattern.cells, cells.translate(far, far))).toBe(true);
  expect(() => simulation.advance(2n ** 4200n)).toThrow(expect.objectContaining({ code: 'too-large' }));
  const flown = simulation.generation / 4n;
  expect(sameCells(simulation.pattern.cells, cells.translate(flown, flown))).toBe(true);
});

test.each([4085, 4094, 4200, 9000])('gliders that lie 2^%d apart are run rightly or refused', (exponent) => {
  const glider = builtInPattern('glider');
  const pair = combinePatterns(glider, glider, 'add', { x: 2n ** BigInt(exponent), y: 0 });
  const run = () => new Simulation(pair).advance(400).pattern.cells;
  if (exponent < 4090) expect(sameCells(run(), pair.cells.translate(100, 100))).toBe(true);
  else expect(run).toThrow(expect.objectContaining({ code: 'too-large' }));
});

test.each(['B3/S23', '23/3/3', 'LifeSuper'])(
  'the count of cells under %s leaves out ghosts and freed tiles',
  (rule) => {
    // Lone cells die and leave tiles to be freed, while a line along the edge has ghosts across the seam.
    const dots = Array.from({ length: 225 }, (_, index) => [
      (index % 15) * 40 - 290,
      Math.floor(index / 15) * 40 - 290,
    ]);
    const line = Array.from({ length: 40 }, (_, x) => [x, -325]);
    const engine = startEngine(patternFromCells([...dots, ...line], { rule: `${rule}:T650,650` }), 'steady');
    for (let generation = 0; generation < 12; generation++) {
      expect(BigInt(advanceFully(engine, 1).population)).toBe(engine.cells().population);
    }
  },
);
