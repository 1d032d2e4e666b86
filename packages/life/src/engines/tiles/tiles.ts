import { isWithinNumbers } from '../../cells/measure';
import { planesFor } from '../../cells/quadtree';
import { KernelTemplate } from '../../compiler/compile';
import type { ParsedPattern } from '../../pattern/pattern';
import type { BitTransition, LookupTransition } from '../../rules/parsed-rule';
import { Kernel } from '../../wasm/kernel';
import { LOOKUP, TILES } from '../../wasm/kernels.generated';
import type { Workspace } from '../../wasm/workspace';
import type { Engine, EngineType } from '../engine';
import { lookupImports } from '../lookup-imports';
import { startWithTeam } from '../team';
import { TileEngine } from '../tile-engine';
import { type SmallTileKernel, smallTiling } from './small-tiling';

const BIT_KERNEL: KernelTemplate = /* @__PURE__ */ new KernelTemplate(TILES);
const LOOKUP_KERNEL: Kernel = /* @__PURE__ */ new Kernel(LOOKUP);
/** A tile of bytes holds its links, its cells with their border, the next generation and two maps of bits. */
const BYTES_PER_LOOKUP_TILE = 2742;

/** A tile of bits holds its links and two generations of its planes. */
function bytesPerBitTile(states: number): number {
  return 70 + 256 * (states > 2 ? planesFor(states) + 1 : 1);
}

/** Steps 128 cells at once with the rule's logic gates. See assembly/tiles. */
export const tiles: EngineType<BitTransition> = {
  title: 'the tile engine',
  gait: 'steady',
  transition: 'bits',
  sharesWork: true,
  shortCallLoss: 1,
  // In ash, fewer of the tiles are awake.
  leastChaos: 1 / 4,
  objection: (): undefined => undefined,
  mayFit: ({ cells, rule }: ParsedPattern, count: number, bytes: number): boolean =>
    isWithinNumbers(cells.bounds) && count * bytesPerBitTile(rule.states) < bytes,
  generationCost: (_: ParsedPattern, count: number): number => count,
  start(pattern: ParsedPattern<BitTransition>, workspace: Workspace): Engine {
    const { kernel, team } = startWithTeam<SmallTileKernel>(
      (isShared) => BIT_KERNEL.compileFor(pattern.rule, isShared),
      workspace,
    );
    const tiling = smallTiling(pattern, workspace, kernel, bytesPerBitTile(pattern.rule.states));
    return new TileEngine(pattern, workspace, { ...tiling, team });
  },
};

/** Looks up the next state of each cell that has seen a change. See assembly/lookup. */
export const lookupTiles: EngineType<LookupTransition> = {
  title: 'the tile engine',
  gait: 'steady',
  transition: 'lookup',
  // That is a third of the cells.
  leastChaos: 28,
  objection: (): undefined => undefined,
  mayFit: ({ cells }: ParsedPattern, count: number, bytes: number): boolean =>
    isWithinNumbers(cells.bounds) && count * BYTES_PER_LOOKUP_TILE < bytes,
  generationCost: ({ cells }: ParsedPattern, count: number): number => 2 * count + Number(cells.population) / 8,
  start(pattern: ParsedPattern<LookupTransition>, workspace: Workspace): Engine {
    const kernel = workspace.start<SmallTileKernel>(LOOKUP_KERNEL.module, lookupImports(pattern.rule.transition));
    return new TileEngine(pattern, workspace, smallTiling(pattern, workspace, kernel, BYTES_PER_LOOKUP_TILE));
  },
};
