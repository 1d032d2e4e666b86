import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeSvg } from '../index';
import { films, makeFilm } from '../testing/films';

/** The filled paths, each as its grey and the edges of its outlines. */
function shapesOf(svg) {
  return [...svg.matchAll(/<path fill="#(..).*? d="(.*?)"/g)].map(([, grey, data]) => {
    const edges = [];
    let [start, pen] = [];
    for (const [, command, numbers] of data.matchAll(/([Mhvlz])([^a-zM]*)/g)) {
      const [first, second] = numbers.split(' ').map(Number);
      const [dx, dy] = { h: [first, 0], v: [0, first] }[command] ?? [first, second];
      if (command === 'M') start = [dx, dy];
      const next = 'Mz'.includes(command) ? start : [pen[0] + dx, pen[1] + dy];
      if (command !== 'M') edges.push([...pen, ...next]);
      pen = next;
    }
    return { color: Number.parseInt(grey, 16), edges };
  });
}

/** How often the edges wind round a point, as SVG counts it to decide what is filled. */
function winding(edges, x, y) {
  const crossing = edges.filter(([x0, y0, x1, y1]) => y0 < y !== y1 < y && x0 + ((y - y0) * (x1 - x0)) / (y1 - y0) > x);
  return crossing.reduce((sum, [, y0, , y1]) => sum + Math.sign(y1 - y0), 0);
}

test('the middle of each square or hexagon is filled with its colour and no other', () => {
  const check = (film, hexagons) => {
    const small = { width: 1 + (film.width % 12), height: 1 + (film.height % 9), cellSize: 8, zooms: 0, change: 1 };
    const { frames, style } = makeFilm({ ...film, ...small }, 1);
    const [{ cells, width, offsetX, offsetY }] = frames;
    const shapes = shapesOf(encodeSvg(frames[0], { ...style, hexagons }));
    const filling = [...cells].map((_, at) => {
      const [column, row] = [at % width, Math.floor(at / width)];
      const x = 8 * column + 4 + (hexagons ? 4 * (row % 2) : 0) - offsetX;
      const y = (hexagons ? 7 : 8) * row + 4.1 - offsetY;
      return shapes.filter(({ edges }) => winding(edges, x, y) !== 0).map(({ color }) => color);
    });
    expect(filling).toEqual([...cells].map((color) => (color ? [color] : [])));
  };
  fc.assert(fc.property(films, fc.boolean(), check), { seed: 1, numRuns: 80 });
});

test('cells that touch are merged, and text stays text', () => {
  const frame = { width: 3, height: 2, cells: new Uint8Array(6).fill(1), caption: 'a<b' };
  const svg = encodeSvg(frame, { palette: ['white', 'black'], cellSize: 10, title: '<b>&co' });
  expect(svg).toContain('d="M0 0h30v20h-30z"');
  expect(svg).toContain('<title>&#60;b&#62;&#38;co</title>');
  expect(svg).toContain('>a&#60;b</text>');
});

test('a transparent background is left out, and cells stop above the caption', () => {
  const frame = { width: 1, height: 2, cells: Uint8Array.of(1, 1), caption: 'A' };
  const svg = encodeSvg(frame, { palette: ['transparent', 'red'], cellSize: 9, size: { width: 9, height: 12 } });
  expect(svg).not.toContain('<rect');
  expect(svg).toMatch(/<svg width="9" height="12">\n<path fill="#ff0000".*\n<\/svg>\n<text/);
});
