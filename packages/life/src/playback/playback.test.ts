import { expect, test } from 'vitest';
import { builtInPattern, formatPattern, Simulation, Timeline } from '../index';
import { paceOf, SPEEDS } from './speeds';

test('a timeline goes forward and back to the same cells as a plain run', () => {
  const acorn = builtInPattern('acorn');
  const timeline = new Timeline(acorn);
  const moveBy = (generations) => {
    timeline.move(generations);
    while (timeline.isBusy) timeline.work();
    return formatPattern(timeline.pattern);
  };
  for (let step = 0; step < 200; step++) moveBy(1n);
  expect(moveBy(-70n)).toBe(formatPattern(new Simulation(acorn).advance(130).pattern));
  expect(moveBy(-1000n)).toBe(formatPattern(acorn));
});

test('a speed is as many generations a second on any screen, and faster than the one before', () => {
  const rateOf = ({ framesPerSecond, step }) => BigInt(framesPerSecond) * step;
  for (let speed = 1; speed <= SPEEDS.fastest; speed++) {
    expect(rateOf(paceOf(speed, 30))).toBe(rateOf(paceOf(speed)));
    expect(rateOf(paceOf(speed))).toBeGreaterThan(rateOf(paceOf(speed - 1)));
  }
  expect(paceOf(SPEEDS.everyFrame)).toEqual({ framesPerSecond: 60, step: 1n });
  expect(() => paceOf(SPEEDS.fastest + 1)).toThrow('the speed');
});
