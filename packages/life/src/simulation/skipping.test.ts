import { expect, test } from 'vitest';
import { builtInPattern, Simulation } from '../index';
import { listCells, plainAdvance } from '../testing/plain';

test.each([
  ['pulsar', { grid: { width: 20, height: 20 } }, 3],
  ['glider', { grid: { width: 9, height: 7 }, wrap: true }, 252],
])('a %s on a bounded grid skips whole periods', (name, options, period) => {
  const pattern = builtInPattern(name, options);
  const far = 10n ** 30n + 5n;
  expect(listCells(new Simulation(pattern).advance(far).pattern)).toEqual(
    plainAdvance(pattern, Number(far % BigInt(period))),
  );
});
