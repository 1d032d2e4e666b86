import type { Candidate, Findings, Guess } from '../crackers/cracker';
import type { Language } from '../language/language';

/** A symbol whose character is less likely than this is unsure. */
const SURE = 0.95;
/** The reading is chosen among so many of the likeliest candidates. */
const CONTENDERS = 50;
/** The odds that a text is in the language grow by a factor of e with each so many nats by which it beats chance. */
const LEAD_SCALE = 3;

export interface Reading {
  guess: Guess;
  /** Its share among the keys that were found. */
  probability: number;
}

export interface Verdict {
  chosen: Reading;
  /** The other readings, from the likeliest down. */
  others: Reading[];
  /** By how many nats the readings together explain the text better than chance does. */
  lead: number;
  /** The probability that the text is this language under this kind of cipher at all. */
  plausibility: number;
  /** If it is, the expected share of its symbols that the chosen reading has right. */
  accuracy: number;
  /** The symbols whose character in the chosen reading can be trusted. */
  sure: Set<string>;
}

/** For each symbol, the probability of each group that its character may be in. */
function beliefs(readings: Reading[], symbolCount: number, groupOf: (character: number) => number): Float64Array[] {
  const bySymbol = Array.from({ length: symbolCount }, () => new Float64Array(256));
  for (const { guess, probability } of readings) {
    for (let symbol = 0; symbol < symbolCount; symbol++) bySymbol[symbol][groupOf(guess[symbol])] += probability;
  }
  return bySymbol;
}

/**
 * For each of the likeliest readings, the expected share of the text that it has right. Mistakes are counted by class,
 * since `!` for `.` or one digit for another changes less than a wrong letter does.
 */
function expectedAccuracies(readings: Reading[], { symbols }: Findings, { characters }: Language): number[] {
  const classBeliefs = beliefs(readings, symbols.length, (character) => characters.classes[character]);
  const totalUses = symbols.reduce((sum, { uses }) => sum + uses, 0);
  return readings.slice(0, CONTENDERS).map(({ guess }) => {
    let rightUses = 0;
    for (const [symbol, { uses }] of symbols.entries()) {
      rightUses += uses * classBeliefs[symbol][characters.classes[guess[symbol]]];
    }
    return rightUses / totalUses;
  });
}

function sureSymbols(chosen: Reading, readings: Reading[], { symbols }: Findings, { characters }: Language): string[] {
  const characterBeliefs = beliefs(readings, symbols.length, (character) => character);
  const isSure = (symbol: number): boolean => {
    const character = chosen.guess[symbol];
    return characterBeliefs[symbol][character] >= SURE && !characters.isArbitrary(character);
  };
  return symbols.filter((_, symbol) => isSure(symbol)).map(({ name }) => name);
}

/**
 * Weighs a cracker's candidates, and chooses the one with the fewest expected mistakes. It need not be
 * the likeliest.
 */
export function weigh(findings: Findings, language: Language): Verdict {
  const { candidates, breakEvenCost } = findings;
  const lowestCost = candidates[0].cost;
  const weightOf = ({ cost }: Candidate): number => Math.exp((lowestCost - cost) / language.weights.temperature);
  const totalWeight = candidates.reduce((sum, candidate) => sum + weightOf(candidate), 0);
  const readings = candidates.map((each) => ({ guess: each.guess, probability: weightOf(each) / totalWeight }));

  const accuracies = expectedAccuracies(readings, findings, language);
  const accuracy = Math.max(...accuracies);
  const chosen = readings[accuracies.indexOf(accuracy)];

  const lead = breakEvenCost - (lowestCost - Math.log(totalWeight));
  const plausibility = 1 / (1 + Math.exp(-lead / LEAD_SCALE));
  const sure = plausibility < 0.5 ? [] : sureSymbols(chosen, readings, findings, language);
  const others = readings.filter((reading) => reading !== chosen);
  return { chosen, others, lead, plausibility, accuracy, sure: new Set(sure) };
}
