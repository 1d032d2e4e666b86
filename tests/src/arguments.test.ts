// The small libraries, called as a program without a type checker might call them.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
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
  fps: 5,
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
  encodePng: [render.encodePng, frame, style],
};
const WRONG = [undefined, null, true, -1.5, 1e300, Number.NaN, 3n, 'word', Symbol(), [], [7], {}, () => 0];

/** The value replaced by each wrong one, and then each of its parts in turn, to any depth. */
function spoilt(value) {
  if (Array.isArray(value)) return [...WRONG, ...spoilt(value[0]).map((wrong) => value.with(0, wrong))];
  const fields = value.constructor === Object ? Object.keys(value) : [];
  return [...WRONG, ...fields.flatMap((field) => spoilt(value[field]).map((wrong) => ({ ...value, [field]: wrong })))];
}

test.each(Object.entries(CALLS))('%s takes a wrong argument or refuses it with a code', (_, [call, ...right]) => {
  call(...right);
  const outcomes = right.flatMap((value, index) =>
    spoilt(value).map((wrong) => {
      try {
        call(...right.with(index, wrong));
        return 'taken';
      } catch (error) {
        return typeof error.code === 'string' ? 'refused' : `argument ${index}: ${error.message}`;
      }
    }),
  );
  expect(new Set(outcomes.filter((outcome) => outcome !== 'taken'))).toEqual(new Set(['refused']));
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
