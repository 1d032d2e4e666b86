import { expect, test } from 'vitest';
import { animate, builtInPattern, formatPattern, parsePattern } from '../../index';
import { directed, directionOf } from '../../pattern/direction';

const population = ({ cells }) => cells.filter(Boolean).length;
/** Two gliders that meet far below, and leave a block. */
const pair = parsePattern('bo$2bo$3o$102bo$101bo$101b3o!');

test('a direction survives a file, and replaces the one before', () => {
  const direction = { hold: 1.5, stop: 380n, framed: 'end' };
  const { comments } = parsePattern(formatPattern(directed(directed(pair, { hold: 9 }), direction)));
  expect([comments, directionOf({ comments })]).toEqual([
    ['Film v1: hold 1.5, stop 380, framed on the end'],
    direction,
  ]);
});

test('a film that is framed on its end opens just before the entrance, and rests', () => {
  const animation = animate(directed(pair, { stop: 260n, framed: 'end' }));
  const shown = [...animation.frames()];
  expect([population(shown[0]), population(shown[2]) > 0]).toEqual([0, true]);
  expect([shown.at(-1).milliseconds, population(shown.at(-1)), animation.notices()]).toEqual([3000, 4, []]);
});

test('only a film that dissolves from generation 0 is held, unless the options say otherwise', () => {
  const held = (name, options) =>
    [...animate(directed(builtInPattern(name), { hold: 2 }), options).frames()][0].milliseconds;
  expect([{}, { hold: 0 }, { hold: 0.5 }, { from: 3 }].map((options) => held('diehard', options))).toEqual([
    2000,
    undefined,
    500,
    undefined,
  ]);
  expect([held('glider'), held('glider', { hold: 1 })]).toEqual([undefined, 1000]);
});

test.each([{ trail: true }, { trail: true, step: 8 }, { trail: true, age: true }])(
  'it rests on one colour with %j',
  (options) => {
    const { cells } = [...animate(directed(pair, { stop: 220n, framed: 'end' }), options).frames()].at(-1);
    expect(new Set(cells).size).toBe(2);
  },
);

test('a film that is framed on its start stays there, generation by generation', () => {
  const animation = animate(directed(builtInPattern('acorn'), { hold: 2, stop: 100n, framed: 'start' }));
  const shown = [...animation.frames()];
  expect([shown.length, shown[0].milliseconds, population(shown[0]), animation.notices()]).toEqual([101, 2000, 7, []]);
});
