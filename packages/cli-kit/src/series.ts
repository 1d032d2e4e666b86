import { existsSync } from 'node:fs';

const MOST_DIGITS = 9;

interface Numbering {
  first: number;
  leastDigits: number;
}

/**
 * The files of earlier numbered sets that a new set would not replace. A set counts up from `first` without a gap, in
 * numbers of one length, so a lone `sheet-2024.svg` belongs to none.
 */
export function leftoversOf(
  pathOf: (number: string) => string,
  { first, leastDigits }: Numbering,
  newPaths: string[],
): string[] {
  const replaced = new Set(newPaths);
  const leftovers: string[] = [];
  for (let digits = leastDigits; digits <= MOST_DIGITS; digits++) {
    for (let number = first; number < 10 ** digits; number++) {
      const path = pathOf(String(number).padStart(digits, '0'));
      if (replaced.has(path)) continue;
      if (!existsSync(path)) break;
      leftovers.push(path);
    }
  }
  return leftovers;
}
