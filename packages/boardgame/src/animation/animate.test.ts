import { expect, test } from 'vitest';
import { animateMoves } from '../index';
import { rows } from '../testing/plain';

test('the frames show the swap, each clear and each step of a slide', () => {
  const { frames, style } = animateMoves(rows('AABB ABAB'), [{ row: 1, column: 1, direction: 'r' }]);
  const letter = (cell) =>
    style.palette[cell] === '#ffffff' ? style.letters[cell].toLowerCase() : (style.letters[cell] ?? '.');
  expect([...frames()].map(({ cells }) => [...cells].map(letter).join('').replace(/^..../, '$& '))).toEqual([
    'AABB ABAB',
    'AABB AbaB',
    'AABB AabB',
    'aaBB aaBB',
    '..BB ..BB',
    '.BB. .BB.',
    'BB.. BB..',
    'bb.. bb..',
    '.... ....',
    '.... ....',
  ]);
});
