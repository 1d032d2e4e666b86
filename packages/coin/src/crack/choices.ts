import { storableMap } from '../keys/storable';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { linksOf } from '../texts/cells';
import { explainCrack } from './explain';
import type { OtherReading, Solution } from './result';

/** Another reading that a person can choose. */
export interface ReadingChoice {
  /** As `explainCrack` words them. */
  label: string;
  text: string;
  probability: number;
  /** The symbols that it reads differently, and its letters for them. As hints, they lead the next crack to it. */
  letters: Map<string, string>;
}

function differingLetters(ciphertext: string, solution: Solution, other: OtherReading): Map<string, string> {
  const text = solution.inner?.ciphertext ?? ciphertext;
  const present = linksOf(text, solution.key).flatMap(({ symbol, letter = UNKNOWN_CHARACTER }) =>
    symbol ? [...letter] : [],
  );
  const letters = new Map<string, string>();
  // One cell settles all the others that the same part of the key decides.
  const settled = new Set<string | undefined>();
  let at = 0;
  for (const { symbol, letter = UNKNOWN_CHARACTER, part } of linksOf(text, other.key)) {
    if (symbol === undefined) continue;
    const before = present.slice(at, at + [...letter].length).join('');
    at += [...letter].length;
    if (!settled.has(part) && letter !== UNKNOWN_CHARACTER && letter !== before) letters.set(symbol, letter);
    settled.add(part);
  }
  return storableMap(letters);
}

/** The alternatives that look different from the solution and from each other, likeliest first. */
export function readingChoices(ciphertext: string, solution: Solution): ReadingChoice[] {
  const choices = new Map<string, ReadingChoice>();
  for (const other of solution.alternatives) {
    const remarks = explainCrack({ ...solution, alternatives: [other] }, { allAlternatives: true });
    const remark = remarks.find(({ topic }) => topic === 'alternative');
    if (!remark || choices.has(remark.text)) continue;
    const { label, text } = remark;
    const letters = differingLetters(ciphertext, solution, other);
    choices.set(text, { label, text, probability: other.probability, letters });
  }
  return [...choices.values()];
}
