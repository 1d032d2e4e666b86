// Finds the transition of a table that applies to some cells. Variables and permutations are never written out, so
// a table takes room in proportion to its lines.
import { RecentValues } from '../../recent-values';
import type { StateSet, TableLine } from './table-line';

const MOST_ANSWERS = 100_000;

/** A line in one arrangement: the set for each cell, the centre first. */
export interface Row {
  line: TableLine;
  sets: StateSet[];
}

/** Finds the rows that allow each cell its state, 32 rows at a time. */
class RowIndex {
  readonly #words: number;
  readonly #allows: (row: number, input: number, state: number) => boolean;
  readonly #rowCount: number;
  /** By input and state: a bit for each row. Each list is made when it is first needed. */
  readonly #lists: Int32Array[][];
  /** The lists of the states that are being looked for. */
  readonly #chosen: Int32Array[] = [];

  constructor(rowCount: number, inputCount: number, allows: (row: number, input: number, state: number) => boolean) {
    this.#rowCount = rowCount;
    this.#words = Math.ceil(rowCount / 32);
    this.#allows = allows;
    this.#lists = Array.from({ length: inputCount }, () => []);
  }

  /** The first row from `start` on that allows all these states, or -1. */
  find(states: Uint8Array, start: number): number {
    const chosen = this.#chosen;
    for (let input = 0; input < states.length; input++) chosen[input] = this.#listFor(input, states[input]);
    for (let word = start >> 5; word < this.#words; word++) {
      let rows = word === start >> 5 ? -1 << (start & 31) : -1;
      for (let input = 0; input < chosen.length && rows !== 0; input++) rows &= chosen[input][word];
      if (rows !== 0) return 32 * word + 31 - Math.clz32(rows & -rows);
    }
    return -1;
  }

  #listFor(input: number, state: number): Int32Array {
    const known = this.#lists[input][state];
    if (known) return known;
    const list = new Int32Array(this.#words);
    for (let row = 0; row < this.#rowCount; row++) {
      if (this.#allows(row, input, state)) list[row >> 5] |= 1 << (row & 31);
    }
    this.#lists[input][state] = list;
    return list;
  }
}

/** From the states of the centre and the ring to the centre's next state. */
export type Matcher = (states: Uint8Array) => number;

/** How early the values that a row gives its bound variables are tried, or undefined if it gives one of them two. */
function rankOfBinding({ line, sets }: Row, states: Uint8Array): number | undefined {
  let rank = 0;
  for (const variable of line.bound) {
    const first = sets.indexOf(variable);
    for (let input = first + 1; input < sets.length; input++) {
      if (sets[input] === variable && states[input] !== states[first]) return undefined;
    }
    rank = rank * variable.values.length + variable.ranks[states[first]] - 1;
  }
  return rank;
}

/** For a table with any symmetry but `permute`. The rows of a line stand together, and the lines are in order. */
export function arrangedMatcher(rows: Row[], inputCount: number): Matcher {
  const index = new RowIndex(rows.length, inputCount, (row, input, state) => rows[row].sets[input].ranks[state] > 0);
  return (states: Uint8Array): number => {
    let best: Row | undefined;
    let bestRank = Number.POSITIVE_INFINITY;
    for (let at = index.find(states, 0); at >= 0; at = index.find(states, at + 1)) {
      const row = rows[at];
      if (best && row.line !== best.line) break;
      const rank = rankOfBinding(row, states);
      if (rank === undefined || rank >= bestRank) continue;
      if (row.line.result.values.length === 1) return row.line.result.values[0];
      best = row;
      bestRank = rank;
    }
    return best ? states[best.sets.indexOf(best.line.result)] : states[0];
  };
}

/** Whether each entry can be given a cell of its own. `choices` has a bit for each cell that an entry may take. */
function canPairOff(choices: number[]): boolean {
  const owners: number[] = [];
  let tried = 0;
  // An entry takes a free cell, or one whose owner can move to another.
  const place = (entry: number): boolean => {
    for (let open = choices[entry] & ~tried; open !== 0; open = choices[entry] & ~tried) {
      const cell = 31 - Math.clz32(open);
      tried |= 1 << cell;
      if (owners[cell] === undefined || place(owners[cell])) {
        owners[cell] = entry;
        return true;
      }
    }
    return false;
  };
  return choices.every((_, entry) => {
    tried = 0;
    return place(entry);
  });
}

/** The line's result if it fits the cells in some order. `chosen` holds the values of its first bound variables. */
function permutedResult(line: TableLine, states: Uint8Array, chosen: number[]): number | undefined {
  const { inputs, bound, result } = line;
  const choices = inputs.map((set, input) => {
    const value = chosen[bound.indexOf(set)];
    let cells = 0;
    for (let cell = 0; cell < states.length; cell++) {
      const fits = value === undefined ? set.ranks[states[cell]] > 0 : states[cell] === value;
      if (fits) cells |= 1 << cell;
    }
    // The centre stays where it is.
    return input === 0 ? cells & 1 : cells & ~1;
  });
  if (!canPairOff(choices)) return undefined;
  if (chosen.length === bound.length) return chosen[bound.indexOf(result)] ?? result.values[0];

  const { ranks } = bound[chosen.length];
  const candidates = [...new Set(states)].filter((state) => ranks[state] > 0).sort((a, b) => ranks[a] - ranks[b]);
  for (const value of candidates) {
    const found = permutedResult(line, states, [...chosen, value]);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** For a table whose ring may be in any order. */
export function permutedMatcher(lines: TableLine[], inputCount: number): Matcher {
  const index = new RowIndex(lines.length, inputCount, (row, input, state) =>
    lines[row].inputs.some((set, entry) => (entry === 0) === (input === 0) && set.ranks[state] > 0),
  );
  const search = (states: Uint8Array): number => {
    for (let at = index.find(states, 0); at >= 0; at = index.find(states, at + 1)) {
      const result = permutedResult(lines[at], states, []);
      if (result !== undefined) return result;
    }
    return states[0];
  };

  // The search is slow, and its answer holds for every order of the same ring.
  const answers = new RecentValues<number>(MOST_ANSWERS);
  return (states: Uint8Array): number => {
    states.subarray(1).sort();
    return answers.get(String.fromCharCode(...states), () => search(states));
  };
}
