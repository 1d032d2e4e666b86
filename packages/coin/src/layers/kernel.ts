// The way to the WebAssembly kernel of the assembly folder. A trial is plain data, and gives the same on any thread.
import { LabError } from '@lab/core';
import { once } from '../language/language';
import { UNITS_PER_NAT } from '../language/letter-model';
import { KERNEL } from './kernel.generated';

/** A letter is in four grams, so its cost in nats is in their sum this many times. */
export const GRAM_UNITS: number = 4 * UNITS_PER_NAT;
/** The kernel has room for a reading of so many symbols, and for so many bytes of keywords. */
export const MAX_SCORED: number = 4096;
export const MAX_WORD_BYTES: number = 2 ** 20;
/** From the first square of a key to the second. */
export const SQUARE_ROOM: number = 32;
const KEY_BYTES = 2048;

// The files of the kernel say what these mean, and what each needs as its layout.
const WAYS = ['lines', 'blocks', 'across'] as const;
const MEASURES = ['grams', 'repeats', 'coordinates', 'period'] as const;
const SQUARE_CIPHERS = ['playfair', 'four-square', 'bifid', 'fractionated-morse'] as const;
const FILLINGS = ['from-start', 'onward', 'free'] as const;
export type Measure = (typeof MEASURES)[number];
export type SquareCipher = (typeof SQUARE_CIPHERS)[number];
export type Filling = (typeof FILLINGS)[number];

/** A run of simulated annealing, which cools between two temperatures in nats. */
export interface Cooling {
  seed: number;
  moves: number;
  hot: number;
  cold: number;
}

interface Orders {
  search: 'orders';
  way: (typeof WAYS)[number];
  width: number;
  /** How many symbols of the reading are scored. */
  length: number;
  measure: Measure;
  period: number;
  seed: number;
  climbs: number;
  moves: number;
}

interface Squares {
  cipher: SquareCipher;
  filling: Filling;
}

export type Trial = { symbols: Uint8Array; layout?: Uint8Array } & (
  | Orders
  | ({ search: 'alphabets'; period: number } & Cooling)
  | ({ search: 'homophones'; symbolCount: number; spread: number } & Cooling)
  | ({ search: 'squares' } & Squares & Cooling)
  | ({ search: 'keywords'; words: Uint8Array } & Squares)
);

export interface Outcome {
  /** The best key, and whatever lies after it in the kernel. */
  key: Uint8Array;
  /** In nats, if it is measured by grams. */
  cost: number;
}

type Search = (...numbers: number[]) => number;

/** The exports of assembly/index.ts. */
interface Kernel
  extends Record<'TABLE' | 'SYMBOLS' | 'LAYOUT' | 'WORDS' | 'BEST', WebAssembly.Global>,
    Record<'climbOrders' | 'annealAlphabets' | 'annealHomophones' | 'annealSquares' | 'tryKeywords', Search> {
  memory: WebAssembly.Memory;
  setOrders(...numbers: number[]): void;
  setSquares(cipher: number, length: number, filling: number): void;
}

const loadKernel: () => Kernel = once(() => {
  const binary = Uint8Array.from(atob(KERNEL), (character) => character.charCodeAt(0));
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Kernel;
  } catch (cause) {
    throw new LabError('no-wasm', 'the search for layers needs WebAssembly, which is not offered here', { cause });
  }
});

let loadedTable: Uint8Array | undefined;

function search(kernel: Kernel, trial: Trial): number {
  const { length } = trial.symbols;
  const cooling = ({ moves, hot, cold }: Cooling): number[] => [moves, hot * GRAM_UNITS, cold * GRAM_UNITS];
  if ('cipher' in trial) {
    kernel.setSquares(SQUARE_CIPHERS.indexOf(trial.cipher), length, FILLINGS.indexOf(trial.filling));
  }
  switch (trial.search) {
    case 'orders': {
      const { way, layout = [], width, measure, period } = trial;
      kernel.setOrders(
        length,
        trial.length,
        WAYS.indexOf(way),
        layout.length,
        width,
        MEASURES.indexOf(measure),
        period,
      );
      return kernel.climbOrders(trial.seed, trial.climbs, trial.moves);
    }
    case 'alphabets':
      return kernel.annealAlphabets(trial.seed, length, trial.period, ...cooling(trial));
    case 'homophones':
      return kernel.annealHomophones(
        trial.seed,
        length,
        trial.symbolCount,
        trial.spread * GRAM_UNITS,
        ...cooling(trial),
      );
    case 'squares':
      return kernel.annealSquares(trial.seed, ...cooling(trial));
    case 'keywords':
      return kernel.tryKeywords(trial.words.length);
  }
}

/** `table` has the cost of each four letters. A measure by repeats needs none. */
export function runTrial(trial: Trial, table?: Uint8Array): Outcome {
  const kernel = loadKernel();
  if (trial.symbols.length > kernel.LAYOUT.value - kernel.SYMBOLS.value)
    throw new Error('the kernel has no room for this text');
  const bytes = new Uint8Array(kernel.memory.buffer);
  if (table && table !== loadedTable) bytes.set(table, kernel.TABLE.value);
  loadedTable = table ?? loadedTable;
  bytes.set(trial.symbols, kernel.SYMBOLS.value);
  if (trial.layout) bytes.set(trial.layout, kernel.LAYOUT.value);
  if (trial.search === 'keywords') bytes.set(trial.words, kernel.WORDS.value);
  const cost = search(kernel, trial) / GRAM_UNITS;
  const best: number = kernel.BEST.value;
  return { key: bytes.slice(best, best + (trial.search === 'orders' ? trial.width : KEY_BYTES)), cost };
}
