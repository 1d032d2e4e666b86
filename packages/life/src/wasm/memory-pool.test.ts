import { expect, test, vi } from 'vitest';
import { formatPattern, Random, randomSoup, Simulation } from '../index';
import { MOST_MEMORIES } from './memory-pool';
import { Workspace } from './workspace';

test('any number of simulations take turns in a few memories, and none loses a cell', () => {
  const memories = new Set();
  const { start } = Workspace.prototype;
  vi.spyOn(Workspace.prototype, 'start').mockImplementation(function (...given) {
    memories.add(this.memory);
    return start.call(this, ...given);
  });
  const rules = ['Life', 'B0/S3:T40,40', 'Star Wars'];
  const soups = Array.from({ length: 30 }, (_, seed) =>
    randomSoup({ width: 20, height: 20, rule: rules[seed % 3] }, new Random(seed)),
  );
  const simulations = soups.map(
    (soup, seed) => new Simulation(soup, { engine: seed % 6 === 0 ? 'hashlife' : 'auto', memory: 8 + seed }),
  );
  for (const generations of [1, 7, 32]) for (const simulation of simulations) simulation.advance(generations);

  const inTurns = simulations.map(({ pattern }) => formatPattern(pattern));
  expect(inTurns).toEqual(soups.map((soup) => formatPattern(new Simulation(soup).advance(40).pattern)));
  expect(memories.size).toBe(MOST_MEMORIES);
});
