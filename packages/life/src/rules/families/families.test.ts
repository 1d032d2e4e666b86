import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { animate, builtInPattern, classify, generationBoxes, LabError, parsePattern, Simulation } from '../../index';
import { listCells } from '../../testing/plain';
import cases from './fixtures/as-bgolly-runs.json';

/** Names a set of cells, wherever it lies, as the fixture does. */
function digest(pattern) {
  const { x, y } = pattern.cells.bounds;
  const cells = listCells({ cells: pattern.cells.translate(-x, -y) }).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const text = `[${cells.map((cell) => `(${cell.join(', ')})`).join(', ')}]`;
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

const open = ({ pattern, files }) => parsePattern(pattern, { findRuleFile: (name) => files?.[name] });

test.each(cases.filter(({ refused }) => !refused))('$name runs as in bgolly', (example) => {
  const { pattern } = new Simulation(open(example)).advance(example.generations);
  expect([Number(pattern.cells.population), digest(pattern)]).toEqual([example.population, example.digest]);
});

test.each(cases.filter(({ refused }) => refused))('$name is refused', (example) => {
  expect(() => open(example)).toThrow(LabError);
});

test("Langton's ant ends on a highway of period 104", () => {
  const simulation = new Simulation(builtInPattern('langtons-ant')).advance(11_000);
  const ant = () => listCells(simulation.pattern).find(([, , state]) => state > 1);
  const [x, y, state] = ant();
  simulation.advance(104);
  expect(ant().map((value, index) => Math.abs(value - [x, y, state][index]))).toEqual([2, 2, 0]);
});

test("Langton's loop has doubled after 151 generations", () => {
  const loop = builtInPattern('langtons-loops');
  const { cells } = new Simulation(loop).advance(151).pattern;
  expect(cells.window({ x: 11, y: 0, width: 15, height: 10 })).toEqual(
    loop.cells.window({ x: 0, y: 0, width: 15, height: 10 }),
  );
});

const MARKED_GLIDER = 'x = 9, y = 3, rule = LifeHistory\n.A6.D$2.C$2AE!';

test('LifeHistory keeps its marks, and is identified and drawn by its live cells', () => {
  const pattern = parsePattern(MARKED_GLIDER);
  expect([...generationBoxes(new Simulation(pattern).advance(4).pattern)][0].split('\n').slice(2, 6)).toEqual([
    '|  .      . |',
    '| ..*       |',
    '| ...*      |',
    '|  ***      |',
  ]);
  expect(classify(pattern)).toMatchObject({ name: 'glider', speed: 'c/4' });
  expect(animate(pattern).mostFrames).toBe(4);
});

test('the rule Life reads only the live cells of LifeHistory, unless a wall would change what they do', () => {
  expect(parsePattern(MARKED_GLIDER, { rule: 'Life' }).cells.population).toBe(5n);
  const walled = 'x = 2, y = 3, rule = LifeHistory\n2A$2A$F!';
  expect(() => parsePattern(walled, { rule: 'Life' })).toThrow('state 6');
  expect(classify(parsePattern(walled)).kind).not.toBe('still life');
});

test('a picture has the colours of its rule, unless a theme is chosen', () => {
  const wires = builtInPattern('wireworld');
  expect(animate(wires).style.palette).toEqual(['#14161c', '#4db8ff', '#f4f6fa', '#e0892b']);
  expect(animate(wires, { theme: 'light' }).style.palette[0]).toBe('#fcfcfa');
});

test('among triangles, a pattern that comes back upside down is no spaceship', () => {
  // A cell is born below a live one if it points one way, and above a live one if it points the other.
  const rule = 'R1,C2,S,B1,NW010000000L';
  expect(classify(parsePattern('o!', { rule })).kind).not.toBe('spaceship');
  expect(classify(parsePattern('#CXRLE Pos=1,0\nx = 1, y = 1\no!', { rule }), { generations: 100 }).kind).not.toBe(
    'spaceship',
  );
});
