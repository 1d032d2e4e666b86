import { finish } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { animate, builtInPattern, Random, randomSoup, Simulation, snapshot } from '../../index';
import { toParsed } from '../../pattern/pattern';
import { planning } from '../plan';
import { settingScene } from '../scene';
import { Film } from './filming';

const LIVING = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const DEAD = [0, 1, 2, 4, 7, 11, 16, 23];
const FIRST_AGE = 2;

/** Looks back from a generation, cell by cell. */
function plainShades(history, generation, trail) {
  return history[generation].map((state, at) => {
    let since = generation;
    while (since > 0 && history[since - 1][at] === state) since--;
    const age = generation - since;
    if (state) return FIRST_AGE + LIVING.findLastIndex((start) => start <= age);
    if (!trail || since === 0 || age >= 32) return 0;
    return FIRST_AGE + LIVING.length + DEAD.findLastIndex((start) => start <= age);
  });
}

test('a shade tells the true age, whatever the step and the first generation, and in a still too', () => {
  const view = { x: -15, y: -15, width: 40, height: 40 };
  const area = { x: -15n, y: -15n, width: 40n, height: 40n };
  const cases = fc.record({
    seed: fc.nat(),
    from: fc.constantFrom(0, 1, 31, 32, 33, 50),
    step: fc.constantFrom(1, 2, 7, 32, 33, 40),
    trail: fc.boolean(),
  });
  const check = ({ seed, from, step, trail }) => {
    const soup = randomSoup({ width: 30, height: 30 }, new Random(seed));
    const simulation = new Simulation(soup);
    const history = Array.from({ length: from + 3 * step + 1 }, (_, generation) => {
      if (generation > 0) simulation.advance(1);
      return simulation.pattern.cells.window(area);
    });
    const options = { view, from, trail, age: true, cell: 1 };
    const frames = [...animate(soup, { ...options, step, frames: 4 }).frames()];
    expect(frames.map(({ cells }) => cells.join())).toEqual(
      [0, 1, 2, 3].map((index) => plainShades(history, from + index * step, trail).join()),
    );
    expect(snapshot(soup, options).frame.cells.join()).toBe(frames[0].cells.join());
  };
  fc.assert(fc.property(cases, check), { seed: 1, numRuns: 25 });
});

test.each(['block', 'pulsar', 'glider', 'gosper-glider-gun', 'space-rake'])('the loop of %s has no seam', (name) => {
  const scene = finish(settingScene(toParsed(builtInPattern(name)), { age: true, trail: true }));
  const plan = finish(planning(scene));
  const { frames } = plan.schedule;
  const [first] = [...new Film(scene, plan).frames()].filter(Boolean);
  const twice = [...new Film(scene, { ...plan, schedule: { ...plan.schedule, frames: 2 * frames } }).frames()];
  expect(twice.filter(Boolean)[frames].cells.join()).toBe(first.cells.join());
});

test('a rule of many states keeps within a palette, from near and from afar', () => {
  const soup = randomSoup({ width: 40, height: 40, rule: '345/2/256' }, new Random(1));
  for (const size of [undefined, { width: 10, height: 10 }]) {
    const { frame, style } = snapshot(soup, { from: 20, age: true, trail: true, size });
    expect(style.palette.length).toBeLessThanOrEqual(252);
    expect(Math.max(...frame.cells)).toBeLessThan(style.palette.length);
  }
});
