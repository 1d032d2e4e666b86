// The plane of a search at the ends of its table, its lists and its allowances.
import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { sameCells } from '../cells/compare';
import { Cells, patternFromCells, randomSoup, Simulation } from '../index';
import { scribbleOver } from '../testing/engines';
import { listCells, plainAdvance } from '../testing/plain';
import { withMemory } from '../wasm/memory-pool';
import { toShape } from './clusters';
import { readSearchRule } from './search-rule';
import { soupMaker } from './seeded-soup';
import { Overgrown, SoupPlane } from './soup-plane';

const BLINKER = [0, 1, 2].map((x) => [x, 0, 1]);
const moved = (list, dx, dy) => list.map(([x, y]) => [x + dx, y + dy, 1]);

function withPlane(list, work) {
  const plane = new SoupPlane(readSearchRule('B3/S23'));
  try {
    plane.load([Int32Array.from(list.flatMap((cell) => cell.slice(0, 2)))]);
    work(plane);
  } finally {
    plane.release();
  }
}

const holds = (plane, list) => sameCells(Cells.from(toShape(plane.cells())), Cells.from(list));

test('soups whose tiles share buckets, in a memory that another kernel has used, equal the plain step', () => {
  const random = new Random(1);
  const soup = randomSoup({ width: 40, height: 40 }, random);
  const bucketsApart = 28 * 2 ** 14;
  const spread = (list) => [-2000, -1, 0, 1, 2000].flatMap((step) => moved(list, step * bucketsApart, 0));
  withMemory((memory) => {
    memory.grow(64);
    scribbleOver(memory, random);
  });
  withPlane(spread(listCells(soup)), (plane) => {
    plane.advance(25);
    expect(holds(plane, spread(plainAdvance(soup, 25)))).toBe(true);
  });
});

test('a large soup runs as the tile engine runs it, and its clusters hold each cell once', () => {
  const soup = randomSoup({ width: 700, height: 700 }, new Random(2));
  const simulation = new Simulation(soup, { engine: 'tiles' });
  const [first, second] = [4, 600].map((generations) => listCells(simulation.advance(generations).pattern));
  withPlane(listCells(soup), (plane) => {
    // The trails of a young soup are one cluster, whose cells wait on a stack of many pages.
    const clusters = plane.clustersAfter(4).all().map(toShape);
    expect(Math.max(...clusters.map(({ length }) => length))).toBeGreaterThan(0.99 * first.length);
    expect(clusters.flat().length).toBe(first.length);
    expect(sameCells(Cells.from(clusters.flat()), Cells.from(first))).toBe(true);
    expect(plane.advance(600)).toBe(second.length);
    expect(holds(plane, second)).toBe(true);
  });
});

test('the plane is right until it has no room for more tiles, and serves again afterwards', () => {
  const field = (count, shape) =>
    Array.from({ length: count }, (_, index) =>
      moved(shape, 28 * (index % 500) + 9, 12 * Math.floor(index / 500) + 5),
    ).flat();
  const turned = plainAdvance(patternFromCells(BLINKER), 1);
  // Each tile that is awake needs room for eight new ones.
  withPlane(field(29_000, BLINKER), (plane) => {
    plane.advance(3);
    expect(holds(plane, field(29_000, turned))).toBe(true);
  });
  withPlane(field(29_200, BLINKER), (plane) => {
    expect(() => plane.advance(2)).toThrow(Overgrown);
    const dots = Int32Array.from({ length: 2 ** 19 }, (_, at) => (at % 2 ? 12 * (at >> 10) + 5 : 14 * (at % 1024) + 9));
    expect(() => plane.load([dots])).toThrow(Overgrown);
    plane.load([Int32Array.of(0, 0, 1, 0, 2, 0)]);
    plane.advance(1);
    expect(holds(plane, turned)).toBe(true);
  });
});

test.each([
  ['advancing', (plane) => plane.advance(500)],
  ['advancing by one', (plane) => Array.from({ length: 500 }, () => plane.advance(1))],
  ['tracing', (plane) => plane.clustersAfter(500)],
])('the plane gives up %s when its steps are spent', (_, work) => {
  withPlane([], (plane) => {
    plane.loadSoup(soupMaker('C1')('labperf_6668'), 100);
    expect(() => work(plane)).toThrow(Overgrown);
  });
});
