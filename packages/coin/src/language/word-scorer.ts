/** Scores a text by its words. There is one scorer for text with spaces, and one for text without. */
export interface WordScorer {
  /** Roughly how slow it is for each code, where a letter model takes 1. Searches are budgeted in this, not in time. */
  readonly effortPerCode: number;
  /** The cost in nats of the first `length` codes. */
  cost(codes: Uint8Array, length: number): number;
}

// These two say how people cut a message out of a text, so they are the same in every language.

/** Nats for a text that does not start where a sentence does. */
export const MID_SENTENCE_COST: number = 1.5;
/** Nats in favour of a text that ends where a sentence does, as those do that were not cut off. */
export const FINISHED_GAIN: number = 3;
