import { isWithinNumbers } from '../../cells/measure';
import { gridBounds } from '../../grids/grid';
import type { ParsedPattern } from '../../pattern/pattern';
import type { ParsedRule, RangedTransition } from '../../rules/parsed-rule';
import { Kernel } from '../../wasm/kernel';
import { RANGED } from '../../wasm/kernels.generated';
import type { Workspace } from '../../wasm/workspace';
import type { Engine, EngineType } from '../engine';
import { type Origin, TileEngine, type TileKernel } from '../tile-engine';
import { bandingOf } from './bands';
import { countingPlan, type Tap } from './taps';

/** The exports of assembly/ranged. A list is its address. */
interface RangedKernel extends TileKernel {
  stateWeights: WebAssembly.Global;
  allocate(bytes: number, memoryLimit: number): number;
  setReach(x: number, y: number, birthX: number, birthY: number, fewestParents: number): void;
  setSums(laneBytes: number, hasStateWeights: boolean, directions: number, count: number, areBoxes: boolean): void;
  setTaps(taps: number, upsideDownTaps: number, count: number): void;
  setBands(states: number, parity: number, bands: number, count: number): void;
  setGrid(width: number, height: number, isTorus: boolean): void;
  reset(
    states: number,
    tileSide: number,
    parity: number,
    alternates: boolean,
    originParity: number,
    memoryLimit: number,
  ): number;
}

const KERNEL: Kernel = /* @__PURE__ */ new Kernel(RANGED);
const LEAST_TILE_SIDE = 64;
/** A grid up to this wide and high is one tile, which saves all the margins between tiles. */
const LARGEST_WHOLE_GRID = 256;
/** The kernel's rows have room for this many cells. */
const MOST_TILE_SIDE = 1024;
/** Two generations of 32×32 states. */
const BYTES_PER_LEAF = 2048;
const FIRST_WORK_PER_LEAF = 20;
/** The kernel looks for too few parents only among fewer cells than this. */
const MOST_PARENTS: number = 2 ** 16;

/** A tile is several times as wide as the range, so that the margins of its window cost little. */
function tileSideFor({ range, grid }: ParsedRule): number {
  const extent = grid?.width && grid.height ? Math.max(grid.width, grid.height) : Number.POSITIVE_INFINITY;
  const wanted = Math.max(LEAST_TILE_SIDE, 8 * range, extent <= LARGEST_WHOLE_GRID ? extent : 0);
  return Math.min(MOST_TILE_SIDE, 2 ** Math.ceil(Math.log2(wanted)));
}

function teachRule(
  kernel: RangedKernel,
  { states, transition }: ParsedRule<RangedTransition>,
  workspace: Workspace,
): void {
  const store = (numbers: number[]): number => {
    const start = kernel.allocate(4 * numbers.length, workspace.bytes);
    if (start === 0) throw workspace.outOfMemory();
    new Int32Array(workspace.buffer, start, numbers.length).set(numbers);
    return start;
  };
  const storeTaps = (list: Tap[]): number => store(list.flatMap(({ dx, dy, weight }) => [dx, dy, weight]));
  const { taps, upsideDownTaps, sums, sumsBoxes, centreExcess } = countingPlan(transition);
  const { bands, needsWideLanes, birthReachX, birthReachY, fewestParents } = bandingOf(transition, centreExcess);

  const weights = Int32Array.from(transition.stateWeights, (weight) => weight - transition.stateWeights[0]);
  new Int32Array(workspace.buffer, kernel.stateWeights.value, weights.length).set(weights);
  const hasStateWeights = weights.some((weight, state) => weight !== Number(state === 1));
  kernel.setSums(
    needsWideLanes ? 4 : 2,
    hasStateWeights,
    store(sums.flatMap(({ dx, dy }) => [dx, dy])),
    sums.length,
    sumsBoxes,
  );
  kernel.setTaps(storeTaps(taps), upsideDownTaps ? storeTaps(upsideDownTaps) : 0, taps.length);
  bands.forEach((list, parity) => {
    kernel.setBands(
      states,
      parity,
      store(list.flatMap(({ state, low, high }) => [state, low, high - low])),
      list.length,
    );
  });
  const parents = Math.min(MOST_PARENTS, Math.max(0, Math.ceil(fewestParents)));
  kernel.setReach(transition.reachX, transition.reachY, birthReachX, birthReachY, parents);
}

/** Counts each cell's neighbours through running sums. See assembly/ranged. */
export const ranged: EngineType<RangedTransition> = {
  title: 'the ranged engine',
  gait: 'steady',
  transition: 'ranged',
  objection: (): undefined => undefined,
  mayFit: ({ cells }: ParsedPattern, tiles: number, bytes: number): boolean =>
    isWithinNumbers(cells.bounds) && tiles * BYTES_PER_LEAF < bytes,
  generationCost: (_: ParsedPattern, tiles: number): number => tiles * FIRST_WORK_PER_LEAF,
  start(pattern: ParsedPattern<RangedTransition>, workspace: Workspace): Engine {
    const { rule, generation } = pattern;
    const { grid } = rule;
    const kernel = workspace.start<RangedKernel>(KERNEL.module);
    const reset = ({ x, y }: Origin): boolean => {
      teachRule(kernel, rule, workspace);
      kernel.setGrid(grid?.width ?? 0, grid?.height ?? 0, grid?.topology === 'torus');
      // Which way up a triangle is counts from the corner of the grid.
      const corner = grid ? gridBounds(grid, null) : { x: 0n, y: 0n };
      const originParity = Number((x - corner.x + y - corner.y) & 1n);
      const alternates = rule.backgroundPeriod > 1;
      return (
        kernel.reset(
          rule.states,
          tileSideFor(rule),
          Number(generation & 1n),
          alternates,
          originParity,
          workspace.bytes,
        ) !== 0
      );
    };
    return new TileEngine(pattern, workspace, { kernel, bytesPerTile: BYTES_PER_LEAF, startsAtCorner: true, reset });
  },
};
