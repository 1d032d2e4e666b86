// The layers of a puzzle are undone from the outside in: notations, then one key if it can, and else a chain of layers.
import { groupDigits, portion, ValueError, type Work } from '@lab/core';
import { cipherNamed } from '../keys/table';
import { once } from '../language/language';
import type { LanguageCode, LanguageModel } from '../language/model';
import { FEWEST_HIDDEN_LETTERS } from '../layers/alphabets';
import { ChainSearch, MAX_LAYERED_LENGTH, TELLING_LETTERS } from '../layers/chains';
import { describeLooks } from '../layers/looks';
import { peelNotations } from '../layers/notations';
import { cheapest, type Peel } from '../layers/peel';
import type { Chain } from '../layers/scene';
import { placesIn } from '../layers/statistics';
import { notationOf } from '../notations/ciphertext';
import type { Framed } from '../texts/framed';
import { UNREAD } from './confidence';
import { Cracking, type CrackingOptions } from './crack';
import { layered } from './layered';
import type { Cracked, Solution } from './result';

const FEW_LETTERS = 25;

/** The search for layers in one language. It unpacks a model, so it is made late. */
interface Search {
  layers(): ChainSearch;
  model: LanguageModel;
}

/** A hint that names a symbol, or a cipher that has a cracker of its own, says that one key reads the text. */
function mayHaveLayers(ciphertext: string, clues: string[], options: CrackingOptions): boolean {
  const { hints = [], cipher } = options;
  if (ciphertext.length > MAX_LAYERED_LENGTH || !notationOf(ciphertext, options).hidesOnlyLetters) return false;
  if (cipher !== undefined) return cipherNamed(cipher).crackers.length === 0;
  return clues.length === 0 && !hints.some((hint) => hint.includes('='));
}

/** The work on what lies inside one frame. */
export class Body {
  readonly frame: Framed;
  readonly #mayHaveLayers: boolean;
  readonly #options: CrackingOptions;
  /** The layers that have been undone, and the search for one key to the text under them. */
  #peels: Peel[] = [];
  #cracking: Cracking;
  /** The search for further layers in each language, and the chain of them that was taken. */
  readonly #searches: Search[] = [];
  #chain: Chain | undefined;
  readonly #models: LanguageModel[] = [];

  constructor(frame: Framed, clues: string[], options: CrackingOptions) {
    this.frame = frame;
    this.#mayHaveLayers = mayHaveLayers(frame.ciphertext, clues, options);
    this.#options = { ...options, firstLine: (options.firstLine ?? 1) + frame.before.split('\n').length - 1 };
    this.#cracking = new Cracking(frame.ciphertext, clues, this.#options);
  }

  get wantsLanguage(): boolean {
    return this.#hasStarted ? !this.#chain && this.#cracking.wantsLanguage : this.frame.ciphertext.trim() !== '';
  }

  *tryLanguage(model: LanguageModel, count: number): Work<void> {
    const isFirst = this.#models.push(model) === 1;
    if (isFirst && this.#mayHaveLayers) {
      const peels = yield* portion(peelNotations(this.#text, model.open(), this.#options.cipher === undefined), 0, 0);
      if (this.#isWanted(peels)) this.#takePeels(peels, {});
    }
    const search = { layers: once(() => new ChainSearch(this.#text, model.open(), this.#options.crew)), model };
    if (this.#mayHaveLayers) this.#searches.push(search);
    if (isFirst && this.#mayHaveLayers && this.#text.length >= TELLING_LETTERS) {
      yield* portion(search.layers().take('first'), 0, 0.3);
      yield* this.#takeChain(search);
    }
    if (this.wantsLanguage) yield* this.#cracking.tryLanguage(model, count);
    if (!this.wantsLanguage || !this.#mayHaveLayers) return;
    if (isFirst) yield* portion(search.layers().take('soon'), 0.15, 0.3);
    if (model.code === 'es') search.layers().trySpanishShifts();
    if (isFirst || model.code === 'es') yield* this.#takeChain(search);
  }

  *finish(language: LanguageCode): Work<Solution> {
    const [first, ...others] = this.#searches;
    const isLong = first && placesIn(this.#text).length >= FEWEST_HIDDEN_LETTERS;
    for (const other of isLong ? others : []) {
      if (this.wantsLanguage) yield* portion(other.layers().take('soon'), 0.6, 0.6);
      if (this.wantsLanguage) yield* this.#takeChain(other);
    }
    if (first && this.wantsLanguage) {
      // A short text that one key reads better than chance has too few letters to show anything harder.
      if (isLong || this.#cracking.lead < 0) yield* portion(first.layers().take('last'), 0.6, 1);
      const best = cheapest(isLong ? this.#searches : [first], ({ layers }) => -(layers().best?.lead ?? 0));
      yield* this.#takeChain(best ?? first, true);
    }
    const { cipher } = this.#options;
    if (cipher && this.#hasStarted && this.#peels.length === 0 && cipherNamed(cipher).crackers.length === 0) {
      throw new ValueError(`no key of ${cipher} can be found for this text`, { option: 'cipher' });
    }
    const cracked = yield* this.#finishCracking(language);
    const model = this.#models.find(({ code }) => code === cracked.language);
    const solution = layered(cracked, this.#text, this.#peels, model?.open(), this.#chain);
    const reason = solution.confidence < UNREAD && this.#whyUnread();
    return reason ? { ...solution, warning: `${solution.warning}; ${reason}` } : solution;
  }

  #whyUnread(): string | undefined {
    const [first] = this.#searches;
    if (first) return describeLooks(this.#text, first.model.open());
    const isTooLong = this.#text.length > MAX_LAYERED_LENGTH && notationOf(this.#text, this.#options).hidesOnlyLetters;
    return isTooLong ? `layers are looked for only in up to ${groupDigits(MAX_LAYERED_LENGTH)} characters` : undefined;
  }

  /** A few letters in a code, such as SOS, are too few to show a further cipher, and are given as they stand. */
  *#finishCracking(language: LanguageCode): Work<Cracked> {
    const cracked = yield* this.#cracking.finish(language);
    const letters = this.#peels.length > 0 ? this.#text.replace(/[^a-z]+/gi, '') : '';
    const [search] = this.#searches;
    const isFew = letters.length > 0 && letters.length < FEW_LETTERS;
    if (!search || this.#chain || !isFew || cracked.confidence >= 0.5) return cracked;
    this.#takePeels([], { cipher: 'caesar', hints: [`${letters[0]}=${letters[0]}`] });
    yield* this.#cracking.tryLanguage(search.model, 1);
    return yield* this.#cracking.finish(language);
  }

  get #hasStarted(): boolean {
    return this.#models.length > 0;
  }

  get #text(): string {
    return this.#peels.at(-1)?.text ?? this.frame.ciphertext;
  }

  #isWanted(peels: Peel[]): boolean {
    const { cipher } = this.#options;
    const names = [...this.#peels, ...peels].map(({ step }) => step.cipher);
    // ADFGVX is found as the two layers that it is made of.
    return peels.length > 0 && (!cipher || names.includes(cipher === 'adfgvx' ? 'polybius' : cipher));
  }

  #takePeels(peels: Peel[], known: CrackingOptions): void {
    const { alternatives, onNotice, hints } = this.#options;
    this.#peels = [...this.#peels, ...peels];
    const words = hints?.filter((hint) => !hint.includes('='));
    this.#cracking = new Cracking(this.#text, [], { alternatives, onNotice, hints: words, ...known });
  }

  /** Takes a chain that does better than any one key. Unless it is the last chance, it must also be a good one. */
  *#takeChain({ layers, model }: Search, isLastChance: boolean = false): Work<void> {
    const chain = layers().best;
    if (!chain || chain.lead <= this.#cracking.lead || !this.#isWanted(chain.peels)) return;
    if (!chain.isClean && !isLastChance) return;
    this.#chain = chain;
    // A text that is plain by now is read by the shift of 0, which still has its words judged and parted.
    this.#takePeels(chain.peels, chain.isSubstituted ? {} : { cipher: 'caesar' });
    yield* this.#cracking.tryLanguage(model, 1);
  }
}
