import type { Language } from '../../language/language';
import type { Ciphertext } from '../../notations/ciphertext';
import type { PlaintextForm } from './plaintext-form';
import type { Repertoire } from './repertoire';

/** How hard to search. */
export interface Budget {
  /** How many partial keys the beam keeps for a short text. It keeps fewer for a longer one. */
  width: number;
  /** How much of the judge's effort may go into ranking the beam's keys. */
  ranking: number;
  /** How much may then go into improving the best of them. */
  climbing: number;
}

/** All that differs between the kinds of simple substitution. The search itself is the same for each. */
export interface Style {
  form: PlaintextForm;
  /** What a symbol may stand for. */
  repertoire(language: Language): Repertoire;
  /** Whether the ciphertext shows where words end, so that a known word fits only between two such places. */
  showsWordEnds: boolean;
  /** The budget of a second search, for when the first finds nothing convincing. */
  widerBudget: Budget;
  /** The items that matter to the search, in order. */
  itemsToSearch(ciphertext: Ciphertext, language: Language): string[];
  /** If a name may follow the text, as its author's does a quotation: where among the items the dash before it is. */
  dashBeforeName?(items: string[], ciphertext: Ciphertext): { start: number; end: number } | undefined;
  /** The item that most likely parts words. A long text is cut into excerpts there. */
  wordGap(ciphertext: Ciphertext): string;
}
