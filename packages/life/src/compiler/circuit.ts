import { NEIGHBOURHOODS } from '../rules/neighbourhood';

export type Operation = 'and' | 'or' | 'xor' | 'andNot';

/** A wire: one of the inputs below, or the output of a gate. */
export type Signal = number;

export interface Gate {
  operation: Operation;
  a: Signal;
  b: Signal;
}

/** Signals 0 to 8 are the neighbourhood's cells in reading order. */
export const CENTRE: Signal = 4;
export const ODD_GENERATION: Signal = 9;
export const ONE: Signal = 10;
export const ZERO: Signal = 11;
export const FIRST_GATE: Signal = 12;

/** A truth table has a bit for each neighbourhood. */
export const ALWAYS: bigint = (1n << BigInt(NEIGHBOURHOODS)) - 1n;

export function truthTable(table: Uint8Array): bigint {
  return BigInt(`0b${table.toReversed().join('')}`);
}

function inputTruth(cell: number): bigint {
  const stretch = 2 ** cell;
  return BigInt(`0b${('1'.repeat(stretch) + '0'.repeat(stretch)).repeat(NEIGHBOURHOODS / stretch / 2)}`);
}

const OPERATIONS: Record<Operation, (a: bigint, b: bigint) => bigint> = {
  and: (a: bigint, b: bigint): bigint => a & b,
  or: (a: bigint, b: bigint): bigint => a | b,
  xor: (a: bigint, b: bigint): bigint => a ^ b,
  andNot: (a: bigint, b: bigint): bigint => a & ~b,
};

/** Logic gates over a neighbourhood, with the truth table of every signal. */
export class Circuit {
  gates: Gate[] = [];
  truths: bigint[] = [...Array.from({ length: 9 }, (_, cell) => inputTruth(cell)), 0n, ALWAYS, 0n];
  output: Signal = ZERO;

  add(operation: Operation, a: Signal, b: Signal): Signal {
    this.gates.push({ operation, a, b });
    return this.truths.push(OPERATIONS[operation](this.truths[a], this.truths[b])) - 1;
  }

  copy(): Circuit {
    return Object.assign(Object.create(Circuit.prototype), this, { gates: [...this.gates], truths: [...this.truths] });
  }

  /** The gates that the output depends on, each after those that feed it. */
  neededGates(): Signal[] {
    const needed = new Set([this.output]);
    for (const signal of needed) {
      if (signal >= FIRST_GATE) needed.add(this.gates[signal - FIRST_GATE].a).add(this.gates[signal - FIRST_GATE].b);
    }
    return [...needed].filter((signal) => signal >= FIRST_GATE).sort((a, b) => a - b);
  }
}
