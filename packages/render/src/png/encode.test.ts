import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApngEncoder, encodeApng, encodePng } from '../index';
import { assertExact, films, largeFilms, makeFilm } from '../testing/films';
import { readPng } from '../testing/strict-png';

test.each([
  ['small', films, 100],
  ['large', largeFilms(300_000), 30],
])('a PNG and an APNG hold every pixel of %s films', (_, recipes, numRuns) => {
  const check = (film) => {
    const { frames, style } = makeFilm(film, 3);
    const apng = readPng(encodeApng(frames, style));
    assertExact(apng, frames, style);
    expect(apng.plays).toBe(film.plays);
    assertExact(readPng(encodePng(frames[2], style)), [frames[2]], style);
  };
  fc.assert(fc.property(recipes, check), { seed: 1, numRuns, endOnFailure: true });
});

const { frames, style } = makeFilm({ width: 4, height: 4, cellSize: 2, colors: 2, change: 1, seed: 1 }, 2);

test('an APNG streams to the same bytes', () => {
  const encoder = new ApngEncoder(style, 2);
  const first = encoder.add(frames[0]);
  expect(() => encoder.finish()).toThrow('an APNG of 2 frames cannot end after 1');
  const file = Buffer.concat([first, encoder.add(frames[1]), encoder.finish()]);
  expect(file.equals(encodeApng(frames, style))).toBe(true);
  expect(() => encodeApng([], style)).toThrow('at least one frame');
});

test("an APNG's times are not rounded to hundredths", () => {
  const timed = [undefined, 1, 37, 3000, 60_000, 1e6, Infinity].map((milliseconds) => ({ ...frames[0], milliseconds }));
  const times = readPng(encodeApng(timed, { ...style, fps: 15 })).frames.map(({ milliseconds }) => milliseconds);
  expect(times).toEqual([1000 / 15, 20, 37, 3000, 60_000, 1e6, 65_535_000]);
});
