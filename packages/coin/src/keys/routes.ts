// The transpositions that can be undone. Each deals the places of a text to some lines, and reads those off in some order.
import { railOf } from '../ciphers/railfence';

/**
 * `across` is written down the columns and read along the rows. A `snake` is read down and up the columns in turn.
 * Under `amsco` the cells take one and two characters in turn.
 */
export const SHAPES = ['rails', 'columns', 'blocks', 'across', 'snake', 'amsco'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Route {
  shape: Shape;
  /** The rails or columns, from 0, in the order in which they were read off. */
  order: number[];
  /** How many steps of a zigzag, turns of a snake or cells of AMSCO are left out before the text starts. */
  offset: number;
}

/** The line of each place of a text, up to where that repeats. */
export function patternOf({ shape, order, offset }: Route): number[] {
  const width = order.length;
  if (shape === 'rails') return Array.from({ length: 2 * width - 2 }, (_, at) => railOf(at + offset, width));
  const columns = Array.from(order, (_, column) => column);
  if (shape !== 'amsco') return columns;
  return [0, 1].flatMap((row) => columns.flatMap((column) => Array(1 + ((row + column + offset) % 2)).fill(column)));
}

/** For each place of a reading with so many characters, its place in the ciphertext. */
export function sourcesOf(route: Route, count: number): Int32Array {
  const { shape, order, offset } = route;
  const pattern = patternOf(route);
  const block = shape === 'blocks' ? order.length : count;
  const sources = new Int32Array(count);
  let next = 0;
  for (let start = 0; start < count; start += block) {
    const lines: number[][] = order.map(() => []);
    for (let at = start; at < Math.min(count, start + block); at++) lines[pattern[at % pattern.length]].push(at);
    for (const [rank, line] of order.entries()) {
      if (shape === 'snake' && (rank + offset) % 2 === 1) lines[line].reverse();
      for (const place of lines[line]) {
        if (shape === 'across') sources[next++] = place;
        else sources[place] = next++;
      }
    }
  }
  return sources;
}
