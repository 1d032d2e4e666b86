// The search for a keyword whose letters take turns, as under Vigenère. The likeliest lengths get a beam search, common
// words are tried as they are, and the best are improved.
import type { Work } from '@lab/core';
import { keyLetterFor } from '../../ciphers/parts/periodic';
import type { AnyCipher } from '../../keys/table';
import { LEAST_KEYWORD_COST, likelyKeywords } from '../../language/likely-keywords';
import { LETTER_COUNT, lettersAt, placesOf } from '../../notations/letters/letter-table';
import type { Candidate, Findings, FoundKey, Guess } from '../cracker';
import { hasPlaces, type Puzzle, type Search } from '../puzzle';
import { shortlist } from '../shortlist';
import { Judge } from '../substitution/judge';
import { nameOf } from '../substitution/pool';
import { breakEvenOf, OPEN, type Sample } from '../substitution/sample';
import { Columns } from './columns';

const LONGEST_KEYWORD = 30;
/** A keyword that is no common word can be found only if each of its letters is used about this often. */
const LEAST_USES = 3;
/** Only so many items at the start of a text are searched. */
const SEARCHED_LENGTH = 600;
/** So many lengths are searched, each with a beam of this width. */
const SEARCHED_LENGTHS = 6;
const WIDTH = 12;
/** A known word is tried in every place of a text with up to so many letters, each time with a narrower beam. */
const MAX_DRAGGED_LETTERS = 200;
const DRAGGING_WIDTH = 2;
/** So many of the searches' keywords are judged by their words, and so many of all keywords are then improved. */
const JUDGED_KEYWORDS = 30;
const IMPROVED_KEYWORDS = 2;
/** How many nats worse by its letters a changed keyword may be, and still be judged by its words. */
const CHANGE_MARGIN = 14;
/** Judging and improving a keyword gains at most about so many nats on its cost by letters. */
const MOST_GAIN = 20;
/** Known words are looked for in so many characters of a reading. */
const CHECKED_LENGTH = 400_000;

/** The cost of choosing a keyword of this length letter by letter. */
function spellingCost(length: number): number {
  return Math.log(LONGEST_KEYWORD) + length * Math.log(LETTER_COUNT);
}

/** The opening of a sample alone. */
function openingOf(sample: Sample): Sample {
  const text = sample.excerpts[0].subarray(0, SEARCHED_LENGTH);
  const uses = sample.uses.map((_, item) => text.filter((other) => other === item).length);
  return { ...sample, excerpts: [text], length: text.length, uses, hasAttribution: false };
}

/** The keywords that have been judged for one puzzle. */
class KeywordSearch {
  readonly sample: Sample;
  readonly judged: Map<string, Candidate> = new Map();
  readonly #cipher: AnyCipher;
  readonly #tableau: Uint8Array;
  readonly #puzzle: Puzzle;
  readonly #places: number[];
  readonly #columns: Columns;
  /** The judge reads this text, in which each character stands for itself, and it is rewritten for each keyword. */
  readonly #plaintext: Uint8Array;
  readonly #judge: Judge;
  readonly #itself: Guess;

  constructor(cipher: AnyCipher, puzzle: Puzzle) {
    const sample = openingOf(puzzle.sample);
    const { language, style, names, given, excerpts } = sample;
    const [text] = excerpts;
    const { places } = puzzle;
    const positions = [...text.keys()].filter((at) => text[at] < names.length);
    const classes = text.map((item) => places[item] ?? language.characters.classes[given[item]]);
    this.sample = sample;
    this.#cipher = cipher;
    this.#tableau = cipher.tableau as Uint8Array;
    this.#puzzle = puzzle;
    this.#places = places;
    this.#columns = new Columns(classes, positions, style.form.letterModel(language), this.#tableau);
    this.#plaintext = text.map((item) => LETTER_COUNT + item - names.length);
    this.#itself = Uint8Array.from([...Array(LETTER_COUNT).keys(), ...given.subarray(names.length)]);
    this.#judge = new Judge({ ...sample, excerpts: [this.#plaintext], uses: Array(this.#itself.length).fill(0) });
  }

  get letterCount(): number {
    return this.#columns.letterPositions.length;
  }

  ranked(): Candidate[] {
    return [...this.judged.values()].sort((a, b) => a.cost - b.cost);
  }

  tryCommonWords(mayFindNone: boolean): void {
    const { words, costs } = likelyKeywords(this.sample.language);
    const starts = Array.from({ length: LONGEST_KEYWORD + 1 }, (_, length) => this.#hintedStart(length));
    const fits = (word: number[], start?: Guess): boolean =>
      start?.every((shift, at) => shift === OPEN || shift === word[at]) ?? false;
    const ifFitting = (cost: number, key: number): number =>
      fits(words[key], starts[words[key].length]) ? cost : Number.POSITIVE_INFINITY;
    const allowed = this.#puzzle.hints.placed.length > 0 ? costs.map(ifFitting) : costs;
    const letterOf = (key: number, symbol: number, before: number): number =>
      this.#columns.unshifted(this.#places[symbol], words[key][before % words[key].length]);
    for (const key of shortlist(this.sample, allowed, letterOf, mayFindNone))
      this.#add(Uint8Array.from(words[key]), costs[key]);
  }

  /** A keyword whose reading costs more than `costToBeat` by its letters is not judged. */
  *tryLikelyLengths(costToBeat: number): Work<void> {
    const longest = Math.min(LONGEST_KEYWORD, Math.max(2, Math.floor(this.letterCount / LEAST_USES)));
    const starts = Array.from({ length: longest - 1 }, (_, index) => this.#hintedStart(index + 2))
      .filter((start) => start !== undefined)
      .map((start) => ({ start, cost: this.#columns.roughCost(start.length) + spellingCost(start.length) }))
      .sort((a, b) => a.cost - b.cost)
      // A known word can tell a length that the letters alone cannot.
      .slice(0, this.#puzzle.hints.words.length > 0 ? 2 * SEARCHED_LENGTHS : SEARCHED_LENGTHS);
    const found: Candidate[] = [];
    for (const [index, { start }] of starts.entries()) {
      yield index / starts.length;
      const { length } = start;
      const searches = this.#startsWithWord(start).map((each) => this.#columns.complete(each, DRAGGING_WIDTH));
      searches.push(this.#columns.complete(start, WIDTH));
      for (const { guess, cost } of searches) found.push({ guess, cost: cost + spellingCost(length) });
    }
    const hopeful = found.filter(({ cost }) => cost < costToBeat).sort((a, b) => a.cost - b.cost);
    for (const { guess } of hopeful.slice(0, JUDGED_KEYWORDS)) this.#add(guess, spellingCost(guess.length));
  }

  /** Tries every other letter in each place of a keyword, and keeps each change that helps. */
  improve(from: Candidate): void {
    const start = this.#hintedStart(from.guess.length) as Guess;
    let best = from;
    for (let column = 0; column < start.length; column++) {
      const limit = this.#columns.cost(best.guess) + CHANGE_MARGIN;
      for (let shift = 0; shift < LETTER_COUNT && start[column] === OPEN; shift++) {
        const changed = best.guess.with(column, shift);
        const candidate = this.#columns.cost(changed) < limit && this.#add(changed, spellingCost(start.length));
        if (candidate && candidate.cost < best.cost) best = candidate;
      }
    }
  }

  /** Judges a keyword, unless that has been done. Gives `undefined` if its reading lacks a known word. */
  #add(keyword: Guess, keyCost: number): Candidate | undefined {
    const name = nameOf(keyword);
    if (this.judged.has(name)) return this.judged.get(name);
    const { preview, keyOf } = this.#cipher;
    const read = (): string => preview(this.#puzzle.ciphertext, keyOf({ keyword: lettersAt(keyword) }), CHECKED_LENGTH);
    if (!this.#puzzle.holdsWords(read)) return undefined;
    for (const at of this.#columns.letterPositions) this.#plaintext[at] = this.#columns.classAt(at, keyword);
    const candidate = { guess: keyword, cost: this.#judge.cost(this.#itself) + keyCost };
    this.judged.set(name, candidate);
    return candidate;
  }

  /** A keyword with the shifts under which some cipher letters read as given. `undefined` if no keyword does that. */
  #withShifts(start: Guess, shifts: [letterNumber: number, shift: number][]): Guess | undefined {
    const keyword = start.slice();
    for (const [number, shift] of shifts) {
      const column = number % keyword.length;
      if (shift < 0 || (keyword[column] !== OPEN && keyword[column] !== shift)) return undefined;
      keyword[column] = shift;
    }
    return keyword;
  }

  /** What the hints say of a keyword of this length. */
  #hintedStart(length: number): Guess | undefined {
    const shifts = this.#puzzle.hints.placed.map(({ number, symbol, character }): [number, number] => {
      const [place, plain] = placesOf(symbol.toLowerCase() + this.sample.language.alphabet.fold(character));
      return [number, keyLetterFor(this.#tableau, place, plain)];
    });
    return this.#withShifts(new Uint8Array(length).fill(OPEN), shifts);
  }

  /** The ways to add the longest known word to a start. A long text has too many places for it, and no need of it. */
  #startsWithWord(start: Guess): Guess[] {
    const { alphabet } = this.sample.language;
    const words = this.#puzzle.hints.words.map((word) => placesOf(alphabet.lettersOf(alphabet.fold(word))));
    const [word] = words.sort((a, b) => b.length - a.length);
    if (!word || this.letterCount > MAX_DRAGGED_LETTERS) return [];
    const starts = Array.from({ length: Math.max(0, this.letterCount - word.length + 1) }, (_, first) =>
      this.#withShifts(
        start,
        word.map((plain, offset) => [first + offset, this.#columns.shiftFor(first + offset, plain)]),
      ),
    );
    return starts.filter((each) => each !== undefined);
  }
}

export function periodicKeywords(cipher: AnyCipher): Search {
  return {
    suits: hasPlaces,

    *search(puzzle: Puzzle, leadToBeat: number): Work<Findings | undefined> {
      if (puzzle.hints.isForSubstitution || !puzzle.mayReach(leadToBeat, LEAST_KEYWORD_COST)) return undefined;
      const search = new KeywordSearch(cipher, puzzle);
      // Each candidate pays for its own keyword.
      const breakEvenCost = breakEvenOf(search.sample, 0);
      search.tryCommonWords(Number.isFinite(leadToBeat));
      yield* search.tryLikelyLengths(breakEvenCost - leadToBeat + MOST_GAIN);
      for (const candidate of search.ranked().slice(0, IMPROVED_KEYWORDS)) search.improve(candidate);
      const ranked = search.ranked();
      if (ranked.length === 0) return undefined;
      const { length } = ranked[0].guess;
      return {
        symbols: Array.from(ranked[0].guess, (_, at) => ({ name: String(at + 1), uses: search.letterCount / length })),
        candidates: ranked,
        breakEvenCost,
        keyCost: spellingCost(length),
        length: search.sample.length,
        keyOf(guess: Guess): FoundKey {
          const keyword = lettersAt(guess);
          return { cipher: cipher.name, keyword, key: cipher.keyOf({ keyword }) };
        },
      };
    },
  };
}
