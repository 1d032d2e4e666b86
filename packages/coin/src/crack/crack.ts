import { portion, type Work } from '@lab/core';
import { text as anyText, callback, oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { parseHints } from '../crackers/hints';
import { isBadHint } from '../crackers/puzzle';
import { CIPHER_NAMES, type CipherName, cipherNamed, substitutionKey } from '../keys/table';
import type { Alphabet } from '../language/alphabet';
import type { LanguageCode, LanguageModel } from '../language/model';
import { explainedShare } from '../language/plainness';
import type { Crew } from '../layers/race';
import {
  type Ciphertext,
  describeEmpty,
  KINDS,
  kindOf,
  type ReadingOptions,
  readCiphertext,
} from '../notations/ciphertext';
import { decrypt } from '../texts/decrypt';
import { type Attempt, Attempts } from './attempts';
import { CONFIDENT, confidenceOf, plausibilityOf } from './confidence';
import { holdContest } from './contest';
import type { Cracked } from './result';

/** A text shorter than this may well be in the language and still not beat chance. */
const SHORT_TEXT = 50;
/** A reading that explains less of its text than this brings a warning. */
const NEARLY_ALL = 0.9;
/** The share of the progress that is given to trying the languages. The rest is for the wider search. */
const LANGUAGES_SHARE = 0.6;

/** What is known of a text, and what to report of it. */
export interface CrackingOptions {
  /** Pairs such as `Q=e`, `QXZ=the`, `0c00000OC2=e` or `#17=e`, and words that the text is known to hold. */
  hints?: readonly string[];
  /** The only cipher to look for. All are tried if it is absent. */
  cipher?: CipherName;
  /** `spaced`, `unspaced`, or what the symbols are, such as `coins`. It is told from the text's looks if absent. */
  kind?: string;
  /** How many other readings to return at most; 5 if absent. */
  alternatives?: number;
  /** Is told of damaged coins, of text that was passed over, and of clues. */
  onNotice?: (message: string) => void;
  /** The number that notices give to the first line of the text; 1 if absent. */
  firstLine?: number;
  /** Other threads, which only hasten the longest searches. @internal */
  crew?: Crew;
}

export const parseCrackingOptions: (options: CrackingOptions) => CrackingOptions = optionsParser<CrackingOptions>({
  hints: v.array(anyText, 'a list of strings'),
  cipher: oneOf(CIPHER_NAMES),
  kind: oneOf(KINDS),
  alternatives: wholeNumber(0),
  onNotice: callback(),
  firstLine: wholeNumber(1),
  crew: callback(),
});

/** The search for one key that reads a text, in one language after another. */
export class Cracking {
  readonly #ciphertext: Ciphertext;
  readonly #options: CrackingOptions;
  readonly #known: ReadingOptions;
  readonly #clues: string[];
  readonly #tried: LanguageModel[] = [];
  #attempts: Attempts | undefined;

  constructor(text: string, clues: string[], options: CrackingOptions) {
    this.#options = options;
    const { cipher, kind } = options;
    this.#known = { kind, notation: cipher && cipherNamed(cipher).notation };
    this.#ciphertext = readCiphertext(text, this.#known);
    this.#clues = clues;
  }

  /** Whether another language might give a better reading than has been found. */
  get wantsLanguage(): boolean {
    return this.#ciphertext.counts.size > 0 && !this.#attempts?.isSettled;
  }

  /** By how many nats the best reading so far beats chance. */
  get lead(): number {
    return this.#attempts?.bestLead ?? Number.NEGATIVE_INFINITY;
  }

  /** Tries one more of `count` languages. The first is taken to be the likeliest. */
  *tryLanguage(model: LanguageModel, count: number): Work<void> {
    const { cipher, kind } = this.#options;
    this.#attempts ??= new Attempts(this.#ciphertext, {
      hints: this.#hintsWithClues(model.open().alphabet),
      cipher,
      isSpacingKnown: kind === this.#ciphertext.spacing,
    });
    const done = this.#tried.length;
    this.#tried.push(model);
    const work = this.#attempts.tryLanguage(model);
    yield* portion(work, (LANGUAGES_SHARE * done) / count, (LANGUAGES_SHARE * (done + 1)) / count);
  }

  /** The best reading in the languages that were tried. `language` is named if there was nothing to try them on. */
  *finish(language: LanguageCode): Work<Cracked> {
    if (!this.#attempts) return this.#nothingToCrack(language);
    return this.#solutionFrom(yield* portion(this.#attempts.finish(), LANGUAGES_SHARE, 1));
  }

  /** The caller's hints, and each clue that agrees with the text and with the hints before it. */
  #hintsWithClues(alphabet: Alphabet): string[] {
    const { hints = [], onNotice } = this.#options;
    const taken = [...hints];
    for (const clue of this.#clues) {
      try {
        const [symbol] = parseHints([clue], this.#ciphertext, alphabet).pairs.keys();
        const isOverruled = parseHints([...taken, clue], this.#ciphertext, alphabet).clash;
        onNotice?.(
          isOverruled ? `passed over the clue for ${symbol}, which a hint contradicts` : `took the clue ${clue}`,
        );
        if (!isOverruled) taken.push(clue);
      } catch (error) {
        if (!isBadHint(error)) throw error;
        onNotice?.(`passed over the clue ${clue}, which does not fit the text`);
      }
    }
    return taken;
  }

  #solutionFrom(attempts: Attempt[]): Cracked {
    const { alternatives: count = 5, onNotice, firstLine } = this.#options;
    const [best] = attempts;
    const { puzzle, findings, verdict, language } = best;
    const { key, ...settings } = findings.keyOf(verdict.chosen.guess);
    const plaintext = decrypt(puzzle.ciphertext.source, key, { lenient: true, onNotice, firstLine });
    const { accuracy, certainty, disputed, alternatives } = holdContest(attempts, count);
    const plausibility = plausibilityOf(best.lead, verdict.fit, findings.length);
    const { spacing } = puzzle.ciphertext;
    const explained = explainedShare(plaintext, spacing !== 'unspaced', puzzle.language);
    const confidence = confidenceOf(plausibility * accuracy * explained, plausibility * certainty * explained);
    const isPartlyUnread = plausibility >= 0.5 && explained < NEARLY_ALL;
    const isSure = (name: string): boolean =>
      puzzle.hints.pairs.has(name) || (plausibility >= 0.5 && verdict.sure.has(name) && !disputed.has(name));
    const parts = [...findings.symbols.map(({ name }) => name), ...(findings.unsearched ?? [])];
    const isPlain = plaintext === puzzle.ciphertext.source && plausibility >= 0.5;
    const { partWords } = puzzle.sample.style.form;
    return {
      kind: kindOf(puzzle.ciphertext),
      plaintext,
      ...(partWords && { segmented: partWords(plaintext, puzzle.language) }),
      key,
      confidence,
      unsure: parts.filter((name) => !isSure(name)),
      warning: isPartlyUnread
        ? 'part of this text was not read; it may be in another cipher, or under another key'
        : isPlain
          ? `this text is not in cipher: it reads as ${puzzle.language.name} as it stands`
          : this.#warning(confidence, plausibility, findings.length),
      alternatives,
      ...settings,
      language,
    };
  }

  #warning(confidence: number, plausibility: number, length: number): string | null {
    if (confidence >= CONFIDENT) return null;
    if (plausibility >= 0.5) {
      return 'several readings fit this text, so this one may be wrong; a hint or more text would help';
    }
    const doubt = length < SHORT_TEXT ? 'this text is too short to tell, or is not' : 'this text does not look like';
    const languages = this.#tried.map(({ name }) => name).join(', ');
    const { cipher } = this.#options;
    const ciphers = cipher === undefined ? 'any cipher that Lab knows' : `the cipher ${cipher}`;
    return `${doubt} ${languages.replace(/, (?!.*,)/, ' or ')} in ${ciphers}; the reading is probably wrong`;
  }

  #nothingToCrack(language: LanguageCode): Cracked {
    const key = substitutionKey(this.#ciphertext, new Map());
    return {
      kind: kindOf(this.#ciphertext),
      plaintext: this.#ciphertext.source,
      key,
      confidence: 0,
      unsure: [],
      warning: `${describeEmpty(this.#ciphertext, this.#known)}, so there is nothing to crack`,
      alternatives: [],
      cipher: key.cipher,
      language,
    };
  }
}
