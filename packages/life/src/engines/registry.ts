import { LabError } from '@lab/core';
import type { ParsedRule } from '../rules/parsed-rule';
import type { EngineType, Gait } from './engine';
import { hashLife, lookupHashLife } from './hashlife/hashlife';
import { ranged } from './ranged/ranged';
import { lookupTiles, tiles } from './tiles/tiles';

/** Every engine. Each kind of transition has a steady one that runs all its rules on all their grids. */
const ENGINES: readonly EngineType[] = [tiles, hashLife, lookupTiles, lookupHashLife, ranged];

function candidates(rule: ParsedRule, gait: Gait): EngineType[] {
  return ENGINES.filter((engine) => engine.gait === gait && engine.transition === rule.transition.kind);
}

/** The engine of this gait that can run the rule, if there is one. */
export function findEngine(rule: ParsedRule, gait: Gait): EngineType | undefined {
  return candidates(rule, gait).find((engine) => engine.objection(rule) === undefined);
}

/** As `findEngine`, but says why if there is none. */
export function requireEngine(rule: ParsedRule, gait: Gait): EngineType {
  const found = findEngine(rule, gait);
  if (found) return found;
  const [nearest] = candidates(rule, gait);
  const reason = nearest
    ? `${nearest.title} cannot run ${nearest.objection(rule)}`
    : `that engine cannot run ${rule.name}`;
  throw new LabError('engine-unfit', `${reason}; use the tile engine`, { option: 'engine' });
}
