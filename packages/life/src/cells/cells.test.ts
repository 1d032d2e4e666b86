import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells } from './cells';

const place = fc.integer({ min: -100, max: 100 });
const lists = fc.uniqueArray(fc.tuple(place, place, fc.integer({ min: 1, max: 255 })), {
  selector: ([x, y]) => `${x},${y}`,
  minLength: 1,
  size: 'medium',
});

test('population, bounds, order and windows agree with a plain list', () => {
  const side = fc.integer({ min: 1, max: 90 });
  const property = fc.property(lists, fc.record({ x: place, y: place, width: side, height: side }), (list, area) => {
    const cells = Cells.from(list);
    const [xs, ys] = [list.map(([x]) => x), list.map(([, y]) => y)];
    const { x, y, width, height } = cells.bounds;
    expect(cells.population).toBe(BigInt(list.length));
    expect([x, y, x + width - 1n, y + height - 1n].map(Number)).toEqual([
      Math.min(...xs),
      Math.min(...ys),
      Math.max(...xs),
      Math.max(...ys),
    ]);
    expect([...cells].join(' ')).toBe(list.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]).join(' '));

    const window = Buffer.alloc(area.width * area.height);
    for (const [column, row, state] of list) {
      if (column >= area.x && column < area.x + area.width)
        window[(row - area.y) * area.width + column - area.x] = state;
    }
    expect(window.equals(cells.window(area))).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test('no cells have no bounds', () => {
  expect([Cells.from([]).bounds, Cells.from([]).population]).toEqual([null, 0n]);
  expect(() => Cells.from([[0.5, 0]])).toThrow('whole');
});

test('density is exact close up, and loses no cell from afar', () => {
  const property = fc.property(lists, fc.integer({ min: 1, max: 150 }), (list, scale) => {
    const columns = Math.ceil(400 / scale);
    const counts = [...Cells.from(list).density({ x: -200, y: -200, width: 400, height: 400 }, scale)].map(
      (share) => share * scale ** 2,
    );
    const exact = Array(columns ** 2).fill(0);
    for (const [x, y] of list) exact[Math.floor((y + 200) / scale) * columns + Math.floor((x + 200) / scale)]++;
    expect(counts.reduce((sum, count) => sum + count)).toBeCloseTo(list.length, 3);
    if (scale < 64) expect(counts.map(Math.round).join()).toBe(exact.join());
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});
