import { finish } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPattern } from '../built-in/built-in';
import { parsePattern } from '../formats/parse';
import { Simulation } from '../simulation/simulation';
import { Camera } from './camera';
import { findingCourse } from './course';

const SIZE = { width: 90, height: 60 };
const glider = builtInPattern('glider');

test('a fitted pattern is in the middle, at a whole number of pixels to a cell', () => {
  const camera = new Camera(SIZE);
  camera.fit(glider);
  expect([camera.cellSize, camera.pointOf({ x: 0n, y: 0n })]).toEqual([19, { x: 16.5, y: 1.5 }]);
  camera.fit(glider, 4);
  expect(camera.cellSize).toBe(4);
});

test('what is under a zoom stays there, also very far out', () => {
  const camera = new Camera(SIZE);
  camera.centreOn({ x: 10n ** 40n, y: 0n, width: 1n, height: 1n });
  const point = { x: 7.2, y: 50.7 };
  const place = camera.placeAt(point);
  for (const factor of [3.7, 0.01, 400]) camera.zoom(factor, point);
  expect(camera.placeAt(point)).toEqual(place);
});

test('the squares cover the screen, and each cell lies in the square at its point', () => {
  const zoom = fc.double({ min: -12, max: 3, noNaN: true });
  const pan = fc.double({ min: -10, max: 10, noNaN: true });
  fc.assert(
    fc.property(zoom, pan, pan, (doublings, dx, dy) => {
      const camera = new Camera(SIZE);
      camera.zoom(2 ** doublings);
      camera.pan(dx, dy);
      const { squares, columns, rows, corner, side } = camera.look(parsePattern('o!'));
      expect(Math.max(corner.x, corner.y)).toBeLessThanOrEqual(1e-9);
      expect(corner.x + columns * side).toBeGreaterThanOrEqual(SIZE.width - 1e-9);
      expect(corner.y + rows * side).toBeGreaterThanOrEqual(SIZE.height - 1e-9);
      const { x, y } = camera.pointOf({ x: 0n, y: 0n });
      expect(squares[Math.round((y - corner.y) / side) * columns + Math.round((x - corner.x) / side)]).toBeGreaterThan(
        0,
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a look can be cut down to some cells, even ones that are off the screen', () => {
  const camera = new Camera(SIZE);
  expect([...camera.look(glider, glider.cells.bounds).squares].join('')).toBe('010001111');
  camera.pan(500, 0);
  expect([...camera.look(glider, glider.cells.bounds).squares].join('')).toBe('000');
});

test('a camera that travels with a ship sees it in the same place after any number of periods', () => {
  const camera = new Camera(SIZE);
  camera.fit(glider, 5);
  const before = camera.pointOf(glider.cells.bounds);
  camera.follow(finish(findingCourse(glider)));
  for (const generation of [0n, 1n, 10n ** 20n + 7n, 10n ** 20n + 4n]) camera.look({ ...glider, generation });
  const { bounds } = new Simulation(glider).advance(10n ** 20n + 4n).pattern.cells;
  expect(camera.pointOf(bounds)).toEqual(before);
  expect(camera.shows(bounds)).toBe(true);
  expect(camera.shows(glider.cells.bounds)).toBe(false);
});

test('a camera that doubles fits and zooms by powers of two, and still sees a pattern from afar', () => {
  const camera = new Camera({ width: 160, height: 50 }, { largestCell: 4, doubles: true });
  const pulsar = builtInPattern('pulsar');
  camera.fit(pulsar);
  expect([camera.cellSize, camera.look(pulsar).squares.filter(Boolean).length]).toEqual([2, 48]);
  camera.zoom(8);
  expect(camera.cellSize).toBe(4);
  camera.zoom(2 ** -200);
  expect([camera.cellSize, camera.look(pulsar).squares.filter(Boolean).length]).toEqual([2 ** -198, 1]);
  expect(() => new Camera(SIZE, { largestCell: 0 })).toThrow(expect.objectContaining({ option: 'largestCell' }));
});

test.each([
  ['lwss', {}, 9],
  ['glider', { grid: { width: 128, height: 64 }, wrap: true }, 5],
  ['r-pentomino', {}, 5],
  ['space-rake', {}, 60],
])('a camera follows the ship of %s', (name, options, leastCells) => {
  const camera = new Camera({ width: 40, height: 40 });
  const pattern = builtInPattern(name, options);
  camera.follow(finish(findingCourse(pattern, camera.area)));
  for (const generation of [1e9 + 100, 5000]) {
    const { squares } = camera.look(new Simulation(pattern).advance(generation).pattern);
    expect(squares.filter(Boolean).length).toBeGreaterThanOrEqual(leastCells);
  }
});

test('a ship is picked out of a stream only near an area, and an oscillator has none', () => {
  const area = { x: 94, y: 80, width: 40, height: 40 };
  const { pattern } = new Simulation(builtInPattern('gosper-glider-gun')).advance(900);
  expect(finish(findingCourse(pattern, area))).toMatchObject({ dx: 1, dy: 1, period: 4 });
  expect(finish(findingCourse(pattern))).toBeUndefined();
  expect(finish(findingCourse(builtInPattern('pulsar'), area))).toBeUndefined();
});

test('a camera keeps all the cells in view until it is panned', () => {
  const camera = new Camera(SIZE);
  camera.follow('all');
  const { pattern } = new Simulation(builtInPattern('r-pentomino')).advance(2000);
  camera.look(pattern);
  expect(camera.shows(pattern.cells.bounds)).toBe(true);
  camera.pan(1, 0);
  expect(camera.isFollowing).toBe(false);
});
