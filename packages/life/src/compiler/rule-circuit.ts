import { countBits } from '../numbers';
import { storedTables } from '../rules/bit-rule';
import { CELL, MOORE } from '../rules/neighbourhood';
import type { Automaton, BitTransition } from '../rules/parsed-rule';
import { CENTRE, Circuit, ODD_GENERATION, type Signal, truthTable, ZERO } from './circuit';
import { addInvariants } from './invariants';
import { synthesize } from './synthesis';

type Sum = [ones: Signal, twos: Signal];

const CELLS: Signal[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

function halfAdder(circuit: Circuit, a: Signal, b: Signal): Sum {
  return [circuit.add('xor', a, b), circuit.add('and', a, b)];
}

function fullAdder(circuit: Circuit, a: Signal, b: Signal, c: Signal): Sum {
  const [either, both] = halfAdder(circuit, a, b);
  const [ones, carry] = halfAdder(circuit, either, c);
  return [ones, circuit.add('or', both, carry)];
}

/**
 * The neighbour count as a bit worth one and four bits worth two. Every row adds its outer cells first, so the
 * same gates on the same row recur for the cells above and below, and the compiler shares them.
 */
function addRows(circuit: Circuit, neighbours: number): { ones: Signal; twos: Signal[] } {
  const rows = [0, 3, 6].map((west): Sum => {
    const [a, b, c] = [west, west + 2, west + 1].filter((cell) => (neighbours >> cell) & 1);
    if (b === undefined) return [a, ZERO];
    return c === undefined ? halfAdder(circuit, a, b) : fullAdder(circuit, a, b, c);
  });
  const [ones, carry] = fullAdder(circuit, rows[0][0], rows[1][0], rows[2][0]);
  return { ones, twos: [rows[0][1], rows[1][1], rows[2][1], carry] };
}

/** A cell lives when exactly one of the twos is set, and either the one or the cell itself. */
function lifeCircuit(): Circuit {
  const circuit = new Circuit();
  const {
    ones,
    twos: [a, b, c, d],
  } = addRows(circuit, MOORE);
  const oddTwos = circuit.add('xor', circuit.add('xor', a, b), circuit.add('xor', c, d));
  const onePair = circuit.add('xor', circuit.add('or', a, b), circuit.add('or', c, d));
  circuit.output = circuit.add('and', circuit.add('and', oddTwos, onePair), circuit.add('or', ones, CENTRE));
  return circuit;
}

/** The bits of the neighbour count, lowest first. */
function addCount(circuit: Circuit, neighbours: number): Signal[] {
  const {
    ones,
    twos: [a, b, c, d],
  } = addRows(circuit, neighbours);
  const [either, both] = a === ZERO ? [b, ZERO] : halfAdder(circuit, a, b);
  const [eitherOther, bothOther] = c === ZERO ? [d, ZERO] : halfAdder(circuit, c, d);
  const [twos, carry] = halfAdder(circuit, either, eitherOther);
  if (both === ZERO) return [ones, twos, carry, ZERO];
  const [onePair, eights] = halfAdder(circuit, both, bothOther);
  return [ones, twos, circuit.add('or', onePair, carry), eights];
}

function permutations(signals: Signal[]): Signal[][] {
  if (signals.length === 1) return [signals];
  return signals.flatMap((first, index) => permutations(signals.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Whether only the number of live neighbours matters, and not where they are. */
function isTotalistic({ table, neighbours }: BitTransition): boolean {
  const fateByCount = new Map<number, number>();
  return table.every((alive, cells) => {
    const count = countBits(cells & neighbours) + (cells & CELL.CENTRE);
    if (!fateByCount.has(count)) fateByCount.set(count, alive);
    return fateByCount.get(count) === alive;
  });
}

/** Orders in which to split the rule's table. The number of gates depends on it, in ways that are hard to foresee. */
function splitOrders(circuit: Circuit, transition: BitTransition): Signal[][] {
  const [ones, twos, fours, eights] = addCount(circuit, transition.neighbours);
  if (isTotalistic(transition)) return permutations([CENTRE, ones, twos, fours]).map((order) => [...order, eights]);
  const edgesFirst = [1, 7, 3, 5, 0, 8, 2, 6];
  return [
    [CENTRE, fours, twos, ones, ...edgesFirst],
    [fours, twos, ones, CENTRE],
    [CENTRE, ...edgesFirst],
    addInvariants(circuit),
  ];
}

/** Gates that say whether a cell is born or survives under a rule. */
export function ruleCircuit({ transition, backgroundPeriod }: Automaton<BitTransition>): Circuit {
  const [even, odd] = storedTables(transition).map(truthTable);
  // Life's own gates are fewer than any that the search below finds.
  const life = lifeCircuit();
  if (even === odd && even === life.truths[life.output]) return life;

  const counter = new Circuit();
  const candidates = splitOrders(counter, transition).map((splits) => {
    // Single cells come last, since they can tell any two neighbourhoods apart.
    const order = [...splits, ...CELLS];
    const circuit = counter.copy();
    circuit.output = synthesize(circuit, even, order);
    if (backgroundPeriod === 2) {
      const difference = circuit.add('and', synthesize(circuit, even ^ odd, order), ODD_GENERATION);
      circuit.output = circuit.add('xor', circuit.output, difference);
    }
    return { circuit, size: circuit.neededGates().length };
  });
  return candidates.reduce((best, next) => (next.size < best.size ? next : best)).circuit;
}
