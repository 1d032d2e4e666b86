import { expect, test } from 'vitest';
import { builtInPattern, patternFromCells, Random, randomSoup, Simulation } from '../index';
import { directionOf } from '../pattern/direction';
import { emerge, patternFromText } from '../sources';
import { listCells, plainAdvance } from '../testing/plain';

const POND = [
  [1, 0],
  [2, 0],
  [0, 1],
  [3, 1],
  [0, 2],
  [3, 2],
  [1, 3],
  [2, 3],
];

function shapeOf(cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => `${x - left},${y - top}`).sort();
}

const pondsOf = (design) =>
  shapeOf(listCells(design).flatMap(([x, y]) => POND.map(([dx, dy]) => [7 * x + dx, 7 * y + dy])));

test('the last pond of a letter is finished, by the plain rule, just when its film stops', () => {
  const design = patternFromText('t');
  const swarm = emerge(design);
  expect(swarm.cells.population).toBe(10n * design.cells.population);
  const nearlyDone = patternFromCells(
    plainAdvance(new Simulation(swarm).advance(directionOf(swarm).stop - 13n).pattern, 12),
  );
  expect(shapeOf(listCells(nearlyDone))).not.toEqual(pondsOf(design));
  expect(shapeOf(plainAdvance(nearlyDone, 1))).toEqual(pondsOf(design));
});

test('designs of any shape and density are built, by gliders that start outside them', () => {
  const random = new Random(28);
  const sizes = [
    [1, 1, 1],
    [1, 40, 1],
    [40, 2, 1],
    [15, 15, 1],
    [300, 200, 0.002],
    ...Array.from({ length: 15 }, () => [
      3 + (random.uint32() % 22),
      3 + (random.uint32() % 22),
      0.2 + 0.7 * random.random(),
    ]),
  ];
  for (const [width, height, density] of sizes) {
    const design = randomSoup({ width, height, density }, random);
    const swarm = emerge(design);
    const built = new Simulation(swarm).advance(directionOf(swarm).stop).pattern;
    expect(shapeOf(listCells(built))).toEqual(pondsOf(design));
    expect(swarm.cells.window(built.cells.bounds).includes(1)).toBe(false);
  }
});

test('what cannot emerge is refused by its cause', () => {
  expect(() => emerge(builtInPattern('glider', { rule: 'HighLife' }))).toThrow('not B36/S23');
  expect(() => emerge(builtInPattern('glider', { grid: { width: 9, height: 9 } }))).toThrow('infinite plane');
  expect(() => emerge(patternFromCells([]))).toThrow('no live cells');
  expect(() => emerge(randomSoup({ width: 101, height: 100, density: 1 }))).toThrow('limit of 10,000');
  expect(() =>
    emerge(
      patternFromCells([
        [0, 0],
        [1e9, 0],
      ]),
    ),
  ).toThrow('a side');
});
