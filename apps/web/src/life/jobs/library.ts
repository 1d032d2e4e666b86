import { type BuiltInPattern, builtInPattern, listBuiltInPatterns } from '@lab/life/ui/patterns';

/** A built-in pattern with its picture, as the attributes of an SVG. */
export interface LibraryEntry extends BuiltInPattern {
  viewBox: string;
  path: string;
}

/** The fewest cells across a picture, so that a small pattern's cells are not huge. */
const LEAST_SIDE = 8;
/** Cells have gaps between them in a picture of up to this many across. */
const GAPS_UP_TO = 28;

function pictureOf(name: string): Pick<LibraryEntry, 'viewBox' | 'path'> {
  const { cells } = builtInPattern(name);
  const [x, y, width, height] = [cells.bounds?.x, cells.bounds?.y, cells.bounds?.width, cells.bounds?.height].map(
    Number,
  );
  const side = Math.max(LEAST_SIDE, width, height);
  const square = side <= GAPS_UP_TO ? 'h.9v.9h-.9z' : 'h1v1h-1z';
  return {
    viewBox: `${x - (side - width) / 2} ${y - (side - height) / 2} ${side} ${side}`,
    path: [...cells].map(([column, row]) => `M${column} ${row}${square}`).join(''),
  };
}

export function library(): LibraryEntry[] {
  return listBuiltInPatterns().map((entry) => ({ ...entry, ...pictureOf(entry.name) }));
}
