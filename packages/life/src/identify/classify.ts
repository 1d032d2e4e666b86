import { finish, portion, type Work } from '@lab/core';
import { optionsParser, wholeNumber } from '@lab/core/options';
import { builtInPattern, listBuiltInPatterns } from '../built-in/built-in';
import type { Cells } from '../cells/cells';
import { canonicalBody } from '../formats/apgcode';
import { gcd } from '../numbers';
import { withoutMarks } from '../pattern/live-cells';
import type { ParsedPattern, Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { LIFE } from '../rules/rule';
import { hasApgcodes, kindOf, MOST_CODED_CELLS, namesOf, takeCensus } from './census';
import type { Classification, ClassifyOptions } from './classification';
import { type Cycle, isMoving } from './cycle';
import type { Fate } from './fate';
import { FateFinder, nearOrigin } from './fate-finder';
import type { Growth } from './growth/growth';
import { measuring } from './infobox/stats';
import type { Probe } from './probe';
import { REACH, shapeOf } from './shape';
import { unrolled } from './torus';

const DEFAULT_GENERATIONS = 100_000;
/** The work allowed for each generation of the budget, in tile steps, and in any case. */
const WORK_PER_GENERATION = 600;
const LEAST_WORK = 6e7;

type Limits = Pick<ClassifyOptions, 'generations'>;

const parseOptions: (options: Limits) => Limits = optionsParser<Limits>({ generations: wholeNumber(1) });

function speedOf(dx: number, dy: number, period: number): string {
  const [slow, fast] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (slow !== 0 && slow !== fast) return `(${fast},${slow})c/${period}`;
  const divisor = gcd(fast, period);
  return `${fast === divisor ? '' : fast / divisor}c${period === divisor ? '' : `/${period / divisor}`}`;
}

const NAMED_BY_APGCODE: readonly string[] = ['still life', 'oscillator', 'spaceship'];

/** The built-in pattern with just these cells, in any orientation. */
function builtInName({ cells, rule }: ParsedPattern): Pick<Classification, 'name'> {
  if (cells.population > 100n || rule.states > 2) return {};
  const spell = (each: Cells): string => canonicalBody([shapeOf(each)]);
  const found = listBuiltInPatterns().find(({ name, kind, rule: itsRule = LIFE }) => {
    const known = itsRule === rule.text && !NAMED_BY_APGCODE.includes(kind) ? builtInPattern(name).cells : undefined;
    return known?.population === cells.population && spell(known) === spell(cells);
  });
  return found ? { name: found.name } : {};
}

type Repeat = Fate & { kind: 'repeats' };

function flightOf({ period, dx, dy }: Repeat | Growth): Pick<Classification, 'dx' | 'dy' | 'speed'> {
  return isMoving({ dx, dy }) ? { dx, dy, speed: speedOf(dx, dy, period) } : {};
}

/** The object on the plane with its phases, if it is small enough for an apgcode and does the same there. */
function onThePlane(pattern: ParsedPattern, repeat: Repeat, probe: Probe): [ParsedPattern, Cycle] | undefined {
  const { cells, rule } = pattern;
  const { period, dx, dy } = repeat;
  const flat = rule.grid && isMoving(repeat) ? unrolled(cells, rule.grid) : cells;
  const { bounds, population } = flat;
  if (!bounds || !hasApgcodes(rule)) return undefined;
  if (bounds.width + bounds.height >= REACH / 64 || Number(population) * period > MOST_CODED_CELLS) return undefined;
  const atOrigin = flat.translate(-bounds.x, -bounds.y);
  const cycle = probe.cycle(shapeOf(atOrigin), period);
  if (cycle?.phases.length !== period || cycle.dx !== dx || cycle.dy !== dy) return undefined;
  return [{ ...pattern, cells: atOrigin, rule: probe.rule }, cycle];
}

function describeGrowth(growth: Growth, probe: Probe): Omit<Classification, 'name'> {
  const { kind, period, outputPeriod, output } = growth;
  const census =
    output && takeCensus(output.objects, probe).map((entry) => ({ ...entry, count: entry.count / output.periods }));
  return {
    kind,
    period,
    ...flightOf(growth),
    ...(outputPeriod < period && { outputPeriod }),
    ...(census && { census }),
  };
}

function describeFate(pattern: ParsedPattern, fate: Exclude<Fate, Repeat>, finder: FateFinder): Classification {
  const { probe, history } = finder;
  switch (fate.kind) {
    case 'settles': {
      const { period, lifespan, parts } = fate;
      const census = parts ? { census: takeCensus(parts, probe) } : {};
      return {
        kind: 'settles',
        period,
        ...builtInName(pattern),
        lifespan,
        population: history.populations[lifespan],
        ...census,
      };
    }
    case 'dies out':
      return { ...fate, ...builtInName(pattern) };
    case 'unknown':
      return { kind: 'unknown', ...builtInName(pattern), examined: fate.at, ...(fate.grows && { grows: true }) };
    default:
      return { ...describeGrowth(fate, probe), ...builtInName(pattern) };
  }
}

function* examining(pattern: ParsedPattern, generations: number): Work<Classification> {
  const near = nearOrigin(withoutMarks(pattern));
  const finder = new FateFinder(near);
  const work = Math.max(LEAST_WORK, generations * WORK_PER_GENERATION);
  const fate = yield* portion(finder.search({ generations, work }), 0, 0.9);
  if (fate.kind !== 'repeats') return describeFate(near, fate, finder);
  const { period } = fate;
  const [flat, cycle] = onThePlane(near, fate, finder.probe) ?? [];
  // A ship that lies across the edge of a torus has no box there.
  const measured = flat ?? (near.rule.grid && isMoving(fate) ? undefined : near);
  const stats = measured && (yield* portion(measuring(measured, period, isMoving(fate)), 0.9, 1));
  const kind = kindOf(period, isMoving(fate));
  return { kind, period, ...flightOf(fate), ...(cycle && namesOf(cycle)), ...(stats && { stats }) };
}

/** `classify` as work that `finishInSlices` can pause. */
export function classifying(pattern: Pattern, options: Limits = {}): Work<Classification> {
  const { generations = DEFAULT_GENERATIONS } = parseOptions(options);
  return examining(runnable(pattern), generations);
}

/** What a pattern is or becomes, with the figures of an infobox. Every answer but `unknown` is proved. */
export function classify(pattern: Pattern, options: ClassifyOptions = {}): Classification {
  return finish(classifying(pattern, options), options);
}
