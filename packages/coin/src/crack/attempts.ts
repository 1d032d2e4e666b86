import { LabError, portion, ValueError, type Work } from '@lab/core';
import type { Findings } from '../crackers/cracker';
import { CRACKERS } from '../crackers/crackers';
import { parseHints } from '../crackers/hints';
import { type Cracker, isBadHint, Puzzle } from '../crackers/puzzle';
import { LIGHT, USUAL } from '../crackers/substitution/search';
import type { Budget } from '../crackers/substitution/style';
import { type CipherName, cipherNamed } from '../keys/table';
import type { LanguageCode, LanguageModel } from '../language/model';
import { fitOf } from '../language/plainness';
import { type Ciphertext, readCiphertext } from '../notations/ciphertext';
import { capitalOf, LETTER_COUNT } from '../notations/letters/letter-table';
import { type Verdict, weigh } from './verdict';

// These say in nats how much less often something is met than an English text with true spaces.
const OTHER_LANGUAGE = 4;
const FALSE_SPACES = 5;
const OWN_LETTERS_AS_SYMBOLS = 0.5;

/** A reading that beats chance by this many nats, and so many more for each character, ends the search. */
const SETTLING_LEAD = 8;
const SETTLING_LEAD_PER_CHARACTER = 0.2;
/** It must also fit its language this well, since with few keys even a related language has a large lead. */
const SETTLING_FIT = 0.8;
/** A short text needs less lead, if its key costs no more nats than this and it fits its language better. */
const SMALL_KEY = 6;
const SIMPLE_LEAD = 5;
const SIMPLE_FIT = 1.2;
/** A reading that beats chance by fewer nats than this may have hidden a better one, so the search is widened. */
const CONVINCING_LEAD = 15;
/** An attempt that is further behind the best than this has no say in the result, and is not widened. */
export const CONTENDING_MARGIN: number = 10;
/** A text with fewer symbols than this is short. */
const SHORT_TEXT = 45;
const LONG_TEXT = 800;
/** Among so many letters, two are the same at least this much oftener in a language than by chance. */
const [TELLING_TEXT, FLAT] = [200, 1.3];

/** What one cracker found in one language, and how far to trust it. */
export interface Attempt {
  puzzle: Puzzle;
  language: LanguageCode;
  findings: Findings;
  verdict: Verdict;
  /** How unlikely its cipher, kind and language were before the text was seen, in nats. */
  rarity: number;
  /** The verdict's lead, less the rarity. Attempts are compared by this. */
  lead: number;
}

/** What the caller has said of a text. */
export interface Brief {
  hints: readonly string[];
  /** The only cipher to look for. */
  cipher?: CipherName;
  /** Whether the spacing was given, and so is not to be doubted. */
  isSpacingKnown: boolean;
}

/** One way to take a ciphertext. */
interface View {
  ciphertext: Ciphertext;
  model: LanguageModel;
  rarity: number;
}

function weighed(attempt: Omit<Attempt, 'verdict' | 'lead'>): Attempt {
  const { findings, puzzle } = attempt;
  const verdict = weigh(findings, puzzle.language);
  // The sample of a long text seeks out its rare letters, and so may be mostly a list of names or codes.
  if (findings.length > LONG_TEXT && verdict.lead > 0 && verdict.fit < SETTLING_FIT) {
    const { key } = findings.keyOf(verdict.chosen.guess);
    const opening = cipherNamed(key.cipher).preview(puzzle.ciphertext, key, LONG_TEXT);
    verdict.fit = Math.max(verdict.fit, fitOf(opening, puzzle.ciphertext.spacing !== 'unspaced', puzzle.language));
  }
  return { ...attempt, verdict, lead: verdict.lead - attempt.rarity };
}

/** Whether a short text reads so well under one of a few hundred keys that no search among more could do better. */
function isSimple({ lead, verdict, findings }: Attempt): boolean {
  return (
    findings.length < SHORT_TEXT && findings.keyCost <= SMALL_KEY && lead >= SIMPLE_LEAD && verdict.fit >= SIMPLE_FIT
  );
}

function settles(attempt: Attempt): boolean {
  const { lead, verdict, findings } = attempt;
  if (isSimple(attempt)) return true;
  const length = Math.min(findings.length, LONG_TEXT / 2);
  return lead >= SETTLING_LEAD + SETTLING_LEAD_PER_CHARACTER * length && verdict.fit >= SETTLING_FIT;
}

/** Runs one piece of work for each item, each as an equal part of the whole. */
function* inTurn<Item>(items: Item[], workFor: (item: Item) => Work<void>): Work<void> {
  for (const [index, item] of items.entries()) {
    yield* portion(workFor(item), index / items.length, (index + 1) / items.length);
  }
}

/** Collects the attempts on one ciphertext, language by language, and does no more of them than it must. */
export class Attempts {
  readonly #ciphertext: Ciphertext;
  readonly #brief: Brief;
  readonly #made: Attempt[] = [];
  /** The text as it looks, in each language that has been tried. */
  readonly #plainViews: View[] = [];
  /** The first complaint about a hint. It is thrown only if the hints leave nothing to try. */
  #complaint: LabError | undefined;

  constructor(ciphertext: Ciphertext, brief: Brief) {
    this.#ciphertext = ciphertext;
    this.#brief = brief;
  }

  /** Whether some reading is so good that no other cipher or language need be tried. */
  get isSettled(): boolean {
    return this.#made.some(settles);
  }

  /** Tries each cipher in one more language. The first language is taken to be the likeliest. */
  *tryLanguage(model: LanguageModel): Work<void> {
    const view = { ciphertext: this.#ciphertext, model, rarity: this.#plainViews.length === 0 ? 0 : OTHER_LANGUAGE };
    this.#plainViews.push(view);
    yield* inTurn([view, ...withOwnLetters(view)], (each) => this.#tryView(each));
  }

  /** If nothing convincing was found, doubts the spaces and then searches more widely. Gives the best attempt first. */
  *finish(): Work<Attempt[]> {
    yield* portion(
      inTurn(this.#plainViews, (view) => this.#tryFalseSpaces(view)),
      0,
      0.3,
    );
    if (this.#made.length === 0) throw this.#complaint ?? this.#lackOfKeys();
    const contenders = this.#ranked().filter(({ lead }) => lead > this.bestLead - CONTENDING_MARGIN);
    const widenable = contenders.filter(({ findings }) => findings.widen);
    // The likeliest kind and language keep their wider search, even if another has got ahead of them by luck.
    const chosen = widenable.filter(({ rarity }, place) => place === 0 || rarity === 0);
    yield* portion(
      inTurn(chosen, (attempt) => this.#widen(attempt)),
      0.3,
      1,
    );
    return this.#ranked();
  }

  #lackOfKeys(): LabError {
    const { hints, cipher } = this.#brief;
    if (hints.length === 0)
      return new ValueError(`no key of ${cipher} can be found for this text`, { option: 'cipher' });
    return new LabError('invalid-hint', 'no key of this cipher agrees with the hints', { option: 'hints' });
  }

  get bestLead(): number {
    return Math.max(...this.#made.map(({ lead }) => lead));
  }

  #ranked(): Attempt[] {
    return this.#made.toSorted((a, b) => b.lead - a.lead);
  }

  *#widen(attempt: Attempt): Work<void> {
    if (this.bestLead >= CONVINCING_LEAD || !attempt.findings.widen) return;
    this.#made[this.#made.indexOf(attempt)] = weighed({ ...attempt, findings: yield* attempt.findings.widen() });
  }

  /** Ignores the spaces, if no reading with them beats chance. */
  *#tryFalseSpaces({ ciphertext, model, rarity }: View): Work<void> {
    if (ciphertext.spacing !== 'spaced' || this.#brief.isSpacingKnown || this.bestLead > 0) return;
    yield* this.#tryView({ ciphertext: { ...ciphertext, spacing: 'unspaced' }, model, rarity: rarity + FALSE_SPACES });
  }

  /**
   * A short text has so many readings that an unlikely view of it can hardly win, and is not worth the usual search.
   * A long one whose letters are about equally common is no substitution, unless the caller says so.
   */
  #budgetFor({ ciphertext, rarity }: View): Budget | undefined {
    const length = [...ciphertext.counts.values()].reduce((sum, count) => sum + count, 0);
    const { cipher, hints } = this.#brief;
    const same = [...ciphertext.counts.values()].reduce((sum, count) => sum + count * (count - 1), 0) / length ** 2;
    const isFlat = length >= TELLING_TEXT && ciphertext.notation.keepsCase && same * LETTER_COUNT < FLAT;
    if (isFlat && cipher === undefined && hints.length === 0) return undefined;
    if (length >= SHORT_TEXT || rarity < OTHER_LANGUAGE) return USUAL;
    return ciphertext.spacing === this.#ciphertext.spacing || hints.length > 0 ? LIGHT : undefined;
  }

  *#tryView(view: View): Work<void> {
    const { hints, cipher: only } = this.#brief;
    const language = view.model.open();
    try {
      const known = parseHints(hints, view.ciphertext, language.alphabet);
      const puzzle = new Puzzle(view.ciphertext, language, known, this.#budgetFor(view));
      const suited = CRACKERS.filter(
        ({ cipher, suits, isOnRequest }) =>
          cipher.notation === view.ciphertext.notation &&
          (only === undefined ? !isOnRequest : cipher.name === only) &&
          (suits?.(puzzle) ?? true),
      );
      yield* inTurn(suited, (cracker) => this.#tryCracker(cracker, puzzle, view));
    } catch (error) {
      this.#note(error);
    }
  }

  *#tryCracker(cracker: Cracker, puzzle: Puzzle, view: View): Work<void> {
    if (this.isSettled && !cracker.explainsOthers) return;
    if (!cracker.isQuick && this.#made.some(isSimple)) return;
    const rarity = view.rarity + (this.#brief.cipher === undefined ? cracker.rarity : 0);
    try {
      const findings = yield* cracker.search(puzzle, this.bestLead + rarity - CONTENDING_MARGIN);
      if (findings) this.#made.push(weighed({ puzzle, language: view.model.code, findings, rarity }));
    } catch (error) {
      this.#note(error);
    }
  }

  /** A hint that makes no sense under one cipher or language may do so under another. */
  #note(error: unknown): void {
    if (!isBadHint(error)) throw error;
    this.#complaint ??= error;
  }
}

/** The view in which letters such as Ñ are symbols too, if the text has any. Otherwise they stand for themselves. */
function withOwnLetters({ ciphertext, model, rarity }: View): View[] {
  const { source, notation, spacing, items } = ciphertext;
  const own = [...model.open().alphabet.ownLetters];
  const symbols = own.filter((letter) => items.includes(letter) || items.includes(capitalOf(letter))).map(capitalOf);
  if (!symbols.some((symbol) => notation.parseKeySymbol?.(symbol))) return [];
  return [
    {
      ciphertext: { ...readCiphertext(source, { notation, symbols }), spacing },
      model,
      rarity: rarity + OWN_LETTERS_AS_SYMBOLS,
    },
  ];
}
