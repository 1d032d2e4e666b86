import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { randomSoup } from '../../index';
import { runnable } from '../../pattern/settle';
import { PooledEngine } from '../pooled-engine';
import { requireEngine } from '../registry';

test.each([
  ['B3/S23', 60],
  ['B3/S23', 440],
  ['B2/S', 20],
  ['345/2/4', 40],
  ['B3/S23:P70,45', 45],
  ['B3/S23:K70*,45', 45],
  ['B3/S23:T64,96', 64],
  ['B0123/S0124', 40],
  ['LifeHistory', 60],
  ['LifeHistory:T70,45', 45],
  ['B2/SHistory', 20],
])('the count kept of the tiles is that of the cells, under %s from a soup of side %i', (rule, side) => {
  const random = new Random(side);
  const pattern = runnable(randomSoup({ width: side, height: side, rule }, random));
  const engine = new PooledEngine(requireEngine(pattern.rule, 'steady'), pattern, 2 ** 28);
  for (let call = 0; call < 100; call++) {
    expect(engine.population).toBe(Number(engine.cells().population));
    engine.advance(BigInt(random.randint(1, call % 4 ? 2 : 30)), Number.POSITIVE_INFINITY);
  }
});
