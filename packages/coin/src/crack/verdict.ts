import { CLASS_COUNT } from '../model/letter-model';
import { leadOverChance } from './chance';
import { CHARACTERS, CLASS_OF, isArbitrary } from './characters';
import type { Sample } from './sample';
import type { Candidate } from './search';

/** The model is surer than it should be, so differences in cost are divided by this. */
const TEMPERATURE = 1.4;
/** A symbol whose character is less likely than this is unsure. */
const SURE = 0.95;
const CONTENDERS = 50;

export interface Reading extends Candidate {
  /** Its share among the keys that were found. */
  probability: number;
}

export interface Verdict {
  /** The chosen reading, then the others from the likeliest down. */
  readings: Reading[];
  /** The probability that the text is English under a substitution at all. */
  english: number;
  /** If it is, the expected share of its symbols that are read right. */
  accuracy: number;
  unsure: Set<string>;
}

/** Weighs ranked candidates, and chooses the one with the fewest expected mistakes. */
export function weigh(sample: Sample, candidates: Candidate[]): Verdict {
  const { names, uses } = sample;
  const lowest = candidates[0].cost;
  const weights = candidates.map(({ cost }) => Math.exp((lowest - cost) / TEMPERATURE));
  const total = weights.reduce((sum, weight) => sum + weight);
  const readings = candidates.map((candidate, rank) => ({ ...candidate, probability: weights[rank] / total }));
  const beliefs = names.map(() => new Float64Array(CHARACTERS.length));
  const classBeliefs = names.map(() => new Float64Array(CLASS_COUNT));
  for (const { guess, probability } of readings) {
    for (let symbol = 0; symbol < names.length; symbol++) {
      beliefs[symbol][guess[symbol]] += probability;
      classBeliefs[symbol][CLASS_OF[guess[symbol]]] += probability;
    }
  }
  // Mistakes are counted by class, since `!` for `.` or one digit for another changes less than a wrong letter does.
  const hidden = names.reduce((sum, _, symbol) => sum + uses[symbol], 0);
  const accuracyOf = ({ guess }: Reading): number =>
    classBeliefs.reduce((sum, belief, symbol) => sum + uses[symbol] * belief[CLASS_OF[guess[symbol]]], 0) / hidden;
  const accuracies = readings.slice(0, CONTENDERS).map(accuracyOf);
  const accuracy = Math.max(...accuracies);
  const [chosen] = readings.splice(accuracies.indexOf(accuracy), 1);

  const lead = leadOverChance(sample, lowest - Math.log(total));
  const english = 1 / (1 + Math.exp(-lead / 3));
  const unsure = names.filter((_, symbol) => {
    const character = chosen.guess[symbol];
    return isArbitrary(character) || english < 0.5 || beliefs[symbol][character] < SURE;
  });
  return { readings: [chosen, ...readings], english, accuracy, unsure: new Set(unsure) };
}
