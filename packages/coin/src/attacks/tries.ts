import type { Work } from '@lab/core';

/** A fair generator finds the last free character in far fewer draws than this. */
const MAX_REPEATS = 100_000;

/**
 * Draws until it gets a value that is not in `used`, and adds it there. `stuck` makes the error for
 * when none comes.
 */
export function drawUnused<T>(draw: () => T, used: Set<T>, stuck: () => Error): T {
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    const value = draw();
    if (used.has(value)) continue;
    used.add(value);
    return value;
  }
  throw stuck();
}

/** The attempt with the highest score and, of those with equal scores, the last. */
export function* bestOfTries<T>(tries: number, attempt: () => T, scoreOf: (result: T) => number): Work<T> {
  let best: T | undefined;
  let highestScore = Number.NEGATIVE_INFINITY;
  for (let done = 0; done < tries; done++) {
    yield done / tries;
    const result = attempt();
    const score = scoreOf(result);
    if (score >= highestScore) {
      best = result;
      highestScore = score;
    }
  }
  return best as T;
}
