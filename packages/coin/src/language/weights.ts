// The numbers that training finds for a language, besides its tables. Costs are in nats.

/** What a use of each character costs, if a symbol may stand for any character. One that is not listed is free. */
export interface CharacterCosts {
  /** On top of its class, for the letter models: `?` is one of the marks that end a sentence. */
  beyondClass: Record<string, number>;
  /** On top of its folded form, for the word model: `7` is one of the digits. Capitals are charged by their place. */
  beyondFolded: Record<string, number>;
}

/** What a letter's case costs, in a text that has capitals. */
export interface CapitalCosts {
  /** A capital after another letter. */
  inWord: number;
  /** A capital that starts a word in mid-sentence. */
  inSentence: number;
  /** A small letter that starts a sentence. */
  missing: number;
}

/** What is taken from the count of a word pair, by how often it was seen, and shared among the pairs never seen. */
export interface Discounts {
  once: number;
  twice: number;
  often: number;
}

/** The weights that are counted from the training text. */
export interface CountedWeights {
  characters: CharacterCosts;
  capitals: CapitalCosts;
  discounts: Discounts;
}

/** The weights that are chosen to make the true keys of practice puzzles as likely as they can be. */
export interface FittedWeights {
  /** The letter model's part in the cost of a reading, from 0 to 1. The word model has the rest. */
  letterShare: number;
  /** Differences in cost are divided by this to give probabilities, since the models are surer than they should be. */
  temperature: number;
  /** A word that is not in the vocabulary, before its spelling is paid for. */
  unknownWord: number;
  /** The same in text without spaces, and each letter of such a word beyond what the letter model asks. */
  unknownRun: number;
  unknownRunLetter: number;
  /** Each character in a run of marks that is not in the vocabulary. */
  oddMark: number;
  /** The most that a word costs when it comes again, since a name is a surprise only once. */
  repeatedWord: number;
}

export type Weights = CountedWeights & FittedWeights;
