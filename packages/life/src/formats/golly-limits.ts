// What we write correctly, and Golly reads wrongly or not at all.
import type { ParsedPattern } from '../pattern/pattern';

const INT_LIMIT: bigint = 2n ** 31n;
/** Golly cuts a line after this many characters, and takes the rest, even if that is nothing, for the next row. */
const LINE_LIMIT = 20_000n;

/** Only Golly's HashLife algorithms read Macrocell, and they run no rule that is ranged or flashes. */
function hashLifeLacks({ rule }: ParsedPattern): boolean {
  return rule.transition.kind === 'ranged' || rule.backgroundPeriod === 2;
}

function isFarOut({ cells: { bounds } }: ParsedPattern): boolean {
  if (!bounds) return false;
  const { x, y, width, height } = bounds;
  // Golly turns y upside down, so it reaches one row less far up than left.
  return [-x, 1n - y, x + width, y + height].some((reach) => reach > INT_LIMIT);
}

/** Ends a sentence about a format that Golly misreads. */
function remedy(pattern: ParsedPattern): string {
  if (!isFarOut(pattern)) return 'for Golly, write RLE (.rle)';
  if (!hashLifeLacks(pattern)) return 'for Golly, write Macrocell (.mc)';
  return 'no format takes this rule so far out in Golly, so move the pattern nearer to (0, 0) and write RLE (.rle)';
}

export function macrocellInGolly(pattern: ParsedPattern): string | undefined {
  if (!hashLifeLacks(pattern)) return undefined;
  return `Golly cannot open Macrocell under a ranged or flashing rule; ${remedy(pattern)}`;
}

export function positionsInGolly(pattern: ParsedPattern): string | undefined {
  return isFarOut(pattern) ? `Golly wraps positions past 2^31 in this format; ${remedy(pattern)}` : undefined;
}

export function rowsInGolly(pattern: ParsedPattern): string | undefined {
  if ((pattern.cells.bounds?.width ?? 0n) < LINE_LIMIT) return undefined;
  return `Golly splits plaintext rows of 20,000 cells or more; ${remedy(pattern)}`;
}
