import { PooledEngine } from '../engines/pooled-engine';
import { findEngine } from '../engines/registry';
import type { ParsedPattern } from '../pattern/pattern';
import { DEFAULT_MEMORY_BYTES } from '../simulation/run';
import { isOutOfMemory } from '../wasm/workspace';

// Work is counted in tile steps and not timed, so that every machine draws the same picture.
const MOST_WORK = 1.6e8;
/** A pattern gets much less to show that anything visible is going to happen. */
const MOST_WORK_UNSEEN = 2e7;

/**
 * How many of the `wanted` generations a leaping engine gets through with little work, or undefined if none runs the
 * rule. A pattern that starts out regular, such as a huge solid block, may soon turn to chaos that has no end.
 */
export function leapingHorizon(pattern: ParsedPattern, wanted: bigint, firstVisible: bigint): bigint | undefined {
  const type = findEngine(pattern.rule, 'leaping');
  if (!type) return undefined;
  const engine = new PooledEngine(type, pattern, DEFAULT_MEMORY_BYTES);
  let done = 0n;
  try {
    // Each leap is as long as all before it, which keeps the engine from pacing its steps by the clock.
    let target = 1n;
    while (done < wanted && engine.work < (done < firstVisible ? MOST_WORK_UNSEEN : MOST_WORK)) {
      done += engine.advance(target - done, 0);
      if (done === target) target *= 2n;
    }
  } catch (error) {
    if (!isOutOfMemory(error)) throw error;
  } finally {
    engine.discard();
  }
  return done < wanted ? done : wanted;
}
