import { expect, test } from 'vitest';
import { builtInPattern } from '../built-in/built-in';
import { animate, snapshot } from './animate';
import { fontFor } from './scripted';

const scripted = (name, commands) => ({ ...builtInPattern(name), comments: [`[[ ${commands} ]]`] });

/** The middle of what is drawn in a frame, in pixels. */
function middleOf({ cells, width, cellSize, offsetX, offsetY }) {
  const live = [...cells.keys()].filter((at) => cells[at] > 0);
  const middle = (places) => ((Math.min(...places) + Math.max(...places) + 1) / 2) * cellSize;
  return [middle(live.map((at) => at % width)) - offsetX, middle(live.map((at) => Math.floor(at / width))) - offsetY];
}

test('a script sets the size, the zoom, the place, the rate and the end', () => {
  const animation = animate(scripted('r-pentomino', 'ZOOM 8 X 5 Y -2 WIDTH 480 HEIGHT 240 GPS 5 STOP 20'));
  const frames = [...animation.frames()];
  expect(animation.style).toMatchObject({ size: { width: 480, height: 240 }, cellSize: 8, fps: 5 });
  expect([frames.length, frames[1].milliseconds, animation.notices()]).toEqual([21, 200, []]);
  expect(middleOf(frames[0])).toEqual([240 - 40, 120 + 16]);
});

test('an option beats the script, and script: false passes it over', () => {
  const pattern = scripted('blinker', 'ZOOM 8 WIDTH 480 GPS 5 STOP 20 COLOR ALIVE Red STARS');
  const { style, mostFrames } = animate(pattern, {
    cell: 3,
    fps: 9,
    frames: 4,
    size: { width: 60, height: 30 },
    color: 'blue',
  });
  expect([style.cellSize, style.fps, style.size.width, style.palette[1], mostFrames]).toEqual([3, 9, 60, 'blue', 4]);
  expect(animate(pattern).style.palette[1]).toBe('#ff0000');
  expect(animate(pattern).notices()).toEqual([expect.stringContaining('STARS')]);
  expect(animate(pattern, { script: false }).style).toEqual(animate(builtInPattern('blinker')).style);
});

test.each([
  ['pulsar', 'Z 4', 3],
  ['glider', 'Z 4 TRACK 1/4 1/4', 4],
  ['glider', 'TRACKLOOP 8 1/4 1/4', 8],
  ['glider', 'Z 4', 300],
  ['diehard', 'Z 4', 131],
  ['r-pentomino', 'STOP 10 STEP 2', 6],
  ['r-pentomino', 'LOOP 10', 10],
  ['blinker', 'Z 1 STOP 1800', 361],
])('%s with %s takes %i frames', (name, commands, count) => {
  expect([...animate(scripted(name, `${commands} WIDTH 64 HEIGHT 64`)).frames()]).toHaveLength(count);
});

test('the camera moves in a pause, and zooms out past a pixel a cell', () => {
  const frames = [...animate(scripted('block', 'WIDTH 100 HEIGHT 100 Z 4 PAUSE 1 X 10 T 3 Z -4')).frames()];
  const paused = frames.slice(0, -4);
  expect(paused.reduce((sum, { milliseconds }) => sum + milliseconds, 0)).toBeCloseTo(1000);
  expect([middleOf(frames[0]), middleOf(frames.at(-4))]).toEqual([
    [50, 50],
    [10, 50],
  ]);
  expect(frames.at(-1).cellSize).toBe(1);
});

test('a camera that closes in from afar has a style that grid lines fit', () => {
  const { style } = animate(scripted('block', 'WIDTH 64 HEIGHT 64 Z -2 T 9 Z 12'));
  expect([style.gridColor !== undefined, style.cellSize > 2]).toEqual([true, true]);
});

test('a still follows the camera to its generation', () => {
  const { frame } = snapshot(scripted('glider', 'WIDTH 100 HEIGHT 100 Z 10 TRACK 1/4 1/4'), { from: 10n ** 15n });
  expect(middleOf(frame)).toEqual([50, 50]);
});

test('labels are written in their colour with the font, and are said to be missing without it', async () => {
  const pattern = scripted('block', 'WIDTH 100 HEIGHT 100 Z 2 COLOR LABEL Lime LABELSIZE 12 LABEL 0 -15 2 "I"');
  const { frame, style, notices } = snapshot(pattern, { font: await fontFor(pattern) });
  const ink = style.palette.indexOf('#00ff00');
  const [x, y] = middleOf({ ...frame, cells: frame.cells.map((index) => Number(index === ink)) });
  expect([Math.abs(x - 49) <= 1, Math.abs(y - 19) <= 1, notices()]).toEqual([true, true, []]);
  expect(snapshot(pattern).notices()).toEqual([expect.stringContaining('the option font')]);
  expect(await fontFor(builtInPattern('block'))).toBeUndefined();
});
