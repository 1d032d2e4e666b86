import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPattern, Cells, classify, listBuiltInPatterns, parsePattern, randomSoup, Simulation } from '../index';

const named = (name, options) => classify(builtInPattern(name, options));
const tally = ({ census }) => census.map(({ count, name }) => `${count} ${name}`).join(', ');

function together(...placed) {
  const cells = placed.flatMap(([name, x, y]) => [...builtInPattern(name).cells.translate(x, y)]);
  return { ...builtInPattern('block'), cells: Cells.from(cells) };
}

test('the R-pentomino', () => {
  const answer = named('r-pentomino');
  expect(answer).toMatchObject({ kind: 'settles', lifespan: 1103, population: 116 });
  expect(tally(answer)).toBe('8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship');
});

test.each(listBuiltInPatterns().filter(({ kind }) => kind !== 'infinite growth'))(
  '$name is what the list says',
  ({ name, kind, description, rule }) => {
    const answer = named(name);
    expect(answer.name).toBe(rule ? undefined : name);
    expect(answer.kind).toMatch(kind === 'methuselah' ? /settles|dies out/ : kind);
    const figure = /\d?c\/\d+/.exec(description)?.[0] ?? /\d+/.exec(description)?.[0];
    if (figure)
      expect(
        String(
          answer.speed ??
            answer.lifespan ??
            (kind === 'still life' ? builtInPattern(name).cells.population : answer.period),
        ),
      ).toBe(figure);
  },
);

test.each([
  ['block', 'xs4_33'],
  ['beehive', 'xs6_696'],
  ['eater', 'xs7_178c'],
  ['blinker', 'xp2_7'],
  ['pentadecathlon', 'xp15_4r4z4r4'],
  ['glider', 'xq4_153'],
  ['lwss', 'xq4_6frc'],
  ['pulsar', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
])('%s is %s, both ways', (name, apgcode) => {
  expect(named(name).apgcode).toBe(apgcode);
  expect(classify(parsePattern(apgcode))).toMatchObject({ name, apgcode });
});

test('apgcodes span gaps of any width', () => {
  for (const gap of [2, 3, 4, 5, 39, 40, 41, 78, 79, 100]) {
    const { apgcode } = classify(together(['block', 0, 0], ['block', gap + 2, 0]));
    const { width, height } = parsePattern(apgcode).cells.bounds;
    expect([width, height].map(Number).sort((a, b) => a - b)).toEqual([2, gap + 4]);
  }
  expect(() => parsePattern('xs5_33')).toThrow('promises 5');
  expect(() => parsePattern('yl144_1_16')).toThrow('holds no cells');
});

test('objects that only stand close are counted apart, and those that need each other together', () => {
  const ash = together(
    ['block', 0, 0],
    ['block', 3, 0],
    ['aircraft-carrier', 0, 20],
    ['pulsar', 30, 0],
    ['beacon', 30, 30],
    ['lwss', 60, 0],
  );
  expect(tally(classify(ash))).toBe('2 block, 1 aircraft-carrier, 1 beacon, 1 lwss, 1 pulsar');
});

test('a collision far ahead is never taken for the end', () => {
  const doomed = together(['glider', 0, 0], ['block', 2000, 2000]);
  expect(classify(doomed, { generations: 1000 })).toEqual({ kind: 'unknown', examined: 1000 });
  expect(classify(doomed).lifespan).toBeGreaterThan(7900);
  expect(classify(together(['gosper-glider-gun', 0, 0], ['block', 2014, 2000]), { generations: 2000 }).kind).toBe(
    'unknown',
  );
  expect(classify(together(['gosper-glider-gun', 0, 0], ['block', -50, 0]))).toMatchObject({ kind: 'gun', period: 30 });
});

test('bounded grids', () => {
  const grid = { width: 8, height: 8 };
  expect(named('glider', { grid, wrap: true })).toMatchObject({ kind: 'spaceship', dx: 1, dy: 1 });
  expect(tally(named('glider', { grid }))).toBe('1 block');
  expect(classify(parsePattern('11\n10'))).toMatchObject({ kind: 'settles', lifespan: 1, period: 1 });
});

test('what is said to have settled keeps its population for good', () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom('Life', 'HighLife', 'Life:T24,24', 'B2-a/S12', '23/3/3', 'B026/S1:T12,12'),
    (seed, rule) => {
      const soup = randomSoup({ width: 9, height: 9, rule }, new Random(seed));
      const { kind, lifespan, period, population = 0 } = classify(soup, { generations: 3000 });
      if (kind !== 'settles' && kind !== 'dies out') return;
      const later = new Simulation(soup).advance(lifespan + (period ?? 2) * 2000);
      expect(Number(later.pattern.cells.population)).toBe(population);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('a glider on a torus is a glider wherever it lies', () => {
  const simulation = new Simulation(builtInPattern('glider', { grid: { width: 8, height: 7 }, wrap: true }));
  for (let generation = 0; generation < 32; generation++) {
    expect(classify(simulation.advance().pattern)).toMatchObject({ name: 'glider', period: 4, dx: 1, dy: 1 });
  }
});

test('oscillators side by side are one oscillator', () => {
  const three = together(['pentadecathlon', 0, 0], ['figure-eight', 30, 0], ['tumbler', 60, 0]);
  expect(classify(three)).toMatchObject({ kind: 'oscillator', period: 840 });
});

test('a loop of constant population gets its least period and its very lifespan', () => {
  const property = fc.property(fc.integer({ min: 3, max: 70 }), fc.integer({ min: 0, max: 150 }), (side, stub) => {
    // An electron goes round a ring of wire, while another runs to the end of a stub and dies there.
    const ring = `.BA${side - 2}C$C${side}.C$.${side}C`;
    const pattern = parsePattern(`x = 0, y = 0, rule = WireWorld:P400,20\n${ring}3$${stub ? `BA${stub}C` : ''}!`);
    const period = 2 * side + 2;
    const expected = stub ? { kind: 'settles', lifespan: stub + 2, period } : { kind: 'oscillator', period };
    expect(classify(pattern)).toMatchObject(expected);
  });
  fc.assert(property, { seed: 3, numRuns: 40, examples: [[40, 0]] });
});
