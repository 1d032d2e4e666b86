import type { Work } from '@lab/core';
import type { AnyCipher } from '../keys/table';
import { Misspellings } from '../language/misspellings';
import { SpacedScorer } from '../language/spaced-scorer';
import type { Candidate, Findings, FoundKey, Guess } from './cracker';
import type { Puzzle, Search } from './puzzle';
import { Judge } from './substitution/judge';
import { breakEvenOf, substitutionKeyCost } from './substitution/sample';
import { search, USUAL } from './substitution/search';

/** So many keys fit a text this short that finding more of them is no help. */
const HOPELESS_TEXT = 20;
/** So many of the best keys are judged again, with misspellings allowed for. */
const REJUDGED_KEYS = 100;

/** A misspelt word may have let a wrong key get ahead of the true one, which then is not far behind. */
function allowingMisspellings({ sample, language }: Puzzle, candidates: Candidate[]): Candidate[] {
  if (!sample.style.showsWordEnds) return candidates;
  const judge = new Judge(sample, new SpacedScorer(language, new Misspellings(language)));
  const rejudged = candidates.map((each, place) =>
    place < REJUDGED_KEYS ? { ...each, cost: judge.cost(each.guess) } : each,
  );
  return rejudged.sort((a, b) => a.cost - b.cost);
}

function findingsOf({ name, isDrawn }: AnyCipher, puzzle: Puzzle, candidates: Candidate[]): Findings {
  return {
    symbols: puzzle.symbols,
    unsearched: [...puzzle.ciphertext.counts.keys()].slice(puzzle.sample.names.length),
    candidates: allowingMisspellings(puzzle, candidates),
    breakEvenCost: breakEvenOf(puzzle.sample),
    keyCost: substitutionKeyCost(puzzle.sample),
    length: puzzle.sample.length,
    keyOf: (guess: Guess): FoundKey => {
      const key = puzzle.keyFor(guess, isDrawn ? name : undefined);
      return { cipher: key.cipher, key };
    },
  };
}

/** The search for simple substitution, in which each symbol stands for one character of its own, by no rule. */
export function anySubstitution(cipher: AnyCipher): Search {
  return {
    explainsOthers: true,

    *search(puzzle: Puzzle, leadToBeat: number): Work<Findings | undefined> {
      const { sample, hints, budget } = puzzle;
      if (!budget || !puzzle.mayReach(leadToBeat)) return undefined;
      const findings = findingsOf(cipher, puzzle, yield* puzzle.substitutions());
      if (hints.words.length > 0 || sample.length <= HOPELESS_TEXT) return findings;
      return {
        ...findings,
        *widen(): Work<Findings> {
          const wider = budget === USUAL ? sample.style.widerBudget : USUAL;
          return findingsOf(cipher, puzzle, yield* search(sample, puzzle.start(), wider, puzzle.pool));
        },
      };
    },
  };
}
