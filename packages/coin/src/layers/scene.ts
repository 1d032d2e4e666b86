// A text with some layers undone, as a search meets it, and the judge of all the chains that the searches offer.
import type { Work } from '@lab/core';
import { type Language, once } from '../language/language';
import { Grams } from './grams';
import type { Outcome, Trial } from './kernel';
import type { Peel } from './peel';
import { type Crew, race } from './race';
import { placesIn } from './statistics';

/** In nats for each letter: a reading at the first cost is no evidence, and one at the second ends the search. */
const BREAK_EVEN = 2.75;
export const CLEAN: number = 2.4;
/** By the table of grams, a true reading costs less than this for each letter, and a hopeless one more than the second. */
export const ROUGHLY_CLEAN: number = 2.62;
export const ROUGHLY_HOPELESS: number = 3.1;
/** A chain must beat the break-even by so many nats, after paying for its keys. */
const LEAST_LEAD = 4;

export interface Chain {
  peels: Peel[];
  /** Whether a simple substitution is still to be undone after them. */
  isSubstituted: boolean;
  /** The cost of its reading in nats for each letter, and by how many nats in all it beats the break-even. */
  cost: number;
  lead: number;
  /** Whether it reads so well that no other need be looked for. */
  isClean: boolean;
}

/** What all the scenes of one text and language share. */
interface Stage {
  language: Language;
  crew?: Crew;
  best?: Chain;
}

export class Scene {
  readonly text: string;
  readonly #peels: Peel[];
  readonly #stage: Stage;
  readonly #letters: () => Uint8Array = once(() => placesIn(this.text));

  constructor(text: string, stage: Stage, peels: Peel[] = []) {
    this.text = text;
    this.#stage = stage;
    this.#peels = peels;
  }

  get letters(): Uint8Array {
    return this.#letters();
  }

  get language(): Language {
    return this.#stage.language;
  }

  get grams(): Grams {
    return Grams.of(this.language);
  }

  /** The best chain so far, if it is any evidence. */
  get best(): Chain | undefined {
    return this.#stage.best;
  }

  get isDone(): boolean {
    return this.best?.isClean ?? false;
  }

  under(peel: Peel): Scene {
    return new Scene(peel.text, this.#stage, [...this.#peels, peel]);
  }

  /** Offers the chain that led here. A reading that differs from the text does so by a substitution, whose key has a cost. */
  offer(cost: number = this.grams.cost(this.letters), substitutionCost: number = 0): void {
    const keyCost = this.#peels.reduce((sum, peel) => sum + peel.keyCost, substitutionCost);
    const lead = this.letters.length * (BREAK_EVEN - cost) - keyCost;
    if (!(lead > (this.best?.lead ?? LEAST_LEAD))) return;
    this.#stage.best = { peels: this.#peels, isSubstituted: substitutionCost > 0, cost, lead, isClean: cost < CLEAN };
  }

  /** Runs long trials until a chain is clean, and shows each outcome that is the best so far to `onBetter`. */
  *race(trials: Trial[], onBetter: (outcome: Outcome) => void): Work<void> {
    let lowest = Number.POSITIVE_INFINITY;
    let returns = 0;
    yield* race(trials, this.grams.table, this.#stage.crew, (outcome) => {
      if (outcome.cost < lowest) onBetter(outcome);
      returns = outcome.cost < lowest ? 0 : returns + Number(outcome.cost === lowest);
      lowest = Math.min(lowest, outcome.cost);
      // Runs that keep ending on one good reading have found the best that there is.
      return this.isDone || (this.best !== undefined && returns >= 2);
    });
  }
}
