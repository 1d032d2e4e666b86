import { expect, test } from 'vitest';
import { EMPTY } from '../state';
import { sketch } from './sketching';

const squaresIn = ({ shades }) => shades.flatMap(({ path }) => path.match(/(?<=M)\d+ \d+/g));

test('a sketch shows the cells of a small pattern, and a few squares for any other', () => {
  expect(squaresIn(sketch({ kind: 'text', text: 'bo$2bo$3o!' }))).toEqual(['1 0', '2 1', '0 2', '1 2', '2 2']);
  expect(squaresIn(sketch({ kind: 'text', text: 'o1000000000bo!' }))).toHaveLength(2);
  expect(squaresIn(sketch(EMPTY))).toEqual([]);
  const soup = { kind: 'soup', width: 1000, height: 1000, density: 0.5, seed: 1, rule: 'B3/S23', wrap: true };
  expect(squaresIn(sketch(soup)).length).toSatisfy((count) => count > 500 && count <= 50 * 50);
});
