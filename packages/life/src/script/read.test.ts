import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { builtInPattern } from '../built-in/built-in';
import { COMMANDS } from './commands';
import { Director } from './director';
import { overridden, readScript } from './read';

const SIZE = { width: 200, height: 100 };
const read = (commands) => readScript([`[[ ${commands} ]]`]);
const GLIDER = builtInPattern('glider');
const directorOf = (commands) => Director.of(read(commands), GLIDER);

function viewOf(director, generation) {
  const { cell, x, y, zoom } = director.view({ ...GLIDER, generation }, SIZE);
  return [Number(cell.x) + x, Number(cell.y) + y, zoom];
}

test('commands are read between brackets that stand alone, over any number of lines', () => {
  const script = readScript([
    'See [[Glider]] and ZOOM 3.',
    '[[ AUTOSTART',
    'Z -4 GPS 5 ]] STEP 9 [[ STOP 20 GRID OFF ]]',
  ]);
  expect(script).toMatchObject({ autostart: true, stop: 20n, grid: false, notice: undefined });
  expect(script.waypoints).toEqual([{ generation: 0n, pause: 0, zoom: 0.25, fits: false, gps: 5 }]);
});

test.each([
  ['THEME Fire', 'dark'],
  ['THEME 6 T 9 THEME 1', 'mono'],
  ['THEME book', 'light'],
  ['COLOR ALIVE Gold', 'dark'],
  ['GRID', undefined],
])('%s has the theme %s', (commands, theme) => expect(read(commands).theme).toBe(theme));

test('colours come as numbers, hex digits or names', () => {
  const { colors } = read('COLOR BACKGROUND 0 16 255 COLOUR alive #ABCDEF COLOR 2 SpringGreen COLOR GRID Red');
  expect(colors.grid).toBe('#ff0000');
  expect(Object.fromEntries(colors.states)).toEqual({ 0: '#0010ff', 1: '#abcdef', 2: '#00ff7f' });
});

test('a label keeps its text, and takes the look that was set before it', () => {
  const { labels, notice } = read(
    'LABEL 1 2 4 "<b>ZOOM ]] "x", y\\nz\x1b" LABELSIZE 30 COLOR LABEL Red LABEL 0 0 1 FIXED ""',
  );
  expect(labels).toMatchObject([
    { x: 1, y: 2, zoom: 4, size: 18, text: '<b>ZOOM ]] "x", y\nz ' },
    { size: 30, color: '#ff0000', isFixed: true },
  ]);
  expect(notice).toBeUndefined();
});

test('one note names what was passed over, and the values of those commands are not taken for commands', () => {
  const script = read('X 3 ANGLE 90 PASTEMODE X ZOOM 0 TITLE "T 5" COLOR ARROW Red POI X 50 Z 2 "there" ANGLE 1');
  expect(script.waypoints).toEqual([{ generation: 0n, pause: 0, x: 3, fits: false }]);
  expect(script.notice).toBe(
    'these commands of the script were passed over: ANGLE, PASTEMODE, ZOOM (bad value), TITLE, COLOR ARROW, POI',
  );
  expect(read('PASTET EVERY 4 PASTE 2o$2o! 3 4').notice).toMatch(/PASTET, PASTE; PASTE would change the cells/);
});

test('the camera starts on the middle, tracks exactly, and eases between waypoints', () => {
  expect(viewOf(directorOf('X 10 Z 4 TRACK 1/4 -.5'), 8n)).toEqual([13.5, -2.5, 4]);
  expect(directorOf('TRACK 1/4 0').view({ ...GLIDER, generation: 4n * 10n ** 30n }, SIZE).cell.x).toBe(10n ** 30n + 1n);
  expect(viewOf(directorOf('Z 4 T 8 LINEAR X X 16'), 2n)).toEqual([5.5, 1.5, 4]);
  const touring = directorOf('Z 2 T 10 X 20 Z 8 T 20 Y 6');
  expect([0n, 5n, 10n, 99n].map((generation) => viewOf(touring, generation))).toEqual([
    [1.5, 1.5, 2],
    [11.5, 1.5, 4],
    [21.5, 1.5, 8],
    [21.5, 7.5, 8],
  ]);
});

test('time waits in a pause, lands on each waypoint and the stop, and loops', () => {
  const director = directorOf('PAUSE 1 T 7 PAUSE 0.5 STOP 9 LOOP 15');
  let generation = 0n;
  const visited = Array.from({ length: 10 }, () => {
    generation = director.advance(generation, 5n, 0.5);
    return `${generation}${director.stopsAt(generation) ? '!' : ''}`;
  });
  expect(visited.join(' ')).toBe('0 0 5 7 7 9! 14 0 0 0');
});

test('a label shows near its zoom and in its generations, and travels with a tracking camera', () => {
  const director = directorOf('Z 4 TRACK 1 0 LABELT 0 10 0 LABEL 1 1 2 "a" LABEL 1 1 4 FIXED "b" LABEL 1 1 64 "c"');
  const seen = (generation) => director.labels(generation, director.view({ ...GLIDER, generation }, SIZE), SIZE);
  expect(seen(5n)).toMatchObject([
    { lines: ['a'], x: 100, y: 50, size: 36 },
    { lines: ['b'], x: 80, size: 18 },
  ]);
  expect(seen(11n)).toEqual([]);
});

test('what is overridden holds at every waypoint', () => {
  const script = overridden(read('AUTOFIT COLOR ALIVE Red T 5 Z 9 STEP 3'), { zoom: 2, step: 1n, theme: 'light' });
  expect(script.waypoints).toMatchObject(new Array(2).fill({ zoom: 2, fits: false, step: 1n }));
  expect([script.theme, script.colors.states.size]).toEqual(['light', 0]);
});

test('no script throws, loses the camera, turns time back or puts a control character in a text', () => {
  const random = new Random(29);
  const pick = (list) => list[random.randint(0, list.length - 1)];
  const commands = [...COMMANDS.keys(), 'POI', 'PASTE', 'RLE', 'OFF', 'FIXED', 'ALL', 'constructor', '__proto__'];
  const numbers =
    '0 1 2 5 40 -1 -0 .5 -.5 1/3 -7/2 1/0 0/0 1e9 255 999999999999999999 .000000000000000001 - . NaN'.split(' ');
  const others = ['[[', ']]', '"', '"a b"', '"\\n"', '"\x1b[2J"', '\x07', '\n', 'Red', '#12', 'ALIVE', '💀', '\ud800'];
  for (let round = 0; round < 3000; round++) {
    const words = Array.from({ length: random.randint(0, 30) }, () => pick(pick([commands, numbers, numbers, others])));
    const director = directorOf(words.join(' '));
    const { script } = director;
    expect(`${script.notice}${script.labels.map(({ text }) => text)}`).not.toMatch(/[^\n\P{Cc}]/u);
    for (let step = 0, generation = 0n; step < 4; step++) {
      const view = director.view({ ...GLIDER, generation }, SIZE) ?? { cell: { x: 0n, y: 0n }, x: 0, y: 0, zoom: 1 };
      const labels = director.labels(generation, view, SIZE).flatMap(({ x, y, size }) => [x, y, size]);
      const next = director.advance(generation, 2n, 1);
      const isSound = [view.x, view.y, Math.log(view.zoom), ...labels].every(Number.isFinite);
      if (!isSound || (next < generation && next !== 0n)) expect.fail(words.join(' '));
      generation = next;
    }
  }
});

test('a long script of open brackets and quotes is read in one pass', () => {
  expect(readScript(['[[ "a '.repeat(100_000), '[[ T 1 '.repeat(100_000)]).waypoints).toHaveLength(2);
});
