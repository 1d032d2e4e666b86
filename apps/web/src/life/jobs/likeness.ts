import { finish } from '@lab/core';
import { openPattern } from '@lab/life/ui/opening';
import type { Pattern } from '@lab/life/ui/patterns';
import { parseFile } from '../../jobs/read-file';
import { reportProgress } from '../../jobs/serve';
import { MAX_MEGABYTES, type Reading, readingOf } from './reading';

/** A text or a picture that is to be made of cells. */
export interface Likeness {
  subject: string | File;
  width?: number;
  invert: boolean;
  emerges: boolean;
}

/** The font and the gliders' timetable are loaded only here. */
export async function readLikeness({ subject, width, invert, emerges }: Likeness): Promise<Reading> {
  const { EMERGING_CELLS, emerging, patternFromText } = await import('@lab/life/sources');
  const notices: string[] = [];
  const options = { width, onNotice: (notice: string): number => notices.push(notice) };
  const mostCells = emerges ? EMERGING_CELLS : undefined;
  const design: Pattern =
    typeof subject === 'string'
      ? patternFromText(subject, options)
      : await parseFile(subject, MAX_MEGABYTES, (bytes) => openPattern(bytes, { ...options, invert, mostCells }));
  const pattern = emerges ? finish(emerging(design), { onProgress: reportProgress }) : design;
  return readingOf(pattern, notices, typeof subject === 'string' ? undefined : subject.name);
}
