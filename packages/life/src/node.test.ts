import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { randomSoup, Simulation, samePattern } from './index';
import { workerThreads } from './node';

/** Lets the helpers start, so that they take part. A run goes on without them until they do. */
const settle = () => new Promise((resolve) => setTimeout(resolve, 300));

test.each([
  ['B3/S23', 2],
  ['B2/S', 3],
  ['345/2/4', 2],
  ['B0123478/S01234678:P420,400', 2],
  ['B3/S23:T512,448', 4],
  ['B3678/S34678:K430*,410', 3],
])('%s gives the same cells on %d threads', async (rule, count) => {
  const soup = randomSoup({ width: 400, height: 400, rule }, new Random(count));
  const shared = new Simulation(soup, { engine: 'tiles', threads: workerThreads(count) }).advance(1);
  await settle();
  const alone = new Simulation(soup, { engine: 'tiles' }).advance(600);
  expect(samePattern(shared.advance(599).pattern, alone.pattern)).toBe(true);
});

test.each([
  ['B3/S23', 2048],
  ['B3/S23', 8],
  ['345/2/4', 2048],
  ['B013568/S01', 2048],
  ['LifeHistory', 8],
  ['LifeSuper:P150,150', 2048],
])('HashLife gives the same cells of %s with a helper, in %d MB', async (rule, memory) => {
  const soup = randomSoup({ width: 150, height: 150, rule }, new Random(memory));
  const shared = new Simulation(soup, { engine: 'hashlife', memory, threads: workerThreads(2) }).advance(1);
  await settle();
  for (const generations of rule === 'B3/S23' ? [3, 1000, 1, 20_000] : [3, 150]) shared.advance(generations);
  const alone = new Simulation(soup, { engine: 'tiles' }).advance(shared.generation);
  expect(samePattern(shared.pattern, alone.pattern)).toBe(true);
});

test('helpers start only for a large job, and one that never comes is not waited for', () => {
  const jobs = [];
  const threads = { count: 2, isInsisted: false, startHelper: (job) => jobs.push(job.thread) };
  const soup = randomSoup({ width: 1024, height: 1024, rule: 'B2/S:P1024,1024' }, new Random(1));
  const simulation = new Simulation(soup, { threads }).advance(20);
  expect(jobs).toEqual([]);
  simulation.advancing(1e9).next();
  expect(jobs).toEqual([1]);
  expect(samePattern(simulation.pattern, new Simulation(soup).advance(simulation.generation).pattern)).toBe(true);
});

test('a helper that was started ahead is called for a smaller job, and gives the same cells', async () => {
  const soup = randomSoup({ width: 1024, height: 1024, rule: 'B3/S23:P1024,1024' }, new Random(2));
  const threads = workerThreads(2, { startAhead: true });
  await settle();
  expect(threads.isHelperWaiting).toBe(true);
  const offered = Object.create(threads, { isInsisted: { value: false } });
  const shared = new Simulation(soup, { threads: offered }).advance(500);
  expect(threads.isHelperWaiting).toBe(false);
  expect(samePattern(shared.pattern, new Simulation(soup).advance(500).pattern)).toBe(true);
});

test('running out of memory on threads leaves the last whole generation', () => {
  const soup = randomSoup({ width: 2, height: 2, density: 1, rule: 'B12345678/S012345678' }, new Random(1));
  const simulation = new Simulation(soup, { engine: 'tiles', memory: 8, threads: workerThreads(2) });
  expect(() => simulation.advance(1e5)).toThrow('memory limit');
  expect(simulation.pattern.cells.population).toBe((2n * simulation.generation + 2n) ** 2n);
});

test('a count of threads is from 1 to 8', () => {
  expect(() => workerThreads(9)).toThrow('from 1 to 8');
});
