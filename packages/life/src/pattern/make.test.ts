import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import {
  builtInPattern,
  classify,
  formatPattern,
  getNextGenUniverse,
  parsePattern,
  patternFromCells,
  patternFromMatrix,
  patternToMatrix,
  Simulation,
  samePattern,
} from '../index';

const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];

test('a matrix lies on the infinite plane, with its first cell at (0, 0)', () => {
  const pattern = patternFromMatrix(GLIDER);
  expect(samePattern(pattern, builtInPattern('glider'))).toBe(true);
  expect(classify(pattern).name).toBe('glider');
  expect(patternToMatrix(new Simulation(pattern).advance(400).pattern)).toEqual(GLIDER);
  for (const rows of [GLIDER.map((row) => row.map(Boolean)), GLIDER.map((row) => Uint8Array.from(row))]) {
    expect(patternToMatrix(patternFromMatrix(rows))).toEqual(GLIDER);
  }
});

test('a matrix on a grid of its own size steps as the classic universe does', () => {
  const random = new Random(1);
  for (let trial = 0; trial < 40; trial++) {
    const grid = { width: random.randint(1, 40), height: random.randint(1, 40) };
    const row = () => Array.from({ length: grid.width }, () => Number(random.random() < 0.3));
    const universe = Array.from({ length: grid.height }, row);
    const pattern = patternFromMatrix(universe, trial % 2 ? { grid } : { rule: `Life:P${grid.width},${grid.height}` });
    expect(patternToMatrix(new Simulation(pattern).advance().pattern)).toEqual(getNextGenUniverse(universe));
    const torus = patternFromMatrix(universe, { wrap: true });
    expect([torus.rule, patternToMatrix(torus)]).toEqual([`B3/S23:T${grid.width},${grid.height}`, universe]);
  }
});

test('cells keep their places, their states and what is said of them', () => {
  const cells = [
    [-5, 7, 2],
    [10n ** 12n, 7n],
  ];
  const remarks = { name: 'Pair', author: 'Ada', comments: ['far apart'] };
  const pattern = parsePattern(
    formatPattern(patternFromCells(cells, { rule: 'WireWorld', generation: 3, ...remarks })),
  );
  expect(pattern).toMatchObject({ rule: 'WireWorld', generation: 3n, ...remarks });
  expect([...pattern.cells].join(' ')).toBe('-5,7,2 1000000000000,7,1');
  expect(patternToMatrix(pattern, { x: -6, y: 7, width: 2, height: 1 })).toEqual([[0, 2]]);
});

test("a pattern's own cells take another rule without being listed", () => {
  const { cells } = new Simulation(builtInPattern('gosper-glider-gun')).advance(3e20).pattern;
  expect(patternFromCells(cells, { rule: 'HighLife' }).cells.population).toBe(cells.population);
});

test.each([
  [() => patternFromMatrix([[1, 0], [1]]), 'row 1 of the matrix has a length of 1, and row 0 of 2'],
  [() => patternFromMatrix([[1, '1']]), 'row 0, column 1 must be a state from 0 to 255, not "1"'],
  [() => patternFromMatrix(['010']), 'row 0 of the matrix must be an array of states'],
  [() => patternFromMatrix([]), 'at least one cell'],
  [() => patternFromMatrix([[2]]), 'the rule B3/S23 has no state 2'],
  [() => patternFromCells([[0, 1, 0, 1]]), 'each cell must be [x, y] or [x, y, state]'],
  [() => patternFromCells([[null, 0]]), 'a whole x and y'],
  [() => patternFromCells([1, 2].map((state) => [4, 5, state])), 'the cell (4, 5) is given two states, 1 and 2'],
  [() => patternToMatrix(builtInPattern('glider', { rule: 'Life:T9000,9000' })), 'limit of 2^26 cells'],
])('what is no pattern is refused by its fault (%#)', (make, complaint) => {
  expect(make).toThrow(complaint);
});
