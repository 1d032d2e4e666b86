import { expect, test } from 'vitest';
import { builtInPattern, parsePattern, Simulation } from '../index';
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

test.each([
  ['a lookup rule', 'x = 3, y = 3, rule = LifeHistory:T40,9\n.A$2.A$3A!', 1440],
  ['a ranged rule', 'x = 3, y = 3, rule = R1,C0,M0,S2..3,B3..3,NM:T40,9\nbo$2bo$3o!', 1440],
  ['a torus of whole tiles', 'x = 3, y = 3, rule = B3/S23:T64,96\nbo$2bo$3o!', 768],
])('a glider that crosses tiles skips whole periods with %s', (_, text, period) => {
  const pattern = parsePattern(text);
  const far = 10n ** 30n + 5n;
  expect(listCells(new Simulation(pattern).advance(far).pattern)).toEqual(
    plainAdvance(pattern, period + Number(far % BigInt(period))),
  );
});
