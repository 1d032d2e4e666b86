// The breaking of a whole puzzle: what is not in cipher is set aside, and the rest is cracked.
import { checkString, quote, type Work } from '@lab/core';
import type { Language } from '../language/language';
import type { LanguageCode, LanguageModel } from '../language/model';
import { notationOf } from '../notations/ciphertext';
import type { Framed } from '../texts/cells';
import { separateClues } from '../texts/clues';
import { decrypt } from '../texts/decrypt';
import { Cracking, type CrackingOptions, parseCrackingOptions } from './crack';
import { findFrame, unframed } from './frame';
import { plainLead } from './plainness';
import type { Solution } from './result';

/** It is given one language after another, so that each need be loaded only if it is wanted. */
export class Breaking {
  readonly #text: string;
  readonly #clues: string[];
  readonly #options: CrackingOptions;
  readonly #models: LanguageModel[] = [];
  #frame: Framed;
  #cracking: Cracking;

  constructor(text: string, options: CrackingOptions) {
    checkString('the text', text);
    this.#options = parseCrackingOptions(options);
    const { ciphertext, clues, remarks } = separateClues(text);
    this.#text = ciphertext;
    this.#clues = clues;
    this.#frame = unframed(ciphertext);
    this.#cracking = new Cracking(ciphertext, clues, this.#options);
    for (const remark of remarks) this.#options.onNotice?.(`passed over ${quote(remark)}, which is not in cipher`);
  }

  /** Whether another language might give a better reading than has been found. */
  get wantsLanguage(): boolean {
    return this.#cracking.wantsLanguage;
  }

  /** Tries one more of `count` languages. The first is taken to be the likeliest. */
  *tryLanguage(model: LanguageModel, count: number): Work<void> {
    if (this.#models.push(model) === 1) this.#reframe(this.#frameIn(model.open()));
    yield* this.#cracking.tryLanguage(model, count);
  }

  /** The best reading in the languages that were tried. `language` is named if there was nothing to try them on. */
  *finish(language: LanguageCode): Work<Solution> {
    let solution = yield* this.#cracking.finish(language);
    const model = this.#models.find(({ code }) => code === solution.language);
    if (model && this.#reframe(this.#betterFrame(solution, model))) {
      yield* this.#cracking.tryLanguage(model, 1);
      solution = yield* this.#cracking.finish(language);
    }
    return this.#framed(solution);
  }

  /** Prose among coins is passed over by their own reader. */
  #frameIn(language: Language): Framed {
    return notationOf(this.#text, {}).hidesOnlyLetters ? findFrame(this.#text, language) : unframed(this.#text);
  }

  /** A title may be plain only in the language that was found. And a key that changes few letters makes lines look plain. */
  #betterFrame({ key }: Solution, model: LanguageModel): Framed {
    const language = model.open();
    const plain = this.#frame.before + this.#frame.after;
    if (plain === '') return model === this.#models[0] ? this.#frame : this.#frameIn(language);
    const isInCipher = plainLead(decrypt(plain, key, { lenient: true }), language) > plainLead(plain, language);
    return isInCipher ? unframed(this.#text) : this.#frame;
  }

  /** Starts again with another frame, and says whether it is another. */
  #reframe(frame: Framed): boolean {
    if (frame.ciphertext === this.#frame.ciphertext) return false;
    const firstLine = (this.#options.firstLine ?? 1) + frame.before.split('\n').length - 1;
    this.#frame = frame;
    this.#cracking = new Cracking(frame.ciphertext, this.#clues, { ...this.#options, firstLine });
    return true;
  }

  #framed(solution: Solution): Solution {
    const { before, after } = this.#frame;
    if (before + after === '') return solution;
    return {
      ...solution,
      plaintext: before + solution.plaintext + after,
      alternatives: solution.alternatives.map((other) => ({ ...other, plaintext: before + other.plaintext })),
      inner: this.#frame,
    };
  }
}
