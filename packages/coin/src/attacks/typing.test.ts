import { expect, test } from 'vitest';
import { HandSolver } from './hand-solver';
import { typeOver } from './typing';

const cellsWith = (guesses) => new HandSolver('XY ZXQ', { guesses }).cells();

test('a word that is typed or pasted over a reading takes a cell for each letter', () => {
  const cells = cellsWith({ X: 'a', Y: 'b', Z: 'c', Q: 'd' });
  expect(typeOver(cells, 1, 'o')).toEqual({ letters: [['Y', 'o']], next: 3 });
  expect(typeOver(cells, 3, ' ')).toEqual({ letters: [], next: 3 });
  const { letters, next } = typeOver(cells, 0, 'to stems');
  expect([letters.join(' '), next]).toEqual(['X,t Y,o Z,s X,t Q,e', 5]);
});

test('from a blank, typing goes on to the next blank', () => {
  expect(typeOver(cellsWith({ Y: 'b', Z: 'c' }), 0, 't').next).toBe(5);
});
