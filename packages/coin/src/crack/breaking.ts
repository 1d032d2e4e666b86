// The breaking of a whole puzzle: what is not in cipher is set aside, and the rest is peeled layer by layer.
import { checkString, quote, type Work } from '@lab/core';
import { checkChain } from '../keys/key-file';
import type { Language } from '../language/language';
import type { LanguageCode, LanguageModel } from '../language/model';
import { plainLead } from '../language/plainness';
import { notationOf } from '../notations/ciphertext';
import { separateClues } from '../texts/clues';
import { decrypt } from '../texts/decrypt';
import { aroundReading, type Framed, linesOf } from '../texts/framed';
import { Body } from './body';
import { type CrackingOptions, parseCrackingOptions } from './crack';
import { findFrame, unframed } from './frame';
import type { Solution } from './result';

/** It is given one language after another, so that each need be loaded only if it is wanted. */
export class Breaking {
  readonly #text: string;
  readonly #clues: string[];
  readonly #options: CrackingOptions;
  readonly #models: LanguageModel[] = [];
  #body: Body;
  /** How far the work has come. A layer that is undone starts the cracker again, but this never goes back. */
  #progress: number = 0;

  constructor(text: string, options: CrackingOptions) {
    checkString('the text', text);
    this.#options = parseCrackingOptions(options);
    const { ciphertext, clues, remarks } = separateClues(text);
    this.#text = ciphertext;
    this.#clues = clues;
    this.#body = new Body(unframed(ciphertext), clues, this.#options);
    for (const remark of remarks) this.#options.onNotice?.(`passed over ${quote(remark)}, which is not in cipher`);
  }

  /** Whether another language might give a better reading than has been found. */
  get wantsLanguage(): boolean {
    return this.#body.wantsLanguage;
  }

  /** Tries one more of `count` languages. The first is taken to be the likeliest. */
  *tryLanguage(model: LanguageModel, count: number): Work<void> {
    if (this.#models.push(model) === 1) this.#reframe(this.#frameIn(model.open()));
    yield* this.#onwards(this.#body.tryLanguage(model, count), (0.6 * this.#models.length) / count);
  }

  /** The best reading in the languages that were tried. `language` is named if there was nothing to try them on. */
  *finish(language: LanguageCode): Work<Solution> {
    let solution = yield* this.#onwards(this.#body.finish(language), 1);
    const model = this.#models.find(({ code }) => code === solution.language);
    if (model && this.#reframe(this.#betterFrame(solution, model))) {
      yield* this.#onwards(this.#body.tryLanguage(model, 1), 1);
      solution = yield* this.#onwards(this.#body.finish(language), 1);
    }
    return this.#framed(solution);
  }

  *#onwards<Result>(work: Work<Result>, most: number): Work<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      this.#progress = Math.max(this.#progress, Math.min(most, step.value));
      yield this.#progress;
    }
  }

  /** Prose among coins is passed over by their own reader. */
  #frameIn(language: Language): Framed {
    return notationOf(this.#text, {}).hidesOnlyLetters ? findFrame(this.#text, language) : unframed(this.#text);
  }

  /** A title may be plain only in the language that was found. And a key that changes few letters makes lines look plain. */
  #betterFrame({ key, inner }: Solution, model: LanguageModel): Framed {
    const { frame } = this.#body;
    const language = model.open();
    const plain = frame.before + frame.after;
    if (plain === '') return model === this.#models[0] ? frame : this.#frameIn(language);
    const isInCipher =
      !inner && plainLead(decrypt(plain, key, { lenient: true }), language) > plainLead(plain, language);
    return isInCipher ? unframed(this.#text) : frame;
  }

  /** Starts again with another frame, and says whether it is another. */
  #reframe(frame: Framed): boolean {
    if (frame.ciphertext === this.#body.frame.ciphertext) return false;
    this.#body = new Body(frame, this.#clues, this.#options);
    return true;
  }

  #framed(solution: Solution): Solution {
    const { frame } = this.#body;
    if (frame.before + frame.after === '') return solution;
    const { before, after, ciphertext } = aroundReading(frame, solution.plaintext);
    const plainLines = [frame.before, frame.after].map((plain) => linesOf(plain).length);
    return {
      ...solution,
      plaintext: before + solution.plaintext + after,
      alternatives: solution.alternatives.map((other) => ({ ...other, plaintext: before + other.plaintext })),
      inner: { before, ciphertext: solution.inner?.ciphertext ?? ciphertext, after },
      chain: checkChain({ layers: solution.chain?.layers ?? [solution.key], plainLines }),
    };
  }
}
