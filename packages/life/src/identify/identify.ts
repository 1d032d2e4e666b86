import { ValueError } from '@lab/core';
import { builtInPattern, listBuiltInPatterns } from '../built-in';
import { canonicalBody } from '../formats/apgcode';
import { checked } from '../formats/settle';
import { gcd } from '../numbers';
import type { Pattern } from '../pattern';
import { alternates } from '../rules/background';
import { LIFE, ruleTable } from '../rules/rule';
import { finish, type WorkOptions } from '../work';
import { objectsOf } from './ash';
import { type Fate, FateFinder, nearOrigin } from './fate';
import { commonName } from './names';
import { type Cycle, isMoving, type Probe } from './probe';
import { boxOf, moved, REACH, type Shape, shapeOf } from './shape';
import { unrolled } from './torus';

const DEFAULT_GENERATIONS = 100_000;
/** The work allowed for each generation of the budget, in tile steps, and in any case. */
const WORK_PER_GENERATION = 600;
const LEAST_WORK = 6e7;
/** An apgcode is spelt in all phases and orientations, so it is worked out for this many cells at most. */
const MOST_CODED_CELLS = 100_000;

export interface CensusEntry {
  count: number;
  kind: 'still life' | 'oscillator' | 'spaceship';
  period: number;
  /** Cells in its smallest phase. */
  population: number;
  apgcode?: string;
  name?: string;
}

/** What a pattern is or becomes. A field is there when it applies and is proved. */
export interface Identification {
  kind: CensusEntry['kind'] | 'gun' | 'dies out' | 'settles' | 'unknown';
  /** For a pattern that settles, the period of all that is left. */
  period?: number;
  /** How far a spaceship moves in a period. */
  dx?: number;
  dy?: number;
  /** Such as `c/4`, `2c/5` or `(2,1)c/6`. */
  speed?: string;
  apgcode?: string;
  name?: string;
  /** Generations until it has settled or died out. */
  lifespan?: number;
  /** Cells at that moment. */
  population?: number;
  /** What is left, or what a gun fires in a period; the commonest first. */
  census?: CensusEntry[];
  /** How many generations were examined in vain. */
  examined?: number;
}

export interface IdentifyOptions extends WorkOptions {
  /** The budget: 100,000 by default. A large pattern is followed for fewer, since its generations cost more. */
  generations?: number;
}

function speedOf(dx: number, dy: number, period: number): string {
  const [slow, fast] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (slow !== 0 && slow !== fast) return `(${fast},${slow})c/${period}`;
  const divisor = gcd(fast, period);
  return `${fast === divisor ? '' : fast / divisor}c${period === divisor ? '' : `/${period / divisor}`}`;
}

function kindOf(period: number, moves: boolean): CensusEntry['kind'] {
  if (moves) return 'spaceship';
  return period === 1 ? 'still life' : 'oscillator';
}

/** apgcodes are for two-state rules whose neighbourhood looks the same in all eight orientations. */
function hasApgcodes(rule: string): boolean {
  const table = ruleTable(rule);
  return table.states === 2 && !alternates(table) && !/H($|:)/.test(table.text);
}

function naming(cycle: Cycle): Pick<CensusEntry, 'apgcode' | 'name'> {
  const { phases } = cycle;
  if (phases.length * phases[0].length > MOST_CODED_CELLS) return {};
  const prefix =
    phases.length === 1 && !isMoving(cycle)
      ? `xs${phases[0].length}`
      : `x${isMoving(cycle) ? 'q' : 'p'}${phases.length}`;
  const apgcode = `${prefix}_${canonicalBody(phases)}`;
  const name = commonName(apgcode);
  return name ? { apgcode, name } : { apgcode };
}

function atOrigin(shape: Shape): string {
  const { left, top } = boxOf(shape);
  return moved(shape, -left, -top).sort().join(' ');
}

function takeCensus(parts: Cycle[], rule: string, probe: Probe): CensusEntry[] {
  const isCoded = hasApgcodes(rule);
  const byShape = new Map<string, CensusEntry>();
  const byCode = new Map<string, CensusEntry>();
  for (const object of parts.flatMap((part) => objectsOf(part, probe))) {
    const { phases } = object;
    const shape = atOrigin(phases[0]);
    let entry = byShape.get(shape);
    if (!entry) {
      const names = isCoded ? naming(object) : {};
      const population = phases.reduce((least, phase) => Math.min(least, phase.length), phases[0].length);
      const described = { kind: kindOf(phases.length, isMoving(object)), period: phases.length, population, ...names };
      const code = JSON.stringify(described);
      entry = byCode.get(code) ?? { count: 0, ...described };
      byCode.set(code, entry);
      byShape.set(shape, entry);
    }
    entry.count++;
  }
  const label = ({ name, apgcode = '' }: CensusEntry): string => name ?? apgcode;
  return [...byCode.values()].sort((a, b) => b.count - a.count || (label(a) < label(b) ? -1 : 1));
}

/** The built-in pattern with just these cells, in any orientation. */
function builtInName({ cells, rule }: Pattern): Pick<Identification, 'name'> {
  if (rule !== LIFE || cells.population > 100n) return {};
  const spell = (each: Pattern['cells']): string => canonicalBody([shapeOf(each)]);
  const found = listBuiltInPatterns().find(({ name }) => {
    const known = builtInPattern(name).cells;
    return known.population === cells.population && spell(known) === spell(cells);
  });
  return found ? { name: found.name } : {};
}

function describeRepeat(
  pattern: Pattern,
  { period, dx, dy }: Fate & { kind: 'repeats' },
  probe: Probe,
): Identification {
  const moves = dx !== 0 || dy !== 0;
  const { grid } = ruleTable(pattern.rule);
  const flat = grid && moves ? unrolled(pattern.cells, grid) : pattern.cells;
  const { bounds, population } = flat;
  const isSmall =
    bounds && bounds.width + bounds.height < REACH / 64 && Number(population) * period <= MOST_CODED_CELLS;
  // On a bounded grid, the name holds only if the pattern does the same on the plane.
  const cycle =
    isSmall && hasApgcodes(pattern.rule)
      ? probe.cycle(shapeOf(flat.translate(-bounds.x, -bounds.y)), period)
      : undefined;
  const names = cycle?.phases.length === period && cycle.dx === dx && cycle.dy === dy ? naming(cycle) : {};
  return {
    kind: kindOf(period, moves),
    period,
    ...(moves ? { dx, dy, speed: speedOf(dx, dy, period) } : {}),
    ...names,
  };
}

/** What a pattern is or becomes. Every answer but `unknown` is proved. */
export function identify(pattern: Pattern, options: IdentifyOptions = {}): Identification {
  const { generations = DEFAULT_GENERATIONS } = options;
  if (!Number.isInteger(generations) || generations < 1)
    throw new ValueError(`a budget is 1 generation or more, not ${generations}`);
  const near = nearOrigin(checked(pattern));
  const finder = new FateFinder(near);
  const fate = finish(
    finder.search({ generations, work: Math.max(LEAST_WORK, generations * WORK_PER_GENERATION) }),
    options,
  );
  if (fate.kind === 'repeats') return describeRepeat(near, fate, finder.probe);

  const name = builtInName(near);
  if (fate.kind === 'unknown') return { kind: 'unknown', ...name, examined: fate.at };
  if (fate.kind === 'dies out') return { ...fate, ...name };
  if (fate.kind === 'gun')
    return {
      kind: 'gun',
      period: fate.gun.period,
      ...name,
      census: takeCensus(fate.gun.shot, near.rule, finder.probe),
    };
  const { period, lifespan, parts } = fate;
  const census = parts ? { census: takeCensus(parts, near.rule, finder.probe) } : {};
  return { kind: 'settles', period, ...name, lifespan, population: finder.populations[lifespan], ...census };
}
