import { expect, test } from 'vitest';
import { builtInPattern, formatPattern, Simulation, Timeline, Viewport } from '../index';

test('a timeline goes forward and back to the same cells as a plain run', () => {
  const acorn = builtInPattern('acorn');
  const timeline = new Timeline(acorn);
  const moveBy = (generations) => {
    timeline.move(generations);
    while (timeline.isBusy) timeline.work();
    return formatPattern(timeline.pattern);
  };
  for (let step = 0; step < 200; step++) moveBy(1n);
  expect(moveBy(-70n)).toBe(formatPattern(new Simulation(acorn).advance(130).pattern));
  expect(moveBy(-1000n)).toBe(formatPattern(acorn));
});

test('a viewport fits a pattern as large as it can, and still sees it from afar', () => {
  const viewport = new Viewport({ width: 160, height: 80 });
  const pulsar = builtInPattern('pulsar');
  viewport.fit(pulsar);
  expect([viewport.zoom, viewport.area]).toEqual([-2, { x: -14n, y: -4n, width: 40n, height: 20n }]);
  expect(viewport.look(pulsar).squares.filter(Boolean).length).toBe(48);

  viewport.zoomIn(-6);
  const { columns, squares } = viewport.look(pulsar);
  expect([columns, 16 * 16 * squares.reduce((sum, share) => sum + share)]).toEqual([160, 48]);
  viewport.pan(10_000n, 0n);
  expect(viewport.look(pulsar).squares.some(Boolean)).toBe(false);
});

test('a viewport tells the grid from what lies beyond it', () => {
  const viewport = new Viewport({ width: 6, height: 6 }, 0);
  const board = builtInPattern('block', { grid: { width: 4, height: 4 } });
  viewport.fit(board);
  const sight = viewport.look(board);
  expect([0, 1, 4, 5].map((column) => sight.isOnGrid(column, 3))).toEqual([false, true, true, false]);
});
