import { createRequire } from 'node:module';
import { FitError, type Grid, generatePuzzle, parseDirections, Random } from '../src';
import { foldGrid, occurrences } from '../src/testing/plain';
import { drawWords } from '../src/testing/word-lists';
import { median, timed } from './timing';

type Generate = (words: string[], seed: number) => Grid | undefined;

const SIDE = 15;
const LISTS = 20;
const LOADS: number[] = [0.55, 0.85, 1, 1.1];

const WordSearch: new (options: object) => { grid: Grid } = createRequire(import.meta.url)('@blex41/word-search');

function ours(words: string[], seed: number): Grid | undefined {
  const options = { size: { width: SIDE, height: SIDE }, directions: parseDirections('all') };
  try {
    return generatePuzzle(words, options, new Random(seed)).grid;
  } catch (error) {
    if (error instanceof FitError) return undefined;
    throw error;
  }
}

function peer(words: string[]): Grid {
  return new WordSearch({ cols: SIDE, rows: SIDE, dictionary: words, maxWords: words.length }).grid;
}

/** How many grids hold every word exactly once, by a plain scan, and the median time. */
function measure(generate: Generate, lists: string[][]): { sound: number; milliseconds: number } {
  const runs = lists.map((words, seed) => timed(() => generate(words, seed)));
  const sound = runs.filter(([grid], index) => {
    const folded = grid && foldGrid(grid);
    return folded && lists[index].every((word) => occurrences(folded, word).length === 1);
  });
  return { sound: sound.length, milliseconds: median(runs.map(([, milliseconds]) => milliseconds)) };
}

export function compareGenerators(dictionary: string[]): void {
  const pool = dictionary.filter((word) => /^[a-z]{4,10}$/.test(word));
  const random = new Random(1);
  console.log(`${SIDE}x${SIDE}, eight directions, ${LISTS} lists a load: grids with every word exactly once`);
  console.table(
    LOADS.map((load) => {
      const lists = Array.from({ length: LISTS }, () => drawWords(() => random.choice(pool), load * SIDE * SIDE));
      const [own, other] = [measure(ours, lists), measure(peer, lists)];
      return {
        load,
        ours: own.sound,
        peer: other.sound,
        'our ms': Math.round(own.milliseconds),
        'peer ms': Math.round(other.milliseconds),
        'ours / peer': Number((own.milliseconds / other.milliseconds).toFixed(2)),
      };
    }),
  );
}
