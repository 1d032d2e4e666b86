// A limit on the size needs both libraries: one chooses what to show, and the other makes the bytes.
import { animate, builtInPattern, Random, randomSoup, snapshot } from '@lab/life';
import { encodeApng, encodeGif, encodePng, streamGif } from '@lab/render';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';

const gifOf = ({ frames, style }) => encodeGif(frames(), style);
const within = (maxSize) => ({
  maxSize: Math.floor(maxSize),
  encode: ({ frames, style }) => streamGif(frames(), style),
});
const generationsOf = ({ frames }) =>
  [...frames()].map(({ caption }) => Number(/Gen (\S+)/.exec(caption)[1].replace(',', '')));
const sometimes = (value) => fc.constantFrom(undefined, undefined, value);
const gun = builtInPattern('gosper-glider-gun');

test('a GIF keeps to its limit and to what the options fix, or is refused', () => {
  const soup = (rule) => randomSoup({ width: 40, height: 40, rule }, new Random(1));
  const patterns = [
    gun,
    builtInPattern('loafer'),
    builtInPattern('r-pentomino'),
    soup('B3/S23:T40,40'),
    soup('B2/S34H'),
  ];
  const options = fc.record({
    frames: sometimes(20),
    step: sometimes(2),
    cell: sometimes(2),
    size: sometimes({ width: 150, height: 90 }),
    age: fc.boolean(),
    background: sometimes('transparent'),
    plays: sometimes(3),
  });
  let fitted = 0;
  const check = (pattern, given, share) => {
    const whole = animate(pattern, given);
    const maxSize = Math.floor(share * gifOf(whole).length);
    let animation = whole;
    try {
      animation = animate(pattern, given, within(maxSize));
    } catch (error) {
      expect([error.option, Boolean(given.cell ?? given.size)]).toEqual(['maxSize', true]);
      return;
    }
    const gif = gifOf(animation);
    const reader = new GifReader(gif);
    expect(gif.length).toBeLessThanOrEqual(maxSize);
    expect(animation.notices()).toEqual([expect.stringContaining('to fit')]);
    expect([reader.width, reader.height]).toEqual([animation.style.size.width, animation.style.size.height]);
    if (given.frames) expect(reader.numFrames()).toBe([...whole.frames()].length);
    if (given.cell ?? given.size) expect(animation.style.size).toEqual(whole.style.size);
    fitted++;
  };
  const cases = fc.property(fc.constantFrom(...patterns), options, fc.constantFrom(0.9, 0.5, 0.2), check);
  fc.assert(cases, { seed: 1, numRuns: 20, endOnFailure: true });
  expect(fitted).toBeGreaterThan(5);
});

test('a picture that fits is left as it is', () => {
  const gif = gifOf(animate(gun));
  const animation = animate(gun, {}, within(gif.length));
  expect([gifOf(animation), animation.notices()]).toEqual([gif, []]);
});

test('a loop keeps its whole period, in even steps', () => {
  const options = { label: true, cell: 4 };
  const generations = generationsOf(animate(gun, options, within(0.5 * gifOf(animate(gun, options)).length)));
  expect(generations.length).toBeLessThan(30);
  const steps = generations.map((generation, index) => (generations[index + 1] ?? generations[0] + 30) - generation);
  expect(Math.max(...steps) - Math.min(...steps)).toBeLessThanOrEqual(1);
});

test('a story keeps its end, unless its step is fixed', () => {
  const shown = (options) => {
    const whole = animate(builtInPattern('diehard'), options);
    return [whole, animate(builtInPattern('diehard'), options, within(0.5 * gifOf(whole).length))].map(generationsOf);
  };
  expect(shown({ label: true })[1].at(-1)).toBe(130);
  const [whole, part] = shown({ label: true, step: 2 });
  expect([part.length < whole.length, part]).toEqual([true, whole.slice(0, part.length)]);
});

test('an APNG and a still keep to a limit too', () => {
  const apng = ({ frames, style }) => encodeApng(frames(), style);
  expect(apng(animate(gun, {}, { maxSize: 5000, encode: apng })).length).toBeLessThanOrEqual(5000);
  const png = ({ frame, style }) => encodePng(frame, style);
  const maxSize = png(snapshot(gun)).length - 1;
  expect(png(snapshot(gun, {}, { maxSize, encode: png })).length).toBeLessThanOrEqual(maxSize);
});
