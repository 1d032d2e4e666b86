// Attempts under different ciphers and languages may read a text alike or differently. This weighs them together.

import { nameOf } from '../crackers/substitution/pool';
import { cipherNamed } from '../keys/table';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { type Attempt, CONTENDING_MARGIN } from './attempts';
import type { OtherReading } from './result';
import { type Reading, SURE } from './verdict';

/** Readings are compared, and alternatives shown, up to this many characters. */
const COMPARED_LENGTH = 2000;
/** So many readings of each attempt are compared, beyond the number of alternatives that is asked for. */
const COMPARED_READINGS = 20;
/** So many attempts take part however far behind they are, so that there are alternatives to give. */
const LEAST_CONTENDERS = 4;

export interface Outcome {
  /** The expected share of the text that the best attempt's reading has right. */
  accuracy: number;
  /** The probability that it is wholly right. */
  certainty: number;
  /** The parts of the key that other attempts read differently. */
  disputed: Set<string>;
  alternatives: OtherReading[];
}

/** An attempt, and its share of the probability. */
interface Contender extends Attempt {
  share: number;
}

function otherReading({ puzzle, findings, language, share }: Contender, { guess, probability }: Reading): OtherReading {
  const { key, ...settings } = findings.keyOf(guess);
  const plaintext = cipherNamed(key.cipher).preview(puzzle.ciphertext, key, COMPARED_LENGTH);
  return { plaintext, key, probability: share * probability, ...settings, language };
}

/**
 * The characters that an attempt reads, each with the part of the key that decides it. The marks of the ciphertext are
 * left out, since one cipher may keep those that another drops.
 */
function charactersOf({ puzzle, findings, verdict }: Attempt): { character: string; part?: string }[] {
  const { key } = findings.keyOf(verdict.chosen.guess);
  const links = cipherNamed(key.cipher).lineUp(puzzle.ciphertext, key, COMPARED_LENGTH);
  return links.flatMap(({ text, symbol, letter = UNKNOWN_CHARACTER, part }) => {
    if (symbol !== undefined) return Array.from(letter, (character) => ({ character, part }));
    // A letter such as ñ may stand for itself in one attempt, and be a symbol in another.
    return /\p{L}/u.test(text) ? [{ character: text.toLowerCase() }] : [];
  });
}

function contendersAmong(attempts: Attempt[]): Contender[] {
  const [{ lead: bestLead, puzzle }] = attempts;
  const near = attempts.filter(({ lead }, place) => place < LEAST_CONTENDERS || lead > bestLead - CONTENDING_MARGIN);
  const weights = near.map(({ lead }) => Math.exp((lead - bestLead) / puzzle.language.weights.temperature));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return near.map((attempt, index) => ({ ...attempt, share: weights[index] / total }));
}

/** The readings other than the chosen one, likeliest first. Those that give the same text count as one. */
function alternativesAmong(contenders: Contender[], count: number): OtherReading[] {
  const [best] = contenders;
  // Beyond the part that is compared, two keys of one attempt may still read differently.
  const isCut = best.puzzle.ciphertext.items.length > COMPARED_LENGTH;
  const readings = new Map<string, OtherReading>();
  for (const contender of isCut ? [best] : contenders) {
    const { chosen, others } = contender.verdict;
    for (const reading of [chosen, ...others.slice(0, count + COMPARED_READINGS)]) {
      const found = otherReading(contender, reading);
      const name = isCut ? nameOf(reading.guess) : found.plaintext;
      const same = readings.get(name);
      if (same) same.probability += found.probability;
      else readings.set(name, found);
    }
  }
  const [, ...alternatives] = readings.values();
  alternatives.sort((a, b) => b.probability - a.probability);
  return alternatives
    .slice(0, count)
    .map((each) => ({ ...each, probability: Number(each.probability.toPrecision(3)) }));
}

/** What the attempts, best first, together say of the best one's reading. */
export function holdContest(attempts: Attempt[], alternativeCount: number): Outcome {
  const contenders = contendersAmong(attempts);
  const [best] = contenders;
  const chosen = charactersOf(best);
  const decided = chosen.filter(({ part }) => part !== undefined).length;
  const doubts = new Map<string, number>();
  let accuracy = 0;
  let certainty = 0;
  for (const contender of contenders) {
    const read = charactersOf(contender);
    const differing = new Set<string>();
    let differences = 0;
    for (const [at, { character, part }] of chosen.entries()) {
      if (part === undefined || read[at]?.character === character) continue;
      differences++;
      differing.add(part);
    }
    for (const name of differing) doubts.set(name, (doubts.get(name) ?? 0) + contender.share);
    const agreement = 1 - differences / Math.max(1, decided);
    accuracy += contender.share * contender.verdict.accuracy * agreement;
    if (differences === 0) certainty += contender.share * contender.verdict.certainty;
  }
  const disputed = new Set([...doubts].filter(([, doubt]) => doubt > 1 - SURE).map(([name]) => name));
  return { accuracy, certainty, disputed, alternatives: alternativesAmong(contenders, alternativeCount) };
}
