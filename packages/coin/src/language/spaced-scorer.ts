import { endsSentence, isWordCode, SPACE } from './alphabet';
import { EMPTY_CONTEXT } from './contexts';
import type { Language } from './language';
import { UNITS_PER_NAT } from './letter-model';
import type { Misspellings } from './misspellings';
import { isLoneSpace, tokenEnd } from './tokens';
import { NONE } from './vocabulary';
import type { WordModel } from './word-model';
import { FINISHED_GAIN, MID_SENTENCE_COST, type WordScorer } from './word-scorer';

function hashOf(codes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 131) + codes[at]) & 0x3fffffff;
  return hash;
}

/** Scores a text with single spaces between its words, by its pairs of tokens. */
export class SpacedScorer implements WordScorer {
  readonly effortPerCode: number = 5;
  readonly #language: Language;
  readonly #words: WordModel;
  readonly #misspellings: Misspellings | undefined;

  /** With `misspellings`, an unknown word may be a known one that is misspelt. That is too slow for a search. */
  constructor(language: Language, misspellings?: Misspellings) {
    this.#misspellings = misspellings;
    this.#language = language;
    this.#words = language.words();
  }

  cost(codes: Uint8Array, length: number): number {
    const words = this.#words;
    const { repeatedWord } = this.#language.weights;
    // The hashes of the costly tokens so far, each of which is cheaper when it comes again.
    const surprises: number[] = [];
    let total = 0;
    let previous = words.stop;
    for (let start = 0, end = 0; start < length; start = end) {
      end = tokenEnd(codes, start, length);
      if (isLoneSpace(codes, start, end)) continue;
      const isLast = end === length;
      const node = words.vocabulary.find(codes, start, end);
      const token = node === NONE ? NONE : words.vocabulary.tokenAt(node);

      let cost = Number.POSITIVE_INFINITY;
      if (token === NONE) cost = words.cost(previous, NONE) + this.#unknownCost(codes, start, end, isLast);
      else if (!isLast) cost = words.cost(previous, token);
      // The last token may be only the start of a known one, and the first may come from the middle of a sentence.
      if (isLast && node !== NONE) cost = Math.min(cost, words.endingCost(previous, node));
      if (start === 0 && token !== NONE) cost = Math.min(cost, words.loneCost(token) + MID_SENTENCE_COST);

      if (cost > repeatedWord) {
        const hash = hashOf(codes, start, end);
        if (isWordCode(codes[start]) && surprises.includes(hash)) cost = repeatedWord;
        else surprises.push(hash);
      }
      total += isLast && endsSentence(codes[start]) ? cost - FINISHED_GAIN : cost;

      // After a quotation mark that opens the text, the first word still starts a sentence.
      const isOpeningMark = start === 0 && !isWordCode(codes[0]);
      if (!isOpeningMark) previous = token;
    }
    return total;
  }

  /** The cost of a token that is not in the vocabulary. A word is judged by its spelling. */
  #unknownCost(codes: Uint8Array, start: number, end: number, mayBeCutOff: boolean): number {
    const { unknownWord, oddMark } = this.#language.weights;
    if (!isWordCode(codes[end - 1])) return unknownWord + oddMark * (end - start);
    const { classOfCode } = this.#language.alphabet;
    const model = this.#language.spelling();
    let context = model.contexts.advance(EMPTY_CONTEXT, classOfCode[SPACE]);
    let units = 0;
    for (let at = start; at < end; at++) {
      const next = classOfCode[codes[at]];
      units += model.cost(context, next);
      context = model.contexts.advance(context, next);
    }
    if (!mayBeCutOff) units += model.cost(context, classOfCode[SPACE]);
    const ifMisspelt = this.#misspellings?.cost(codes.subarray(start, end)) ?? Number.POSITIVE_INFINITY;
    return Math.min(unknownWord + units / UNITS_PER_NAT, ifMisspelt);
  }
}
