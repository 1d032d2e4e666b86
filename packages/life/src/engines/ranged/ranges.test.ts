// Long ranges have larger tiles, wider lanes and sums that wrap round. The plain step can only be asked about a sample.
import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { randomSoup, Simulation } from '../../index';
import { readRule } from '../../rules/rule';
import { plainNextStates } from '../../testing/plain';

const LONGEST = { L: 250, G: 50 };
/** The looks at a cell that the plain step takes for one sample. */
const LOOKS = 4e6;

/** Every other count near the commonest, so that a count that is off by one shows. */
function touchyRule(letter, range, density, states) {
  const { weights } = readRule(`R${range},C2,S,B,N${letter}`).transition;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const middle = Math.round(total * density);
  const near = (first) =>
    Array.from({ length: 120 }, (_, index) => middle - 120 + first + 2 * index).filter((n) => n > 0 && n <= total);
  return `R${range},C${states},S${near(0)},B${near(1)},N${letter}`;
}

function expectSample(pattern, half, random) {
  const next = new Simulation(pattern).advance().pattern.cells;
  const { range } = readRule(pattern.rule);
  const count = Math.min(400, Math.max(12, LOOKS / (2 * range + 1) ** 2));
  const places = Array.from({ length: count }, () => [random.randint(-half, half), random.randint(-half, half)]);
  const expected = plainNextStates(pattern, places);
  const label = pattern.rule.replace(/,S.*,N/, ',N');
  expect(
    places.map(([x, y]) => next.window({ x, y, width: 1, height: 1 })[0]),
    label,
  ).toEqual(expected);
  return expected.filter(Boolean).length;
}

test.each([...'MNC2BD+X*#HA3LG'])('the neighbourhood %s is counted exactly at each size of tile', (letter) => {
  const random = new Random(letter.charCodeAt(0));
  const longest = LONGEST[letter] ?? 500;
  // The cost of circles and chessboards grows with the range.
  const isCostly = 'C2BD'.includes(letter);
  const ranges = [8, random.randint(9, 16), random.randint(17, 32), random.randint(33, 50), isCostly ? 129 : longest];
  let alive = 0;
  for (const range of ranges) {
    const side = Math.min(9 * range, 2 * range + 300);
    const density = range > 50 && !'+X*#A3'.includes(letter) ? 4000 / (2 * range) ** 2 : 0.3;
    const rule = touchyRule(letter, range, density, random.choice([2, 256]));
    const soup = randomSoup({ width: side, height: side, density, rule }, random);
    alive += expectSample(soup, range > 50 ? 150 : (side >> 1) + range, random);
  }
  expect(alive).toBeGreaterThan(20);
});

test.each([
  ['M', 40],
  ['M', 127],
  ['M', 128],
  ['N', 180],
  ['N', 181],
  ['H', 100],
  ['L', 60],
  ['L', 110],
])('sums that pass 16 bits leave %s exact at range %d', (letter, range) => {
  const random = new Random(range);
  const side = 2 * range + 600;
  const rule = touchyRule(letter, range, 0.98, 2);
  const soup = randomSoup({ width: side, height: side, density: 0.98, rule }, random);
  expect(expectSample(soup, 300, random)).toBeGreaterThan(3);
});
