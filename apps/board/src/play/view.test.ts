import { stripControls } from '@lab/cli-kit';
import { expect, test } from 'vitest';
import { render } from './view';

const view = (side, cursor) => ({
  title: 'Title',
  board: Array(side).fill(Array(side).fill('A')),
  cursor,
  isHolding: false,
  lit: [[0, 1]],
  message: 'A message that is too long for one line of a narrow terminal',
});

test.each([
  [4, 80, 24],
  [6, 80, 24],
  [99, 80, 24],
  [99, 30, 12],
])('a board of side %i fits %ix%i, cursor and all', (side, columns, rows) => {
  const lines = render(view(side, [side - 1, side - 1]), columns, rows).map(stripControls);
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
  expect(lines.find((line) => line.includes('[A]'))).toMatch(new RegExp(`^ ?${side - 1} `));
});

test('a key stays on the line of its meaning', () => {
  expect(render(view(4, [0, 0]), 34, 24).slice(-3)).toEqual([
    'arrows  space pick up  h hint',
    'u undo  c corners  m combine',
    'n new  ? help  q quit',
  ]);
});

test('the cursor and lit pieces show without colour', () => {
  expect(render({ ...view(8, [0, 0]), isHolding: true }, 80, 24).map(stripControls)[2]).toMatch(/^ 0 <A>\*A\* A /);
});
