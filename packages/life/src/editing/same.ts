import { finish, portion, type Work, type WorkOptions } from '@lab/core';
import { callback, flag, optionsParser } from '@lab/core/options';
import { ORIENTATIONS } from '../algebra/orientation';
import { turn } from '../algebra/turn';
import type { Cells } from '../cells/cells';
import { sameShape } from '../cells/compare';
import type { NoticeOptions } from '../pattern/notices';
import type { Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { haveSameRule } from './edit';
import { type Period, periodOf } from './phases';

/** Which differences between two patterns do not count. */
export interface SameOptions extends NoticeOptions {
  /** The patterns may lie in different places. */
  anyPosition?: boolean;
  /** The first pattern may be turned or mirrored, as `turnPattern` does it. */
  anyOrientation?: boolean;
  /** If the first pattern is an oscillator or a spaceship, the second may be any of its generations. */
  anyPhase?: boolean;
}

const checkSameOptions: (options: SameOptions) => SameOptions = optionsParser<SameOptions>({
  anyPosition: flag,
  anyOrientation: flag,
  anyPhase: flag,
  onNotice: callback(),
});

/** Whether some whole number of periods takes the corner of one to the corner of the other. */
function liesOnCourse(from: Cells, to: Cells, { dx, dy }: Period): boolean {
  if (!from.bounds || !to.bounds) return true;
  const across = to.bounds.x - from.bounds.x;
  const down = to.bounds.y - from.bounds.y;
  let periods = 0n;
  if (dx !== 0) periods = across / BigInt(dx);
  else if (dy !== 0) periods = down / BigInt(dy);
  return across === periods * BigInt(dx) && down === periods * BigInt(dy);
}

function* showsIn(period: Period, wanted: Cells, { anyPosition, anyOrientation }: SameOptions): Work<boolean> {
  const orientations = anyOrientation ? ORIENTATIONS : ORIENTATIONS.slice(0, 1);
  for (const phase of period.phases) {
    const mayBe = phase.population === wanted.population && (anyPosition || liesOnCourse(phase, wanted, period));
    if (mayBe && orientations.some((orientation) => sameShape(turn(phase, orientation), wanted))) return true;
    yield 1;
  }
  return false;
}

/** `samePattern` as a generator that yields its progress. */
export function* comparingPatterns(first: Pattern, second: Pattern, options: SameOptions = {}): Work<boolean> {
  const [one, other] = [runnable(first), runnable(second)];
  const given = checkSameOptions(options);
  let isSame = yield* portion(showsIn({ phases: [one.cells], dx: 0, dy: 0 }, other.cells, given), 0, 0);
  if (!isSame && given.anyPhase) {
    isSame = yield* showsIn(yield* periodOf(one, 'the first pattern', given.onNotice), other.cells, given);
  }
  if (!isSame || haveSameRule(one, other)) return isSame;
  given.onNotice?.(`the cells are the same, but the rules differ: ${one.rule.name} and ${other.rule.name}`);
  return false;
}

/** Whether two patterns have the same rule, and the same cells in the same states. Grids and names do not count. */
export function samePattern(first: Pattern, second: Pattern, options: SameOptions & WorkOptions = {}): boolean {
  return finish(comparingPatterns(first, second, options), options);
}
