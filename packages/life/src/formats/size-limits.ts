import { LabError } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { MAX_COORDINATE } from '../cells/builder';
import type { Cells } from '../cells/cells';

/** Just under 512 MB: the longest string that V8 holds. Nothing larger is read, so nothing larger is written. */
export const MAX_TEXT_BYTES: number = 2 ** 29 - 24;

/** Writers hand over their text in pieces of about this length. */
export const CHUNK_LENGTH: number = 2 ** 16;

export function enormous(title: string): LabError {
  return new LabError('too-large', `this pattern would be enormous as ${title}; write it as Macrocell (.mc) instead`);
}

/** For formats that spend about `bytesPerCell` on each live cell. */
export function checkListable({ population, bounds }: Cells, title: string, bytesPerCell: bigint): void {
  const isTooWide = bounds && (bounds.width > MAX_COORDINATE || bounds.height > MAX_COORDINATE);
  if (isTooWide || population * bytesPerCell > MAX_TEXT_BYTES) throw enormous(title);
}

/** For formats that spend `bytesPerCell` on every cell of a rectangle, dead ones too. */
export function checkDrawable({ width, height }: Bounds, title: string, bytesPerCell: bigint): void {
  if ((width + 1n) * height * bytesPerCell > MAX_TEXT_BYTES) throw enormous(title);
}
