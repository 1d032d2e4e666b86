import { expect, test } from 'vitest';
import { builtInPattern, Cells, parsePattern, Simulation } from '../index';
import { listCells, plainAdvance } from '../testing/plain';
import { Catalogue } from './catalogue';
import { cycleOf } from './cluster-cycle';
import { Clusters, toShape } from './clusters';
import { objectsIn } from './objects';
import { readSearchRule } from './search-rule';
import { soupMaker } from './seeded-soup';
import { settleSoup } from './settling';
import { SoupPlane } from './soup-plane';

const placed = (name, x, y, generation = 0) =>
  listCells({ cells: new Simulation(builtInPattern(name)).advance(generation).pattern.cells.translate(x, y) });
const drawn = (rle) => listCells(parsePattern(rle));

/** What the cells are if they are taken as one cluster. */
function codesOf(shape) {
  const clusters = new Clusters(Int32Array.from([shape.length, 0, ...shape.flatMap((cell) => cell.slice(0, 2)), 0]));
  return new Catalogue(new SoupPlane(readSearchRule('B3/S23'))).codesAt(clusters, 0).toSorted();
}

test('parts that each run the same alone are counted apart, each with its own period', () => {
  expect(codesOf(drawn('2ob2o$2ob2o!'))).toEqual(['xs4_33', 'xs4_33']);
  expect(codesOf(drawn('2o3bo$2o3bo$5bo!'))).toEqual(['xp2_7', 'xs4_33']);
  expect(codesOf([...placed('glider', 0, 0), ...placed('glider', 5, 5, 1)])).toEqual(['xq4_153', 'xq4_153']);
  expect(codesOf([...placed('lwss', 0, 0), ...placed('hwss', 12, 0, 1)])).toEqual(['xq4_27deee6', 'xq4_6frc']);
});

test('islands that need each other stay together', () => {
  expect(codesOf(drawn('2o$o2bo$2b2o!'))).toEqual(['xs6_39c']);
  expect(codesOf(drawn('2o$2o2$4o$o2bo!'))).toEqual(['xs10_32qr']);
  expect(codesOf(placed('pulsar', 0, 0))).toEqual(['xp3_co9nas0san9oczgoldlo0oldlogz1047210127401']);
});

test('what is too large to spell out is known by its kind', () => {
  const barge = Array.from({ length: 80 }, (_, index) => [
    [index + 1, index, 1],
    [index, index + 1, 1],
  ]);
  expect(codesOf(barge.flat())).toEqual(['ov_s160']);
});

test('a gun grows by its gliders, and what dies, changes or flies apart has no code', () => {
  expect(codesOf(placed('gosper-glider-gun', 0, 0, 300))).toEqual([expect.stringMatching(/^yl30_1_5_[\da-f]{32}$/)]);
  expect(codesOf(drawn('2o!'))).toEqual([]);
  expect(codesOf(placed('r-pentomino', 0, 0))).toEqual([]);
  expect(codesOf([...placed('glider', 0, 0), ...placed('block', 9, -9)])).toEqual([]);
});

test.each(['B3/S23', 'B36/S125', 'B2n3-q/S23'])(
  'in %s, the objects of a cluster add up to it in every phase',
  (rule) => {
    const plane = new SoupPlane(readSearchRule(rule));
    const after = (cells, generations) =>
      plainAdvance({ cells: Cells.from(toShape(cells)), rule, generation: 0n, comments: [] }, generations).map(String);
    let parted = 0;
    for (let soup = 0; parted < 8; soup++) {
      plane.loadSoup(soupMaker('C1')(`t${soup}`));
      for (const cluster of plane.clustersAfter(settleSoup(plane)).all()) {
        const cycle = cycleOf(cluster, plane);
        const objects = cycle ? objectsIn(cycle, plane.rule) : [];
        if (objects.length < 2) continue;
        parted++;
        for (let generation = 1; generation <= cycle.phases.length; generation++) {
          expect(objects.flatMap((object) => after(object, generation)).sort()).toEqual(
            after(cluster, generation).sort(),
          );
        }
      }
    }
  },
);
