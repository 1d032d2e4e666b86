import { expect, test } from 'vitest';
import {
  builtInPattern,
  classify,
  formatPattern,
  parsePattern,
  patternFromData,
  patternToData,
  Simulation,
} from '../index';

const far = new Simulation(builtInPattern('gosper-glider-gun')).advance(10n ** 30n).pattern;
const asMacrocell = (pattern) => formatPattern(pattern, { format: 'macrocell' });

test.each([
  ['a far generation', far],
  ['states and a grid', parsePattern('#N Wars\n#C kept\nx = 3, y = 1, rule = 345/2/4:K9*,8\nABC!')],
  ['no cells', parsePattern('x = 0, y = 0\n!')],
])('plain data keeps %s', (_, pattern) => {
  expect(asMacrocell(patternFromData(structuredClone(patternToData(pattern))))).toBe(asMacrocell(pattern));
});

test('a cloned pattern runs as the pattern does', () => {
  const clone = structuredClone(builtInPattern('glider'));
  expect(new Simulation(clone).advance(4).pattern.cells.population).toBe(5n);
  expect(classify(clone).name).toBe('glider');
  expect(formatPattern(clone)).toContain('bo$2bo$3o!');
});

test('data that is damaged or of another version is refused', () => {
  const data = patternToData(far);
  expect(() => patternFromData({ ...data, version: 2 })).toThrow('version 1, not 2');
  const { tree } = data.cells;
  const selfContaining = tree.branches.with(4 * tree.root, tree.root);
  for (const damage of [{ root: 1e6 }, { leaves: tree.leaves.slice(0, 32) }, { branches: selfContaining }, { x: 0 }]) {
    expect(() => patternFromData({ ...data, cells: { tree: { ...tree, ...damage } } })).toThrow('must be a Cells');
  }
});
