import { type Grid, Random, streamSolution } from '../src';
import { timed } from './timing';

const SIDES: number[] = [1000, 3162];
/** The plain search is timed on this many words and scaled up: the whole list would take many minutes. */
const SAMPLED_WORDS = 20;

/** All the lines of a square grid, in four of the directions, as one text. */
function allLines(grid: Grid): string {
  const side = grid.length;
  const lines: string[] = Array(6 * side).fill('');
  grid.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      for (const line of [row, side + column, 2 * side + row + column, 5 * side + row - column]) lines[line] += cell;
    });
  });
  return lines.join('\n');
}

function countPlainly(lines: string, words: string[]): number {
  let count = 0;
  for (const reading of words.flatMap((word) => [word, [...word].reverse().join('')])) {
    for (let at = lines.indexOf(reading); at >= 0; at = lines.indexOf(reading, at + 1)) count++;
  }
  return count;
}

function reportBytes(grid: Grid, words: string[]): number {
  let bytes = 0;
  for (const chunk of streamSolution(grid, words, { format: 'json' })) bytes += chunk.length;
  return bytes;
}

export function compareSolvers(dictionary: string[]): void {
  const random = new Random(1);
  const sample = Array.from({ length: SAMPLED_WORDS }, () => random.choice(dictionary).toLowerCase());
  const letter = (): string => random.choice('abcdefghijklmnopqrstuvwxyz');
  console.log(`Random letters against ${dictionary.length} words, with every find written as JSON`);
  console.table(
    SIDES.map((side) => {
      const grid = Array.from({ length: side }, () => Array.from({ length: side }, letter));
      const [bytes, ours] = timed(() => reportBytes(grid, dictionary));
      const lines = allLines(grid);
      const plain = (timed(() => countPlainly(lines, sample))[1] * dictionary.length) / SAMPLED_WORDS;
      return {
        side,
        'report MB': Math.round(bytes / 1e6),
        ms: Math.round(ours),
        'indexOf / ours': Math.round(plain / ours),
      };
    }),
  );
}
