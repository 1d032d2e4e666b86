import { ALWAYS, type Circuit, ONE, type Signal, ZERO } from './circuit';

/** Adds gates for any truth table by splitting it on one signal after another, and reusing what is there. */
export function synthesize(circuit: Circuit, target: bigint, splits: Signal[], care: bigint = ALWAYS): Signal {
  const { truths } = circuit;
  const wanted = target & care;
  if (wanted === 0n) return ZERO;
  if (wanted === care) return ONE;
  const existing = truths.findIndex((truth) => (truth & care) === wanted);
  if (existing >= 0) return existing;

  const [split, ...rest] = splits;
  const careHigh = care & truths[split];
  const careLow = care & ~truths[split];
  if (careHigh === 0n || careLow === 0n) return synthesize(circuit, target, rest, care);
  if ((target & careHigh) === 0n) return circuit.add('andNot', synthesize(circuit, target, rest, careLow), split);
  if ((target & careLow) === 0n) return circuit.add('and', synthesize(circuit, target, rest, careHigh), split);
  if ((target & careHigh) === careHigh) return circuit.add('or', synthesize(circuit, target, rest, careLow), split);

  // Build the low half, then put right what it gets wrong in the high half.
  const low = synthesize(circuit, target, rest, careLow);
  const wrong = (target ^ truths[low]) & careHigh;
  if (wrong === 0n) return low;
  const mend = (mendCare: bigint): Signal => {
    const where = synthesize(circuit, wrong, rest, mendCare);
    return where === ONE ? split : circuit.add('and', where, split);
  };
  if ((wrong & truths[low]) === 0n) return circuit.add('or', low, mend(careHigh & ~truths[low]));
  if ((wrong & ~truths[low]) === 0n) return circuit.add('andNot', low, mend(careHigh & truths[low]));
  return circuit.add('xor', low, mend(careHigh));
}
