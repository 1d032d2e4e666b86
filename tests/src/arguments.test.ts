// The small libraries, called as a program without a type checker might call them.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { refusalsOf } from '@lab/core/testing';
import { expect, test } from 'vitest';
import { ROOT } from '../workspace';

const built = (name) => import(pathToFileURL(join(ROOT, 'packages', name, 'dist/index.js')).href);
const [basics, render] = await Promise.all([built('basics'), built('render')]);

const frame = { width: 1, height: 1, cells: Uint8Array.of(0), offsetX: 0, offsetY: 0, caption: 'A', milliseconds: 9 };
const style = {
  palette: ['red'],
  cellSize: 12,
  gridColor: 'red',
  letters: ['A'],
  size: { width: 9, height: 9 },
  captionHeight: 9,
  fps: 5,
  plays: 2,
};

/** Each call with arguments that are right. */
const CALLS = {
  sameElements: [basics.sameElements, [[1, 1]]],
  flattenList: [basics.flattenList, [[1]]],
  endsSame: [basics.endsSame, [1]],
  average: [basics.average, [1]],
  cumulativeSums: [basics.cumulativeSums, [1]],
  getMostValuableKey: [basics.getMostValuableKey, { a: 1, b: 2 }],
  addDicts: [basics.addDicts, { a: 1 }, { a: 2 }],
  reverseDict: [basics.reverseDict, { a: 1 }],
  zzs: [basics.zzs, 2],
  matchLength: [basics.matchLength, 'ab', 'ac'],
  wordFinder: [basics.wordFinder, ['a b'], ['a']],
  splitAny: [basics.splitAny, 'a,b', ','],
  encodeGif: [render.encodeGif, [frame], style],
  streamGif: [(...given) => [...render.streamGif(...given)], [frame], style],
  GifEncoder: [(given, first) => new render.GifEncoder(given).add(first), style, frame],
  encodeApng: [render.encodeApng, [frame], style],
  ApngEncoder: [(given, count, first) => new render.ApngEncoder(given, count).add(first), style, 1, frame],
  encodePng: [render.encodePng, frame, style],
  encodeSvg: [render.encodeSvg, frame, style],
};

test.each(Object.entries(CALLS))('%s takes a wrong argument or refuses it with a code', async (_, [call, ...right]) => {
  const { coded, uncoded } = await refusalsOf(call, right, { moreWrongs: [1e300, Symbol('s')] });
  expect(uncoded).toEqual([]);
  expect(coded).toBeGreaterThan(0);
});

test('every function of both libraries is among the calls', () => {
  const functions = Object.keys({ ...basics, ...render }).filter((name) => !name.endsWith('Error'));
  expect(functions.sort()).toEqual(Object.keys(CALLS).sort());
});

test.each([
  ['numbers[1] must be a number, not "2"', () => basics.average([1, '2'])],
  ['each value of b must be a number, not "2"', () => basics.addDicts({ a: 1 }, { a: '2' })],
  [
    'frame.cells[0] must be an index into the palette, not -1',
    () => render.encodePng({ ...frame, cells: [-1] }, style),
  ],
  ['frame.milliseconds must be a number, not NaN', () => render.encodeGif([{ ...frame, milliseconds: NaN }], style)],
])('what would give a wrong result in silence is refused: %s', (message, call) => {
  expect(call).toThrow(message);
});
