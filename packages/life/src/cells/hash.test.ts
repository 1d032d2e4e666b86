import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells } from './cells';
import { hashCells } from './hash';

const place = fc.integer({ min: -200, max: 200 });
const lists = fc.uniqueArray(fc.tuple(place, place, fc.integer({ min: 1, max: 255 })), {
  minLength: 1,
  maxLength: 60,
  selector: ([x, y]) => `${x},${y}`,
});

test('a hash depends on the cells and their places, and not on how the tree cuts them', () => {
  const property = fc.property(lists, place, place, fc.bigInt(), (list, dx, dy, far) => {
    const cells = Cells.from(list);
    const recut = Cells.from(list.map(([x, y, state]) => [x + dx, y + dy, state]));
    const hash = hashCells(cells);
    expect(hashCells(recut.translate(-dx, -dy))).toBe(hash);
    expect(hashCells(recut.translate(far, 0), { x: far + BigInt(dx), y: BigInt(dy) })).toBe(hash);
    const [[x, y, state], ...rest] = list;
    for (const changed of [rest, [[x, y, (state % 255) + 1], ...rest], [[x + 1024, y, state], ...rest]]) {
      expect(hashCells(Cells.from(changed))).not.toBe(hash);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
