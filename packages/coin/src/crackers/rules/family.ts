// A cipher whose alphabets follow a rule has so few keys that all of them can be tried.
import type { AnyCipher, KeySettings } from '../../keys/table';
import { LETTER_COUNT } from '../../notations/letters/letter-table';
import type { Candidate, Findings, FoundKey, Guess } from '../cracker';
import type { Puzzle } from '../puzzle';
import { shortlist } from '../shortlist';
import { breakEvenOf, OPEN } from '../substitution/sample';

/** Some keys of one cipher, numbered from 0. */
export interface Family {
  /** For each key, a row that gives the plain letter for each cipher letter, both as places in the alphabet. */
  readings: Uint8Array;
  /** For each key, how unlikely it is to be chosen, in nats. */
  costs: ArrayLike<number>;
  settingsOf(key: number): Omit<KeySettings, 'cipher'>;
}

/** The `readings` of a family with these alphabets. */
export function readingsOf(alphabets: number[][]): Uint8Array {
  const readings = new Uint8Array(alphabets.length * LETTER_COUNT);
  for (const [key, alphabet] of alphabets.entries()) {
    for (let plain = 0; plain < LETTER_COUNT; plain++) readings[key * LETTER_COUNT + alphabet[plain]] = plain;
  }
  return readings;
}

/** The best keys of some families that agree with the hints, or `undefined` if none does or none is any good. */
export function tryFamilies(
  cipher: AnyCipher,
  puzzle: Puzzle,
  families: Family[],
  leadToBeat: number,
): Findings | undefined {
  const { sample, places } = puzzle;
  const start = puzzle.start();
  const hinted = [...places.keys()].filter((symbol) => start[symbol] !== OPEN);
  const candidates: (Candidate & { keyCost: number })[] = [];
  const keys = new Map<Guess, FoundKey>();
  for (const { readings, costs, settingsOf } of families) {
    const letterOf = (key: number, symbol: number): number => readings[key * LETTER_COUNT + places[symbol]];
    const costsWithHints = Float64Array.from(costs);
    for (const symbol of hinted) {
      for (let key = 0; key < costs.length; key++) {
        if (letterOf(key, symbol) !== start[symbol]) costsWithHints[key] = Number.POSITIVE_INFINITY;
      }
    }
    for (const key of shortlist(sample, costsWithHints, letterOf, Number.isFinite(leadToBeat))) {
      const guess = start.map((given, item) => (item < places.length ? letterOf(key, item) : given));
      if (!puzzle.showsWords(guess)) continue;
      candidates.push({ guess, cost: puzzle.pool.judge.cost(guess) + costs[key], keyCost: costs[key] });
      const settings = settingsOf(key);
      // A rule also tells the letters that the text happens to lack.
      const found = cipher.isDrawn ? puzzle.keyFor(guess, cipher.name) : cipher.keyOf(settings);
      keys.set(guess, { cipher: cipher.name, ...settings, key: found });
    }
  }
  if (candidates.length === 0) return undefined;
  candidates.sort((a, b) => a.cost - b.cost);
  return {
    symbols: sample.names.map((name, symbol) => ({ name, uses: sample.uses[symbol] })),
    candidates,
    // Each candidate has paid for its own key.
    breakEvenCost: breakEvenOf(sample, 0),
    keyCost: candidates[0].keyCost,
    length: sample.length,
    keyOf: (guess: Guess): FoundKey => keys.get(guess) as FoundKey,
  };
}
