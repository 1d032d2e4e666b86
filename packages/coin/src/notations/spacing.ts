// Tells from a text's looks whether its spaces part words.

/** Whether the spaces of a ciphertext part its words, mean nothing, or are written as symbols like all else. */
export type Spacing = 'spaced' | 'unspaced' | 'hidden';

/** How many characters of a text are looked at to tell how it is written. */
export const GLANCE: number = 100_000;
/** Runs of letters that are this long on average are not words. */
const LONG_RUN = 13;

/**
 * Whether all runs of letters have the same length, but for a shorter last one, and are too many for
 * that to be luck.
 */
function areEqualGroups(runs: number[]): boolean {
  const fullGroups = runs.slice(0, -1);
  const size = fullGroups[0] ?? 0;
  // Groups of five are the custom, so fewer of them are proof enough.
  const groupsNeeded = size === 5 ? 3 : 6;
  if (fullGroups.length < groupsNeeded) return false;
  return fullGroups.every((length) => length === size) && runs[runs.length - 1] <= size;
}

/** Whether the items of a notation that hides only letters are parted into words. */
export function detectSpacing(items: string[], isSymbol: (item: string) => boolean): Spacing {
  const outline = items.slice(0, GLANCE).map((item) => (isSymbol(item) ? 'x' : ' '));
  const runs = (outline.join('').match(/x+/g) ?? []).map(({ length }) => length);
  const averageLength = runs.reduce((sum, length) => sum + length, 0) / Math.max(1, runs.length);
  return areEqualGroups(runs) || averageLength >= LONG_RUN ? 'unspaced' : 'spaced';
}
