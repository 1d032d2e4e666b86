import { expect, test } from 'vitest';
import {
  builtInPattern,
  classify,
  combinePatterns,
  cropPattern,
  describeIdentification,
  movePattern,
  parsePattern,
  Simulation,
  samePattern,
  turnPattern,
} from '../../index';
import { readRule } from '../../rules/rule';
import { Probe } from '../probe';
import { shapeOf } from '../shape';
import { shipsOf } from './fleet';

const gun = builtInPattern('gosper-glider-gun');
const rake = builtInPattern('space-rake');
const after = (pattern, generations) => new Simulation(pattern).advance(generations).pattern;
const beside = (pattern, other, x, y) => combinePatterns(pattern, other, 'add', { x, y });
const tally = ({ census }) => census.map(({ count, name }) => `${count} ${name}`).join(', ');

/** Whether all that lies near the machine, long after the start, is back after these many. */
function comesBack(pattern, { period, dx = 0, dy = 0 }, share = 1) {
  const periods = Math.ceil(2e4 / period);
  const near = (cells) =>
    cropPattern(cells, { x: periods * dx - 1500, y: periods * dy - 1500, width: 3000, height: 3000 });
  const far = after(pattern, periods * period);
  return samePattern(near(far), near(movePattern(after(far, period / share), -dx / share, -dy / share)));
}

test.each([
  ['gosper-glider-gun', { kind: 'gun', period: 30 }, '1 glider'],
  ['space-rake', { kind: 'rake', period: 20, speed: 'c/2' }, '1 glider'],
  ['switch-engine-seed', { kind: 'puffer', period: 288, speed: 'c/12' }, '8 block'],
  ['puffer-train', { kind: 'puffer', period: 140, dx: 70 }, '44 blinker, 28 beehive, 16 block, 8 loaf, 4 boat'],
])('%s', (name, expected, output) => {
  const pattern = builtInPattern(name);
  const answer = classify(pattern);
  expect(answer).toMatchObject(expected);
  expect(tally(answer)).toBe(output);
  expect([comesBack(pattern, answer), comesBack(pattern, answer, 2)]).toEqual([true, false]);
});

test.each(['rotate 90', 'rotate 180', 'flip diagonal', 'flip vertical'])('a rake after %s is the same rake', (way) => {
  const turned = turnPattern(after(rake, 7), way);
  const answer = classify(turned);
  expect([answer.kind, answer.period, tally(answer), comesBack(turned, answer)]).toEqual([
    'rake',
    20,
    '1 glider',
    true,
  ]);
});

test('the period is that of the whole, and stray ships do not count as output', () => {
  const answer = classify(beside(beside(gun, builtInPattern('figure-eight'), -20, 0), builtInPattern('lwss'), 50, -20));
  expect(answer).toMatchObject({ kind: 'gun', period: 120, outputPeriod: 30 });
  expect(tally(answer)).toBe('4 glider');
  expect(describeIdentification(answer)).toBe('A gun of period 120; its output repeats every 30 generations');
});

test('streams in several directions, and a ship that flies along the debris', () => {
  expect(tally(classify(beside(gun, turnPattern(gun, 'rotate 180'), -50, -20)))).toBe('2 glider');
  const backwards = turnPattern(builtInPattern('lwss'), 'flip horizontal');
  expect(classify(beside(builtInPattern('puffer-train'), backwards, -900, 5))).toMatchObject({
    kind: 'puffer',
    period: 140,
  });
});

test('a gun beside a rake is neither', () => {
  expect(classify(beside(turnPattern(gun, 'rotate 180'), rake, 200, 0), { generations: 1000 }).kind).toBe('unknown');
});

test('a stream that will hit something is not said to run for ever', () => {
  const doomed = beside(gun, builtInPattern('eater'), 200_020, 200_006);
  expect(classify(doomed, { generations: 1000 })).toEqual({ kind: 'unknown', examined: 1000 });
});

test('a wick has a period and a speed, but no objects', () => {
  const tubstretcher = parsePattern(
    '8b2o3b$7b2o4b$9bo3b$11b2o$10bo2b2$9bo2bo$b2o5b2o3b$2o5bo5b$2bo4bobo3b$4b2o2bo4b$4b2o7b$8bo4b$7bobo3b$8bo!',
  );
  const answer = classify(tubstretcher);
  expect(describeIdentification(answer)).toMatch(/^A puffer of period 4, .* at c\/4; it stretches a wick$/);
  expect(comesBack(tubstretcher, answer)).toBe(true);
});

test('gliders 14 generations apart, which share dead neighbours, are told apart', () => {
  const glider = builtInPattern('glider');
  const stream = [1, 2, 3].reduce((cells, index) => beside(cells, after(glider, 14 * index), 0, 0), glider);
  const phases = [0, 1, 2, 3, 4].map((generation) => shapeOf(after(stream, generation).cells));
  const probe = new Probe(readRule('B3/S23'));
  const sizes = (reach) => shipsOf(phases, { dx: 1, dy: 1 }, reach, probe).map((ship) => ship.length);
  expect([sizes(2), sizes(1)]).toEqual([[20], [5, 5, 5, 5]]);
});
