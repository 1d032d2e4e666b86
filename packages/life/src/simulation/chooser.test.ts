import { Random } from '@lab/core';
import { afterEach, expect, test, vi } from 'vitest';
import { HashLifeEngine } from '../engines/hashlife/hashlife-engine';
import { TileEngine } from '../engines/tiles/tile-engine';
import { formatPattern, randomSoup, Simulation } from '../index';

afterEach(() => vi.restoreAllMocks());

test('changing engine in mid-run, there and back, changes no cell', () => {
  const soup = randomSoup({ width: 300, height: 300, rule: 'Coral' }, new Random(3));
  const expected = formatPattern(new Simulation(soup, { engine: 'tiles' }).advance(9001).pattern);

  // On this clock every look costs the same, and HashLife is slow.
  let [now, order] = [0, ''];
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  for (const [engine, mark, cost] of [
    [TileEngine, 't', 0],
    [HashLifeEngine, 'h', 200],
  ]) {
    const { advance } = engine.prototype;
    vi.spyOn(engine.prototype, 'advance').mockImplementation(function (...args) {
      order += mark;
      now += cost;
      return advance.apply(this, args);
    });
  }
  expect(formatPattern(new Simulation(soup).advance(9001).pattern)).toBe(expected);
  expect(order).toMatch(/^t+h+t/);
});

test('chaos that outgrows the memory ends with a sentence', () => {
  const simulation = new Simulation(randomSoup({ width: 9, height: 9, rule: 'B12/S' }, new Random(1)), { memory: 8 });
  expect(() => simulation.advance(1e5)).toThrow('memory limit of 8 MB');
  expect(simulation.pattern.generation).toBeGreaterThan(1000n);
});
