import { Camera } from '@lab/life/editor';
import { patternOf } from '../sources';
import type { Source } from '../state';

/** A small picture of a pattern of any size, as the attributes of an SVG. */
export interface Sketch {
  viewBox: string;
  shades: { path: string; opacity: number }[];
}

/** The most squares across a sketch, and the fewest, so that a small pattern's cells are not huge. */
const SIDE = { most: 48, least: 8 };
/** From afar a square is a block of cells, in one of this many shades. */
const SHADES = 4;

export function sketch(source: Source): Sketch {
  const pattern = patternOf(source);
  const camera = new Camera({ width: SIDE.most, height: SIDE.most });
  camera.fit(pattern, 1);
  const { columns, rows, squares, block } = camera.look(pattern, pattern.cells.bounds ?? undefined);
  const paths: string[] = Array(SHADES).fill('');
  for (const [index, square] of squares.entries()) {
    if (square === 0) continue;
    const shade = block === 1 ? SHADES - 1 : Math.floor((square * SHADES) / 256);
    paths[shade] += `M${index % columns} ${Math.floor(index / columns)}h1v1h-1z`;
  }
  const side = Math.max(SIDE.least, columns, rows);
  return {
    viewBox: `${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`,
    shades: paths.map((path, shade) => ({ path, opacity: (shade + 2) / (SHADES + 1) })).filter(({ path }) => path),
  };
}
