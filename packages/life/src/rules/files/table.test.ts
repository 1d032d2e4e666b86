import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRuleFile } from './rule-file';
import { arrangementsOf, NEIGHBOURHOODS } from './symmetries';

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((first, index) => permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Every way to give the variables a value, the first changing fastest. */
function assignments(names, variables) {
  if (names.length === 0) return [{}];
  return assignments(names.slice(1), variables).flatMap((rest) =>
    variables[names[0]].map((value) => ({ ...rest, [names[0]]: value })),
  );
}

/** The table as its definition reads: lines in order, then assignments, then arrangements. */
function plainNext(lines, variables, arrangements, [centre, ...ring]) {
  for (const line of lines) {
    const bound = Object.keys(variables).filter((name) => line.indexOf(name) !== line.lastIndexOf(name));
    for (const values of assignments(bound.sort(), variables)) {
      const sets = line.map((entry) => (entry in values ? [values[entry]] : (variables[entry] ?? [entry])));
      const fits = (arrangement) => ring.every((state, at) => sets[1 + arrangement[at]].includes(state));
      if (sets[0].includes(centre) && arrangements.some(fits)) return sets.at(-1)[0];
    }
  }
  return centre;
}

const KINDS = Object.entries(NEIGHBOURHOODS).flatMap(([name, { symmetries }]) =>
  ['none', ...symmetries, ...(name === 'Moore' ? [] : ['permute'])].map((symmetry) => [name, symmetry]),
);

test.each(KINDS)('a %s table with %s does as its definition reads', (neighbourhood, symmetry) => {
  const { ring } = NEIGHBOURHOODS[neighbourhood];
  const arrangements = symmetry === 'permute' ? permutations([...ring.keys()]) : arrangementsOf(symmetry, ring.length);
  let changes = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const random = new Random(seed);
    const variables = {};
    for (const name of 'aBcdefghijk') {
      const states = [0, 1, 2];
      random.shuffle(states);
      variables[name] = states.slice(0, random.choice([2, 3, 3]));
    }
    const lines = Array.from({ length: 6 }, () => {
      const inputs = Array.from({ length: ring.length + 1 }, () => random.choice([...Object.keys(variables), 0, 1, 2]));
      return [...inputs, random.choice([random.randint(0, 2), random.choice(inputs)])];
    });
    lines.unshift(Array(ring.length + 2).fill(0));
    const declarations = Object.entries(variables).map(([name, values]) => `var ${name}={${values}}`);
    const text = [
      '@TABLE',
      'n_states:3',
      `neighborhood:${neighbourhood}`,
      `symmetries:${symmetry}`,
      ...declarations,
      ...lines,
    ];
    const { next } = readRuleFile('T', { text: text.join('\n') }).transition;
    for (let trial = 0; trial < 20; trial++) {
      const cells = new Uint8Array(9).map(() => random.randint(0, 2));
      const expected = plainNext(
        lines,
        variables,
        arrangements,
        [4, ...ring].map((place) => cells[place]),
      );
      expect(next(cells), text.join('\n')).toBe(expected);
      if (expected !== cells[4]) changes++;
    }
  });
  fc.assert(property, { seed: 13, numRuns: 15 });
  expect(changes).toBeGreaterThan(5);
});

test('bound variables of many states are never written out', () => {
  const all = [...Array(256).keys()];
  const declarations = [...'abcde'].map((name) => `var ${name}={${all}}`).join('\n');
  const text = `@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n${declarations}\ne,a,a,b,b,c,c,d,d,d`;
  const { next } = readRuleFile('T', { text }).transition;
  expect([
    next(Uint8Array.of(9, 200, 7, 255, 1, 7, 255, 200, 9)),
    next(Uint8Array.of(9, 200, 7, 255, 1, 7, 255, 200, 8)),
  ]).toEqual([7, 1]);
});
