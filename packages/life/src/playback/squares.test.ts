import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells } from '../cells/cells';
import { fillSquares } from './squares';

test('a square holds the state of its cell, or a shade near the share of its block that is alive', () => {
  const offset = fc.integer({ min: -50, max: 50 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), offset, offset, fc.nat(), (block, x, y, seed) => {
      const random = new Random(seed);
      const states = Array.from({ length: 3600 }, () => Math.floor(4 * random.random()));
      const cells = Cells.from(states.map((state, index) => [index % 60, Math.floor(index / 60), state]));
      const area = { x: BigInt(x), y: BigInt(y), width: BigInt(20 * block), height: BigInt(15 * block) };
      const squares = new Uint8Array(300).fill(9);
      fillSquares(cells, area, block, squares);
      const isNear = (share, index) =>
        share === 0 ? squares[index] === 0 : Math.abs(squares[index] / 255 / share - 1) < 0.15;
      if (block === 1) expect(squares).toEqual(cells.window(area));
      else expect(cells.density(area, block).every(isNear)).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
