import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterNumbers, keyOf } from './shape';

test('places share a number just if short steps link them', () => {
  const place = fc.integer({ min: -15, max: 15 });
  const cells = fc.array(fc.tuple(place, place), { maxLength: 60, size: 'max' });
  const property = fc.property(cells, fc.integer({ min: 1, max: 5 }), (list, distance) => {
    const numbers = clusterNumbers(list.map(keyOf), distance);
    for (const start of list) {
      const linked = new Set([start]);
      for (const [x, y] of linked) {
        for (const cell of list)
          if (Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y)) <= distance) linked.add(cell);
      }
      expect(list.filter((cell) => numbers.get(keyOf(cell)) === numbers.get(keyOf(start)))).toEqual(
        list.filter((cell) => linked.has(cell)),
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});
