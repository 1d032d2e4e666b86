import { Random } from '@lab/core';
import { afterEach, expect, test, vi } from 'vitest';
import { HashLifeEngine } from '../engines/hashlife/hashlife-engine';
import { PooledEngine } from '../engines/pooled-engine';
import { TileEngine } from '../engines/tile-engine';
import { builtInPattern, formatPattern, parsePattern, randomSoup, Simulation } from '../index';

afterEach(() => vi.restoreAllMocks());

test('changing engine in mid-run, there and back, changes no cell', () => {
  const soup = randomSoup({ width: 300, height: 300, rule: 'Coral' }, new Random(3));
  const expected = formatPattern(new Simulation(soup, { engine: 'tiles' }).advance(9001).pattern);

  // Here each call of an engine is a short one that counts as much work, and HashLife's as far more.
  let order = '';
  for (const [engine, mark, cost] of [
    [TileEngine, 't', 2e5],
    [HashLifeEngine, 'h', 4e7],
  ]) {
    const { advance } = engine.prototype;
    let work = 0;
    vi.spyOn(engine.prototype, 'work', 'get').mockImplementation(() => work);
    vi.spyOn(engine.prototype, 'advance').mockImplementation(function (generations) {
      order += mark;
      work += cost;
      return advance.call(this, generations, 0);
    });
  }
  expect(formatPattern(new Simulation(soup).advance(9001).pattern)).toBe(expected);
  expect(order).toMatch(/^t+h+t/);
});

test('a machine that stalls does not bring on a trial', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const leap = vi.spyOn(HashLifeEngine.prototype, 'advance');
  new Simulation(randomSoup({ width: 600, height: 600 }, new Random(3))).advance(600);
  expect(leap).not.toHaveBeenCalled();
});

test('chaos that outgrows the memory ends with a sentence', () => {
  const simulation = new Simulation(randomSoup({ width: 9, height: 9, rule: 'B12/S' }, new Random(1)), { memory: 8 });
  expect(() => simulation.advance(1e5)).toThrow('memory limit of 8 MB');
  expect(simulation.pattern.generation).toBeGreaterThan(1000n);
});

/** The work of a run, in tile steps. The run is stopped once it is past `most`. */
function workOf(pattern, generations, engine, most = Number.POSITIVE_INFINITY) {
  const { advance } = PooledEngine.prototype;
  const stop = new Error('past the most');
  let work = 0;
  const spy = vi.spyOn(PooledEngine.prototype, 'advance').mockImplementation(function (left) {
    if (work > most) throw stop;
    const before = this.work;
    const done = advance.call(this, left, 0);
    work += this.work - before;
    return done;
  });
  try {
    new Simulation(pattern, { engine }).advance(generations);
  } catch (error) {
    if (error !== stop) throw error;
  }
  spy.mockRestore();
  return work;
}

const soup = (side, rule) => randomSoup({ width: side, height: side, rule }, new Random(1));

test.each([
  ['chaos that spreads', soup(256, 'B37/S23'), 12_000],
  ['chaos that stays', soup(400, 'B3678/S34678'), 25_000],
  ['chaos that burns out', soup(512, 'B3/S23'), 1e6],
  ['ash that is still dense', soup(1024, 'B3/S23'), 3e5],
  ['a small seed that fills the plane', soup(32, '345/2/4'), 5000],
  ['a replicator', soup(8, 'B1357/S1357'), 20_000],
  ['a gun', builtInPattern('gosper-glider-gun'), 1e7],
  ['chaos that burns out within walls', soup(100, 'LifeHistory:P100,100'), 1e5],
  ['an ant', parsePattern('x = 1, y = 1, rule = Langtons-Ant\nB!'), 3e6],
  ['a gun under a lookup rule', builtInPattern('gosper-glider-gun', { rule: 'LifeHistory' }), 1e5],
])('%s takes at most twice the work of its better engine, and a trial', (_, pattern, generations) => {
  const half = (workOf(pattern, generations, 'auto') - 1e6) / 2;
  expect(workOf(pattern, generations, 'tiles', half)).toBeGreaterThan(half);
  expect(workOf(pattern, generations, 'hashlife', half)).toBeGreaterThan(half);
});

test.each([
  ['B3/S23', 'auto'],
  ['B013568/S01', 'auto'],
  ['LifeHistory:P40,40', 'hashlife'],
  ['R2,C4,M1,S7..12,B8..11,NM:T40,40', 'auto'],
])('the population under %s is that of the cells', (rule, engine) => {
  const simulation = new Simulation(soup(30, rule), { engine });
  for (const generations of [0, 1, 2, 77]) {
    expect(simulation.advance(generations).population).toBe(simulation.pattern.cells.population);
  }
});

test('a population past 2^53 is exact', () => {
  const simulation = new Simulation(builtInPattern('gosper-glider-gun')).advance(30n * 10n ** 20n);
  expect(simulation.population).toBe(36n + 5n * 10n ** 20n);
});
