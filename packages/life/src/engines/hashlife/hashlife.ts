import { KernelTemplate, SharableKernel } from '../../compiler/compile';
import { gridBounds } from '../../grids/grid';
import type { ParsedPattern } from '../../pattern/pattern';
import type { BitTransition, LookupTransition, ParsedRule } from '../../rules/parsed-rule';
import { HASHLIFE, LOOKUP_HASHLIFE } from '../../wasm/kernels.generated';
import type { Workspace } from '../../wasm/workspace';
import type { Engine, EngineType } from '../engine';
import { lookupImports } from '../lookup-imports';
import { startWithTeam } from '../team';
import { HashLifeEngine, type HashLifeKernel } from './hashlife-engine';
import { canWallIn, walledIn } from './walls';

const BIT_KERNEL: KernelTemplate = /* @__PURE__ */ new KernelTemplate(HASHLIFE);
const LOOKUP_KERNEL: SharableKernel = /* @__PURE__ */ new SharableKernel(LOOKUP_HASHLIFE);
/** While nothing is remembered yet. */
const FIRST_WORK_PER_TILE = 40;

const SHARED: Omit<EngineType, 'transition' | 'objection' | 'start'> = {
  title: 'HashLife',
  gait: 'leaping',
  sharesWork: true,
  // Equal squares are stored once, so the number of tiles says nothing.
  mayFit: (): boolean => true,
  generationCost: (_: ParsedPattern, tiles: number): number => tiles * FIRST_WORK_PER_TILE,
};

export const hashLife: EngineType<BitTransition> = {
  ...SHARED,
  transition: 'bits',
  objection: ({ grid }: ParsedRule): string | undefined => (grid ? 'a bounded grid' : undefined),
  start(pattern: ParsedPattern<BitTransition>, workspace: Workspace): Engine {
    const { kernel, team } = startWithTeam<HashLifeKernel>(
      (isShared) => BIT_KERNEL.compileFor(pattern.rule, isShared),
      workspace,
    );
    return new HashLifeEngine(pattern, workspace, kernel, team);
  },
};

export const lookupHashLife: EngineType<LookupTransition> = {
  ...SHARED,
  transition: 'lookup',
  objection: (rule: ParsedRule): string | undefined =>
    rule.grid && !canWallIn(rule) ? 'this bounded grid' : undefined,
  start(pattern: ParsedPattern<LookupTransition>, workspace: Workspace): Engine {
    const walled = walledIn(pattern);
    const imports = lookupImports(walled.rule.transition);
    const { kernel, team } = startWithTeam<HashLifeKernel>(
      (isShared) => LOOKUP_KERNEL.compile(isShared),
      workspace,
      imports,
    );
    const { grid } = pattern.rule;
    return new HashLifeEngine(walled, workspace, kernel, team, grid ? gridBounds(grid, null) : undefined);
  },
};
