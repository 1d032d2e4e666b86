// A pattern as plain data, for a message to a worker or a browser's database.
import { checkObject, LabError } from '@lab/core';
import { type Pattern, toParsed, toPublic } from './pattern';

const VERSION = 1;

/** Holds only strings, numbers, bigints and typed arrays, so `structuredClone` and `postMessage` keep it whole. */
export interface PatternData extends Omit<Pattern, 'cells'> {
  /** That of the layout. Every later release reads it. */
  readonly version: number;
  /** In the package's own layout, which `patternFromData` reads. */
  readonly cells: object;
}

/** A pattern as plain data, for `postMessage` or IndexedDB. */
export function patternToData(pattern: Pattern): PatternData {
  const { cells, ...rest } = toPublic(toParsed(pattern));
  const { leaves, branches } = cells.tree;
  // The arrays may be views of far larger buffers, which a clone would copy whole.
  const tree = { ...cells.tree, leaves: leaves.slice(), branches: branches.slice() };
  return { version: VERSION, ...rest, cells: { tree } };
}

/** The pattern that `patternToData` was given. Damaged data is refused. */
export function patternFromData(data: PatternData): Pattern {
  checkObject('the data', data);
  if (data.version !== VERSION) {
    throw new LabError('unknown-version', `pattern data should be of version ${VERSION}, not ${data.version}`);
  }
  return toPublic(toParsed(data as unknown as Pattern));
}
