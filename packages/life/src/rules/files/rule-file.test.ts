import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatPattern,
  LabError,
  parsePattern,
  parseRule,
  patternFromData,
  patternToData,
  Simulation,
  stateStyles,
} from '../../index';
import { listCells } from '../../testing/plain';

/** Under both of these, every cell moves one to the east. */
const TABLE = `@RULE Drift
Cells drift east.
@TABLE
n_states:3 # and a comment
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={a}
var c = { a }
a,b,c,b
@COLORS
0 1 2 3 nearly black
255 0 0  0 0 255
@NAMES
2 the #2
@ICONS
XPM
`;
const TREE = `@TREE
num_states=2
num_neighbors=4
num_nodes=8
1 0 0
1 1 1
2 0 0
2 1 1
3 2 2
3 3 3
4 4 5
5 6 6
`;

const withFile = (text) => ({ findRuleFile: (name) => (name === 'Drift.rule' ? text : undefined) });
const drifting = (text, cells = 'A.A') => parsePattern(`x = 3, y = 1, rule = Drift\n${cells}!`, withFile(text));

test.each([TABLE, TREE, Buffer.from(`\ufeff${TABLE.replaceAll('\n', '\r\n')}`, 'utf16le')])(
  'a rule file runs: %#',
  (text) => {
    expect(listCells(new Simulation(drifting(text)).advance(10n ** 12n).pattern)).toEqual([
      [1e12, 0, 1],
      [1e12 + 2, 0, 1],
    ]);
  },
);

test('colours and names come from the file', () => {
  expect(stateStyles(drifting(TABLE))).toEqual([
    { color: '#010203' },
    { color: '#ff0000' },
    { color: '#0000ff', name: 'the #2' },
  ]);
  expect(stateStyles(parsePattern('3o!'))).toBeUndefined();
});

test.each([TABLE, TREE])('a pattern takes its rule along, into RLE and to a worker: %#', (text) => {
  const saved = formatPattern(drifting(text));
  expect(formatPattern(parsePattern(saved))).toBe(saved);
  expect(formatPattern(patternFromData(structuredClone(patternToData(drifting(text)))))).toBe(saved);
  expect(formatPattern({ ...drifting(text), rule: 'HighLife' })).toMatch(/B36\/S23\nobo!\n$/);
});

test('Macrocell says that it leaves the rule file behind, and keeps states apart even if there are two', () => {
  const notices = [];
  const text = formatPattern(drifting(TREE), { format: 'macrocell', onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual(['Macrocell does not keep the rule file Drift.rule']);
  expect(text).toMatch(/^1 \d \d \d \d$/m);
});

test('an embedded rule beats a file, a file beats a nickname, and notation beats a file', () => {
  expect(parsePattern(`x = 1, y = 1, rule = Drift\nB!\n${TABLE}`, withFile(TREE)).cells.population).toBe(1n);
  expect(parseRule('Maze', { findRuleFile: () => TABLE }).states).toBe(3);
  expect(['Life', 'B2/S', 'LifeHistory'].map((rule) => parseRule(rule, { findRuleFile: () => TABLE }).states)).toEqual([
    2, 2, 7,
  ]);
  expect(() => parsePattern(`x = 1, y = 1, rule = Other\nA!\n${TABLE}`)).toThrow(
    'line 3: the header names the rule "Other"',
  );
  expect(() => parseRule('a/b', { findRuleFile: (name) => (name === 'a_b.rule' ? '' : undefined) })).toThrow(
    'no @TABLE',
  );
});

test.each([
  [TABLE, 'n_states:3', 'n_states:300', 4, '2 to 256'],
  [TABLE, 'n_states:3', '', 3, 'n_states is missing'],
  [TABLE, 'oneDimensional', 'Margolus', 5, 'one of vonNeumann'],
  [TABLE, 'none', 'rotate4', 6, 'one of none, reflect, permute'],
  [TABLE, '{0,1,2}', '{0,3}', 7, 'no state "3"'],
  [TABLE, 'a,b,c,b', 'a,b,c', 10, 'has 4 entries'],
  [TABLE, 'a,b,c,b', 'a,b,d,b', 10, '"d" is neither'],
  [TABLE, 'a,b,c,b', 'a,b,0,c', 10, 'one of the inputs'],
  [TABLE, 'a,b,c,b', 'a,b,c,1', 3, 'has to stay 0'],
  [TREE, 'nodes=8', 'nodes=9', 4, 'but 8 nodes'],
  [TREE, 'neighbors=4', 'neighbors=6', 3, '4 or 8'],
  [TREE, '1 1 1', '1 1 2', 6, 'no state 2'],
  [TREE, '3 3 3', '3 3 0', 10, 'not an earlier node of level 2'],
  [TREE, '5 6 6', '4 4 4', 12, 'level 5'],
])('a mistake gets its line: %#', (text, right, wrong, line, reason) => {
  const spoilt = text.replace(right, wrong);
  expect(() => drifting(spoilt)).toThrow(new RegExp(`^Drift.rule, line ${line}: .*${reason}`));
  const embedded = `x = 1, y = 1, rule = Drift\nA!\n@RULE Drift\n${spoilt}`;
  expect(() => parsePattern(embedded)).toThrow(expect.objectContaining({ line: line + 3 }));
});

test('a table that would expand too far is refused', () => {
  const text = `@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:rotate8reflect\n${'0100000001\n'.repeat(70_000)}`;
  expect(() => drifting(text)).toThrow('limit of 1,000,000 transitions');
});

test.each([TABLE, TREE])('a damaged rule file runs, or is refused with an error of ours: %#', (text) => {
  const splinters = fc.constantFrom(
    ...'0129ab,{}=:#@ \n-',
    '',
    '256',
    '9'.repeat(30),
    'var ',
    '@TREE\n',
    'permute',
    '😀',
  );
  let accepted = 0;
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), splinters), { minLength: 1, maxLength: 3 }),
    (edits) => {
      const damaged = edits.reduce((sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut), text);
      try {
        formatPattern(new Simulation(drifting(damaged)).advance(3).pattern);
        accepted++;
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
      }
    },
  );
  fc.assert(property, { seed: 14, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(5);
  expect(accepted).toBeLessThan(1500);
});
