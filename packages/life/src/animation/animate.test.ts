import { finish } from '@lab/core';
import { describe, expect, test } from 'vitest';
import {
  animate,
  animating,
  builtInPattern,
  Cells,
  parsePattern,
  Random,
  randomSoup,
  Simulation,
  snapshot,
} from '../index';
import { toParsed } from '../pattern/pattern';
import { Film } from './drawing/filming';
import { planning } from './plan';
import { settingScene } from './scene';

const film = (name, options) => [...animate(builtInPattern(name), options).frames()];
const picture = ({ cells, offsetX, offsetY }) => `${offsetX},${offsetY} ${cells.join('')}`;
const count = ({ cells }, index = 1) => cells.filter((cell) => cell === index).length;

describe.each([
  ['block', 1],
  ['pulsar', 3],
  ['pentadecathlon', 15],
  ['glider', 4],
  ['lwss', 4],
  ['loafer', 7],
  ['gosper-glider-gun', 30],
  ['simkin-glider-gun', 120],
  ['space-rake', 20],
])('%s', (name, period) => {
  test.each([{}, { trail: true }, { step: 3 }])(
    'gets one period in a picture of the usual width, with %j',
    (options) => {
      const animation = animate(builtInPattern(name), options);
      const frames = [...animation.frames()];
      expect(frames).toHaveLength(options.step && period % 3 === 0 ? period / 3 : period);
      expect(animation.style.size.width).toBeGreaterThan(420);
      expect(animation.style.size.width).toBeLessThan(560);
    },
  );
});

test.each([
  ...['glider', 'lwss', 'loafer', 'gosper-glider-gun', 'simkin-glider-gun', 'space-rake'].map((name) => [name, 'Life']),
  ['glider', 'LifeHistory'],
  ['pentadecathlon', 'LifeHistory'],
])('the frame after the last of %s under %s would be the first', (name, rule) => {
  const pattern = builtInPattern(name, { rule });
  for (const options of [{}, { trail: true }]) {
    const scene = finish(settingScene(toParsed(pattern), options));
    const plan = finish(planning(scene));
    const { frames } = plan.schedule;
    const twice = [...new Film(scene, { ...plan, schedule: { ...plan.schedule, frames: 2 * frames } }).frames()];
    expect(picture(twice[frames])).toBe(picture([...animate(pattern, options).frames()][0]));
    expect(picture(twice[1])).not.toBe(picture(twice[0]));
  }
});

test('every phase of a ship or an oscillator is whole in the picture', () => {
  for (const name of ['hwss', 'copperhead', 'queen-bee-shuttle']) {
    const simulation = new Simulation(builtInPattern(name));
    for (const frame of film(name)) {
      expect(count(frame)).toBe(Number(simulation.pattern.cells.population));
      simulation.advance();
    }
  }
});

test("a gun's stream runs out of the picture", () => {
  expect(
    film('gosper-glider-gun').some(
      ({ cells, width }) =>
        cells.subarray(-width).includes(1) || cells.some((cell, at) => cell && at % width === width - 1),
    ),
  ).toBe(true);
});

test('a methuselah is framed on its ash, not on its gliders', () => {
  const frames = film('r-pentomino');
  expect(frames.length).toBeLessThanOrEqual(300);
  expect(frames[0].width).toBeLessThan(200);
  expect([count(frames[0]), count(frames.at(-1))]).toEqual([5, 116 - 6 * 5]);
});

test('a board is shown whole, until it comes round again or settles', () => {
  const onBoard = (name, wrap) => [...animate(builtInPattern(name, { grid: { width: 8, height: 6 }, wrap })).frames()];
  expect(onBoard('toad', false)).toMatchObject([{ width: 8, height: 6 }, {}]);
  expect(onBoard('glider', true)).toHaveLength(96);
  expect([...animate(parsePattern('11\n10')).frames()].map((frame) => count(frame))).toEqual([3, 4]);
  expect([...animate(parsePattern('11\n10'), { frames: 9 }).frames()]).toHaveLength(9);
});

test('a pattern larger than the picture is shaded by density', () => {
  const [dense, thin] = [0.5, 0.05].map((density) => randomSoup({ width: 1000, height: 200, density }, new Random(1)));
  const cells = Cells.from([...dense.cells, ...thin.cells.translate(1000, 0)]);
  const [{ width, height, cells: shades }] = animate({ ...dense, cells }, { frames: 1 }).frames();
  const middle = Math.floor(height / 2) * width;
  const sum = (start) =>
    shades.subarray(middle + start, middle + start + 100).reduce((total, shade) => total + shade, 0);
  expect(width).toBeLessThan(600);
  expect(sum(50)).toBeGreaterThan(3 * sum(width - 150));
  expect(sum(width - 150)).toBeGreaterThan(0);
});

test('view, start, step and label', () => {
  const frames = film('glider', {
    view: { x: 10, y: 10, width: 3, height: 3 },
    from: 40,
    step: 4,
    frames: 2,
    label: true,
  });
  expect(frames.map(({ cells, caption }) => [cells.join(''), caption])).toEqual([
    ['010001111', 'Gen 40  Pop 5'],
    ['000001000', 'Gen 44  Pop 5'],
  ]);
});

test('each state of a Generations rule has its colour', () => {
  const animation = animate(parsePattern('x = 4, y = 1, rule = 345/2/5\nABCD!'), { frames: 1 });
  const [frame] = animation.frames();
  expect([1, 2, 3, 4].map((index) => count(frame, index))).toEqual([1, 1, 1, 1]);
  expect(new Set(animation.style.palette).size).toBe(5);
});

test.each([
  [{ view: { x: 0, y: 0, width: 0, height: 5 } }, 'view.width'],
  [{ cell: 5000 }, '8192 pixels'],
  [{ frames: 100_001 }, '100000'],
  [{ from: 200 }, 'died out'],
  [{ theme: 'pink' }, 'one of light'],
])('%j is refused', (options, reason) => {
  expect(() => animate(builtInPattern('diehard'), options)).toThrow(reason);
});

test('a ship that goes round a torus or along a tube loops, trail and all', () => {
  const [torus, tube] = ['T8,8', 'T0,10'].map((grid) => [
    ...animate(builtInPattern('glider', { rule: `Life:${grid}` }), { trail: true }).frames(),
  ]);
  expect([torus.length, tube.length]).toEqual([32, 40]);
  expect(count(torus[0], 0)).toBe(count(torus[4], 0));
  expect(count(tube[0], 0)).toBe(count(tube[20], 0));
});

/** The Gosper gun as it stands when its stream is some 2,500 cells long. */
const oldGun = () => new Simulation(builtInPattern('gosper-glider-gun')).advance(9990).pattern;

test('a gun fills the frame, however long its stream already is', () => {
  const animation = animate(oldGun());
  expect([animation.mostFrames, animation.cutShortAt]).toEqual([30, undefined]);
  expect(animation.style.cellSize).toBeGreaterThan(5);
});

test('the camera starts close to a methuselah, and only ever draws back', () => {
  const { style, frames, frameCount, cutShortAt } = animate(builtInPattern('acorn'), { label: true });
  const all = [...frames()];
  const atRest = all.filter(({ width }) => width !== style.size.width);
  const sizes = atRest.map(({ cellSize = style.cellSize }) => cellSize);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect([sizes[0], sizes.at(-1), frameCount, cutShortAt]).toEqual([9, 2, all.length, undefined]);
  expect(all.slice(0, 2).map(({ caption }) => caption)).toEqual(['Gen 0  Pop 7', 'Gen 1  Pop 8']);
  expect(count(all.at(-1))).toBe(633 - 13 * 5);
});

test('a run that is cut short says so, unless its length was asked for', () => {
  const exploding = builtInPattern('r-pentomino', { rule: 'Replicator' });
  const { cutShortAt, mostFrames } = animate(exploding);
  expect(cutShortAt).toBe(BigInt(mostFrames - 1));
  expect(animate(builtInPattern('r-pentomino'), { step: 2 }).cutShortAt).toBe(598n);
  expect(animate(builtInPattern('r-pentomino'), { frames: 9 }).cutShortAt).toBeUndefined();
});

test.each([
  ['space-rake', {}],
  ['diehard', { step: 3 }],
  ['r-pentomino', { view: { x: 0, y: 0, width: 6, height: 6 } }],
  ['glider', { view: { x: 50, y: -50, width: 9, height: 9 } }],
])('a camera that follows never loses %s, with %j', (name, options) => {
  const frames = film(name, { follow: true, frames: 40, step: 50, ...options });
  expect(frames.map((frame) => count(frame))).not.toContain(0);
});

test('ships that fly apart all stay in the picture', () => {
  const glider = builtInPattern('glider');
  const mirrored = [...glider.cells].map(([x, y]) => [-10n - x, y]);
  const frames = [...animate({ ...glider, cells: Cells.from([...glider.cells, ...mirrored]) }).frames()];
  expect(new Set(frames.map((frame) => count(frame)))).toEqual(new Set([10]));
});

test('a machine is shown without most of its tape, and a still says what it leaves out', () => {
  const { cells: machine } = randomSoup({ width: 100, height: 100, density: 0.5 }, new Random(1));
  const { x, y } = machine.bounds;
  const tape = Array.from({ length: 20_000 }, (_, index) => [x + 100n + BigInt(index), y + 50n]);
  const pattern = { ...builtInPattern('block'), cells: Cells.from([...machine, ...tape]) };
  const { frame, cellsLeftOut } = snapshot(pattern);
  expect(frame.width).toBeLessThan(300);
  expect(count(frame)).toBeGreaterThan(Number(machine.population));
  expect(BigInt(count(frame)) + cellsLeftOut).toBe(pattern.cells.population);
});

test('specks far apart open on the largest', () => {
  const seed = builtInPattern('r-pentomino');
  const cells = Cells.from([...seed.cells, ...builtInPattern('block').cells.translate(3000, -3000)]);
  const { style, frames } = animate({ ...seed, cells });
  expect([style.cellSize > 2, count(frames().next().value)]).toEqual([true, 5]);
});

test.each([
  [600, 600],
  [1920, 1080],
  [2000, 30],
  [40, 14],
])('a label stays inside a size of %ix%i', (width, height) => {
  for (const make of [animate, snapshot]) {
    const { size, captionHeight } = make(builtInPattern('glider'), { size: { width, height }, label: true }).style;
    expect([size.width, size.height + captionHeight]).toEqual([width, height]);
    expect(captionHeight).toBeGreaterThanOrEqual(13);
  }
});

test.each([
  ['acorn', {}],
  ['gosper-glider-gun', { from: 1000 }],
  ['brians-brain', {}],
  ['r-pentomino', { step: 7 }],
])('planning %s with %j pauses often, and its progress only rises', (name, options) => {
  const shares = [0, ...animating(builtInPattern(name), options), 1];
  expect(shares.length).toBeGreaterThan(20);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test.each([
  ['fps', { fps: 0 }],
  ['size', { size: { width: 5 } }],
  ['size', { size: { width: 99, height: 13 }, label: true }],
  ['cell', { cell: 5000 }],
  ['trail', { trail: 'yes' }],
])('a wrong %s is named', (option, options) => {
  expect(() => animate(builtInPattern('glider'), options)).toThrow(expect.objectContaining({ option }));
});

test('a gun is found at the end of a stream that is far too long to show', () => {
  const { frame, cellsLeftOut } = snapshot(builtInPattern('gosper-glider-gun'), { from: 999_990 });
  expect(count(frame)).toBeGreaterThan(36);
  expect(cellsLeftOut).toBeGreaterThan(160_000n);
});

test('a knot in a web of lines is not taken for the machine', () => {
  const { cells: knot } = randomSoup({ width: 200, height: 200, density: 0.05 }, new Random(1));
  const lines = Array.from({ length: 9000 }, (_, index) => [
    BigInt(index % 3000),
    300n * BigInt(Math.ceil(index / 3000)),
  ]);
  expect(snapshot({ ...builtInPattern('block'), cells: Cells.from([...knot, ...lines]) }).cellsLeftOut).toBe(0n);
});

test('a few cells seen from afar are drawn two pixels wide', () => {
  const { frame } = snapshot(parsePattern('o9999$9999bo!'));
  expect(frame.cells.filter(Boolean)).toHaveLength(8);
});

test("Langton's ant is shown from its first step, and its highway loops only if followed", () => {
  const ant = builtInPattern('langtons-ant');
  const { frames, cutShortAt } = animate(ant, { label: true });
  expect(frames().next().value.caption).toMatch(/^Gen 0 /);
  expect(cutShortAt).toBeGreaterThan(11_000n);
  expect(animate(ant, { follow: true }).mostFrames).toBe(104);
});

test('a still shows every cell that it can, and may be empty', () => {
  const { frame, cellsLeftOut } = snapshot(builtInPattern('r-pentomino'), { from: 1103 });
  expect([count(frame), cellsLeftOut]).toEqual([116, 0n]);
  expect(count(snapshot(builtInPattern('diehard'), { from: 130 }).frame)).toBe(0);
});

test.each([4, 100])('states keep their colours at %i cells to a pixel', (scale) => {
  const stripes = ['A', 'B', 'C'].map((state) => `${4 * scale}${state}`).join('');
  const pattern = parsePattern(`x = 0, y = 0, rule = WireWorld\n${`${stripes}$`.repeat(scale)}!`);
  const { frame, style } = snapshot(pattern, { view: pattern.cells.bounds, size: { width: 12, height: 1 } });
  const near = snapshot(pattern, { view: { ...pattern.cells.bounds, width: 1, height: 1 } }).style.palette;
  expect([1, 5, 9].map((column) => style.palette[frame.cells[column]])).toEqual(near.slice(1, 4));
});

describe('a hexagonal rule', () => {
  /** The middles of the live cells in pixels, as @lab/render lays hexagons. */
  const middles = ({ cells, width, offsetX, offsetY }, size) =>
    [...cells].flatMap((cell, at) => {
      const row = Math.floor(at / width);
      const x = ((at % width) + (row % 2) / 2) * size - offsetX;
      return cell === 1 ? [[x, row * Math.round(size * 0.866) - offsetY]] : [];
    });

  test.each([0, 1])('shows the six neighbours of a cell in a ring, from row %i', (row) => {
    const ring = parsePattern('x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!');
    const view = { x: -3, y: -3 - row, width: 9, height: 9 };
    const { frame, style } = snapshot({ ...ring, cells: ring.cells.translate(0, row) }, { view, cell: 30 });
    const points = middles(frame, 30);
    const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / 6);
    expect(points.map((point) => Math.round(Math.hypot(point[0] - x, point[1] - y)))).toEqual(Array(6).fill(30));
    expect(style.hexagons).toBe(true);
  });

  test.each([
    ['R3,C0,S9-20,B9-14,NH', {}, true],
    ['R3,C0,S9-20,B9-14,NC', {}, undefined],
    ['B2/S34H', { hexagons: false }, undefined],
  ])('is told by its neighbourhood: %s with %j', (rule, options, hexagons) => {
    expect(snapshot(builtInPattern('glider', { rule }), options).style.hexagons).toBe(hexagons);
  });
});
