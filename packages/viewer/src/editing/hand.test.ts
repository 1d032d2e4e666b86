import { Camera, Editor } from '@lab/life/editor';
import { parsePattern } from '@lab/life/ui/patterns';
import { expect, test } from 'vitest';
import { Hand } from './hand';

const WIRE = 3;

/** The cells after a stroke of the pen over a wire of three cells, with a frame at each point. */
function afterStroke(path, ending = 'release') {
  const editor = new Editor(parsePattern('x = 3, y = 1, rule = WireWorld\n3C!'));
  const camera = new Camera({ width: 100, height: 100 });
  camera.zoom(10);
  const hand = new Hand(editor, camera);
  const [first, ...rest] = path.map(([x, y]) => ({ x: 55 + 10 * x, y: 55 + 10 * y }));
  hand.press(first, 'draw', WIRE);
  for (const point of [first, ...rest]) {
    hand.drag(point);
    hand.catchUp();
  }
  hand[ending]();
  return [...editor.pattern.cells].map(([x, y]) => `${x},${y}`).join(' ');
}

test('a stroke that begins on a wire draws a branch, even if it comes back', () => {
  const stroke = [0, 2, 0].map((y) => [1, y]);
  expect(afterStroke(stroke)).toBe('0,0 1,0 2,0 1,1 1,2');
  expect(afterStroke(stroke, 'abandon')).toBe('0,0 1,0 2,0');
});

test('a tap erases a cell, however the finger trembles, unless it proves to begin a pinch', () => {
  const tap = [0, 0.2].map((y) => [1, y]);
  expect(afterStroke(tap)).toBe('0,0 2,0');
  expect(afterStroke(tap, 'abandon')).toBe('0,0 1,0 2,0');
});
