// One transition of a @TABLE: the states that each cell may be in, and what the centre then becomes.
import { quote } from '@lab/core';
import { mistakeAt, type RuleLine } from './section';

/** A variable, or a single state. */
export interface StateSet {
  /** Tells it from every other set of the table. */
  id: number;
  name: string;
  /** In the order in which they were declared. */
  values: number[];
  /** For each state, its place among the values counted from 1, or 0 if it is not one of them. */
  ranks: Uint16Array;
}

export interface TableLine {
  /** The centre, and then the ring. */
  inputs: StateSet[];
  /** The variables that are named twice, and so have one value throughout. Their values are tried in this order, the first changing slowest. */
  bound: StateSet[];
  /** A set of one state, or a bound variable. */
  result: StateSet;
}

/** The states and variables of a table, as far as it has been read. */
export class Vocabulary {
  readonly #states: number;
  readonly #variables: Map<string, StateSet> = new Map();
  readonly #singles: StateSet[] = [];
  #count: number = 0;

  constructor(states: number) {
    this.#states = states;
  }

  /** Takes a line such as `var a={0,1,b}`. A name may be given a new meaning for the lines that follow. */
  define(line: RuleLine): void {
    const [, name, ...words] = line.text.split(/[\s={},]+/).filter(Boolean);
    if (words.length === 0) throw mistakeAt(line, 'write a variable like var a={0,1,2}');
    const values = words.flatMap((word) => this.#meaningOf(word, line).values);
    this.#variables.set(name, this.#makeSet(name, [...new Set(values)]));
  }

  readTransition(line: RuleLine, inputCount: number): TableLine {
    const isPacked = this.#states <= 10 && this.#variables.size === 0 && !line.text.includes(',');
    const words = isPacked ? [...line.text.replace(/\s/g, '')] : line.text.split(/[\s,]+/).filter(Boolean);
    if (words.length <= inputCount) {
      throw mistakeAt(line, `a transition has ${inputCount + 1} entries, and ${quote(line.text)} has ${words.length}`);
    }
    const entries = words.slice(0, inputCount + 1).map((word) => this.#meaningOf(word, line));
    const repeated = entries.filter((entry, index) => entry.values.length > 1 && entries.indexOf(entry) < index);
    const bound = [...new Set(repeated)].sort((a, b) => (a.name < b.name ? 1 : -1));
    const result = entries[inputCount];
    if (result.values.length > 1 && !bound.includes(result)) {
      throw mistakeAt(
        line,
        `the result ${quote(result.name)} has several values, so it must also be one of the inputs`,
      );
    }
    return { inputs: entries.slice(0, inputCount), bound, result };
  }

  #meaningOf(word: string, line: RuleLine): StateSet {
    const variable = this.#variables.get(word);
    if (variable) return variable;
    if (!/^\d+$/.test(word)) throw mistakeAt(line, `${quote(word)} is neither a state nor a variable`);
    const state = Number(word);
    if (state >= this.#states)
      throw mistakeAt(line, `the rule has no state ${quote(word)}, only 0 to ${this.#states - 1}`);
    this.#singles[state] ??= this.#makeSet(word, [state]);
    return this.#singles[state];
  }

  #makeSet(name: string, values: number[]): StateSet {
    const ranks = new Uint16Array(this.#states);
    for (const [index, state] of values.entries()) ranks[state] = index + 1;
    return { id: this.#count++, name, values, ranks };
  }
}
