// A rule is tried on the same few soups whatever is to be searched, so that all shards of a search agree about it.
import { LabError } from '@lab/core';
import { soupMaker } from './seeded-soup';
import { awaitSettling } from './settling';
import { Overgrown, type SoupPlane } from './soup-plane';

const TRIAL_SOUPS = 24;
/** A rule in which only the odd soup fails to settle is still worth searching. */
const MOST_FAILURES = 2;
/** Less than a soup of the search gets, so that even a slow explosion is refused within seconds. */
const TRIAL_TILE_STEPS: number = 2 ** 22;

/** What a soup does instead of settling, if anything. */
function failureOf(seed: string, plane: SoupPlane): string | undefined {
  try {
    plane.loadSoup(soupMaker('C1')(seed), TRIAL_TILE_STEPS);
    return awaitSettling(plane) ? undefined : 'never settle';
  } catch (error) {
    if (error instanceof Overgrown) return 'explode instead of settling';
    throw error;
  }
}

export function refuseRestlessRule(plane: SoupPlane): void {
  let failures = 0;
  for (let trial = 1; trial <= TRIAL_SOUPS; trial++) {
    const failure = failureOf(`trial_${trial}`, plane);
    if (!failure || ++failures <= MOST_FAILURES) continue;
    const message = `cannot search ${plane.rule.parsed.text}: its soups ${failure}`;
    throw new LabError('exploding-rule', `${message} (${failures} of the first ${trial} tried)`, { option: 'rule' });
  }
}
