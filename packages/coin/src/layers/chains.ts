// Chooses which layers to try on a text, from its statistics, and finds the chain of them that makes it read best.
import { portion, type Work } from '@lab/core';
import { substitutionKey } from '../keys/table';
import type { Language } from '../language/language';
import { type Ciphertext, readCiphertext } from '../notations/ciphertext';
import { CIPHER_LETTERS, LETTER_COUNT, lettersAt, SPANISH_LETTERS, wrap } from '../notations/letters/letter-table';
import { decrypt } from '../texts/decrypt';
import { bitLayer, characterCodeLayer, codeShiftLayer, morseLayer } from './codes';
import { coordinateLayers, nihilistLayer } from './coordinates';
import { Grams } from './grams';
import { assignedCost, assignLetters } from './homophones';
import { keywordLayers } from './keywords';
import { hillLayers } from './matrices';
import { cheapest, logFactorial, type Peel, peelWith, range, stepFor } from './peel';
import { bifidLayer, bifidPeriod, fitsSquare, hasNoDoubledPair, inSquareLetters, playfairLayer } from './squares';
import { coincidence, isInOrder, isUneven, periodOf, placesIn, repeatedPairs } from './statistics';
import { bestRoute, type OrderSearch, reversals, routesToPeriods } from './transpositions';

/** Layers are looked for in a text of up to so many characters. */
export const MAX_LAYERED_LENGTH: number = 100_000;
/** In nats for each letter: a reading at the first cost is no evidence, and one at the second ends the search. */
const BREAK_EVEN = 2.75;
const CLEAN = 2.4;
/** A chain must beat that break-even by so many nats, after paying for its keys. */
const LEAST_LEAD = 4;
/** So many letters are needed to find a keyword or a matrix, and so many for a search that cannot see the letters. */
const FEWEST_LETTERS = 40;
export const FEWEST_HIDDEN_LETTERS: number = 120;
/** The letters of bifid are less uneven than this, where random ones give 1. */
const MOST_UNEVEN_BIFID = 1.6;
/** What a symbol's letter costs in a key, in nats. The break-even is strict, so this is less than a free choice. */
const HOMOPHONE_COST = 2;
const MAX_NOTATIONS = 3;
const MAX_HOMOPHONES = 200;
/** In the search for an order, a blank or a mark is scored as this letter, which goes well with most others. */
const STAND_IN = 4;

export interface Chain {
  peels: Peel[];
  /** Whether a simple substitution is still to be undone after them. */
  isSubstituted: boolean;
  /** The cost of its reading in nats for each letter, and by how many nats in all it beats the break-even. */
  cost: number;
  lead: number;
  /** Whether it reads so well that no other need be looked for. */
  isClean: boolean;
}

/** Undoes the notations that a text's looks give away. With `mayBeNumbers`, what reads as numbers for letters is left. */
export function* peelNotations(text: string, language: Language, mayBeNumbers: boolean): Work<Peel[]> {
  const peels: Peel[] = [];
  for (let round = 0; round < MAX_NOTATIONS; round++) {
    const top = peels.at(-1)?.text ?? text;
    const peel =
      morseLayer(top) ??
      bitLayer(top, language) ??
      nihilistLayer(top) ??
      characterCodeLayer(top, language) ??
      codeShiftLayer(top, language);
    const found = peel ? [peel] : yield* coordinateLayers(top, mayBeNumbers);
    if (!found) break;
    peels.push(...found);
  }
  return peels;
}

/** Numbers or symbols as letters: by their places if they have such, and else by how common they are. */
function letteredPeel({ notation, items, counts }: Ciphertext): Peel {
  const symbols = [...counts.keys()];
  const places = symbols.map((symbol) => notation.placeOf?.(symbol) ?? -1);
  const hasPlaces = !places.includes(-1) && new Set(places).size === symbols.length;
  const letters = new Map(symbols.map((symbol, at) => [symbol, CIPHER_LETTERS[hasPlaces ? places[at] : at]]));
  const explanation = `Each ${notation.terms.symbol} is written for a letter.`;
  const step = { cipher: notation.name, key: hasPlaces ? 'A is 1' : 'A is the commonest', explanation };
  return { step, text: items.map((item) => letters.get(item) ?? item).join(''), keyCost: 0 };
}

/** The search for the layers of one text, whose notation has been undone, in one language. */
export class ChainSearch {
  readonly #ciphertext: Ciphertext;
  readonly #grams: Grams;
  /** The peel that turns other symbols into letters, if there is one, and the text in letters. */
  readonly #start: Peel[];
  readonly #text: string;
  readonly #letters: Uint8Array;
  #best: Chain | undefined;

  constructor(text: string, language: Language) {
    this.#ciphertext = readCiphertext(text);
    this.#grams = Grams.of(language);
    const { notation, counts } = this.#ciphertext;
    const hasLetters = notation.keepsCase;
    this.#start = hasLetters || counts.size > LETTER_COUNT ? [] : [letteredPeel(this.#ciphertext)];
    this.#text = hasLetters ? text : (this.#start[0]?.text ?? '');
    this.#letters = placesIn(this.#text);
  }

  /** The best chain so far, if it is any evidence. */
  get best(): Chain | undefined {
    return this.#best && this.#best.lead >= LEAST_LEAD ? this.#best : undefined;
  }

  get #isDone(): boolean {
    return this.best?.isClean ?? false;
  }

  /** The layers that take a moment, and that the text's statistics point to. */
  *quick(): Work<void> {
    const [start, text, letters] = [this.#start, this.#text, this.#letters];
    for (const peel of reversals(text)) yield* this.#judgeSubstituted([...start, peel]);
    const isLong = letters.length >= FEWEST_HIDDEN_LETTERS;
    if (this.#isDone || (isLong && isUneven(letters) && isInOrder(letters))) return;
    if (this.#grams.hasUsualLetters(letters)) yield* this.#tryOrders(start, text, 12);
    if (this.#isDone || letters.length < FEWEST_LETTERS || (isLong && isUneven(letters))) return;
    yield* this.#tryKeywords();
    if (!this.#isDone) for (const peel of yield* hillLayers(text, this.#grams)) this.#judge([...start, peel]);
  }

  /** The layers that take seconds. */
  *slow(): Work<void> {
    const [start, text, letters, grams] = [this.#start, this.#text, this.#letters, this.#grams];
    if (text === '') return yield* this.#tryHomophones();
    if (letters.length < FEWEST_HIDDEN_LETTERS) return;
    if (fitsSquare(letters) && hasNoDoubledPair(letters)) {
      return this.#judge([...start, yield* inSquareLetters(text, (some) => playfairLayer(some, grams))]);
    }
    if (isUneven(letters)) {
      const work = grams.hasUsualLetters(letters) ? this.#tryOrders(start, text, 20) : this.#tryHiddenOrders();
      yield* portion(work, 0, 0.4);
    }
    if (!this.#isDone && isUneven(letters)) yield* this.#tryKeywords();
    if (!this.#isDone && !isUneven(letters)) yield* this.#tryRoutesOverKeywords();
    if (!this.#isDone && !isUneven(letters)) yield* this.#tryMixedAlphabets();
    const mayBeBifid = fitsSquare(letters) && coincidence(letters) * LETTER_COUNT < MOST_UNEVEN_BIFID;
    const period = !this.#isDone && mayBeBifid && !grams.hasUsualLetters(letters) && bifidPeriod(letters);
    if (period)
      this.#judge([
        ...start,
        yield* portion(
          inSquareLetters(text, (some) => bifidLayer(some, period, grams)),
          0.4,
          1,
        ),
      ]);
  }

  /** Caesar on the 27 letters of Spanish. */
  trySpanishShifts(): void {
    for (const shift of range(1, SPANISH_LETTERS.length - 1)) {
      const peel = peelWith({ cipher: 'caesar', shift }, this.#text, Math.log(SPANISH_LETTERS.length), SPANISH_LETTERS);
      const step = { ...peel.step, key: `shift ${shift}, with Ñ` };
      this.#judge([...this.#start, { ...peel, step }], placesIn(peel.text.replace(/ñ/gi, 'n')));
    }
  }

  /** Keeps a chain if it is the best. `substitution` is the cost of the key by which `reading` differs from its text. */
  #judge(peels: Peel[], reading: Uint8Array = placesIn(peels[peels.length - 1].text), substitution: number = 0): void {
    const cost = substitution > 0 ? assignedCost(reading, this.#grams) : this.#grams.cost(reading);
    const keyCost = peels.reduce((sum, peel) => sum + peel.keyCost, substitution);
    const lead = reading.length * (BREAK_EVEN - cost) - keyCost;
    if (lead > (this.#best?.lead ?? 0))
      this.#best = { peels, isSubstituted: substitution > 0, cost, lead, isClean: cost < CLEAN };
  }

  /** Judges a chain as it is, under each shift and under any substitution. Gives the key of that, if it was looked for. */
  *#judgeSubstituted(peels: Peel[]): Work<Uint8Array | undefined> {
    const letters = placesIn(peels[peels.length - 1].text);
    const opening = letters.subarray(0, 500);
    this.#judge(peels, letters);
    const shiftedBy = (shift: number, some: Uint8Array): Uint8Array => some.map((letter) => wrap(letter + shift));
    const shift = cheapest(range(1, LETTER_COUNT - 1), (each) => this.#grams.cost(shiftedBy(each, opening))) ?? 1;
    this.#judge(peels, shiftedBy(shift, letters), Math.log(LETTER_COUNT));
    if (this.#isDone || letters.length < FEWEST_HIDDEN_LETTERS || !isUneven(letters)) return undefined;
    const key = yield* assignLetters(opening, this.#grams, { runs: 3, sweeps: 40 });
    this.#judge(
      peels,
      letters.map((letter) => key[letter]),
      logFactorial(LETTER_COUNT),
    );
    return key;
  }

  /** A transposition may have moved the letters alone, the marks too, or the blanks as well. The text may be backwards. */
  *#viewsOf(before: Peel[], text: string): Generator<{ peels: Peel[]; characters: string[] }> {
    const [backwards] = reversals(text);
    for (const [peels, whole] of [[before, text] as const, [[...before, backwards], backwards.text] as const]) {
      const isSpaced = readCiphertext(whole).spacing === 'spaced';
      const views = [/[^a-z]+/gi, /\s+/g, ...(isSpaced ? [/\n+$/g] : [])].map((dropped) => whole.replace(dropped, ''));
      for (const view of new Set(views)) yield { peels: [...peels], characters: [...view] };
    }
  }

  #plainSearch(widest: number): OrderSearch {
    return {
      score: (letters: Uint8Array, length: number): number => this.#grams.roughCost(letters, length),
      isEnough: (cost: number, length: number): boolean => cost < 2.55 * length,
      length: 20 * widest,
      widest,
      climbs: 2,
    };
  }

  *#tryOrders(before: Peel[], text: string, widest: number): Work<void> {
    for (const { peels, characters } of this.#viewsOf(before, text)) {
      const route = this.#isDone ? undefined : yield* bestRoute(symbolsOf(characters), this.#plainSearch(widest));
      if (route) this.#judge([...peels, route.peel(characters)]);
    }
  }

  /** Under a substitution, the order is found by repeated pairs, then the letters, and then the order again by those. */
  *#tryHiddenOrders(): Work<void> {
    const score = (symbols: Uint8Array, length: number): number => -repeatedPairs(symbols, length);
    for (const { peels, characters } of this.#viewsOf(this.#start, this.#text)) {
      const symbols = symbolsOf(characters);
      const route = this.#isDone
        ? undefined
        : yield* bestRoute(symbols, { score, length: 1000, widest: 10, climbs: 4 });
      const key = route && (yield* this.#judgeSubstituted([...peels, route.peel(characters)]));
      const better =
        key &&
        (yield* bestRoute(
          symbols.map((symbol) => key[symbol]),
          this.#plainSearch(12),
        ));
      if (better) yield* this.#judgeSubstituted([...peels, better.peel(characters)]);
    }
  }

  *#tryKeywords(): Work<void> {
    let outermost: Peel | undefined;
    for (const before of [[], ...reversals(this.#text).map((peel) => [peel])]) {
      if (this.#isDone) return;
      const { byGrams, bySingles } = yield* keywordLayers(before[0]?.text ?? this.#text, this.#grams);
      for (const peel of byGrams) this.#judge([...this.#start, ...before, peel]);
      outermost ??= bySingles;
    }
    const isLong = this.#letters.length >= FEWEST_HIDDEN_LETTERS;
    if (this.#isDone || !outermost || !isLong || isUneven(this.#letters)) return;
    const letters = placesIn(outermost.text);
    if (!this.#grams.hasUsualLetters(letters) || isInOrder(letters)) return;
    yield* this.#tryOrders([...this.#start, outermost], outermost.text, 12);
  }

  /** A listed route over a keyword shows by giving the text its period back. */
  *#tryRoutesOverKeywords(): Work<void> {
    for (const view of new Set([/[^a-z]+/gi, /\s+/g].map((dropped) => this.#text.replace(dropped, '')))) {
      for (const peel of yield* routesToPeriods([...view])) {
        if (this.#isDone) return;
        const { byGrams } = yield* keywordLayers(peel.text, this.#grams);
        for (const under of byGrams) this.#judge([...this.#start, peel, under]);
      }
    }
  }

  /** Any alphabets that take turns, as under a Quagmire. A letter is another symbol in each column. */
  *#tryMixedAlphabets(): Work<void> {
    const period = periodOf(this.#letters);
    if (period === undefined || this.#letters.length < 3 * LETTER_COUNT * period) return;
    const symbols = Uint16Array.from(this.#letters, (letter, at) => (at % period) * LETTER_COUNT + letter);
    const key = yield* assignLetters(symbols.subarray(0, 3000), this.#grams, { runs: 6, sweeps: 400, period });
    let at = 0;
    const text = this.#text.replace(/[a-z]/gi, () => CIPHER_LETTERS[key[symbols[at++]] ?? STAND_IN]);
    const explanation = 'Mixed alphabets. Several alphabets take turns, each of them a substitution of its own.';
    const step = { cipher: 'mixed-alphabets', key: `${period} alphabets`, explanation };
    const peel = { step, text, keyCost: period * LETTER_COUNT * HOMOPHONE_COST };
    if (assignedCost(placesIn(text), this.#grams, period) < CLEAN) this.#judge([...this.#start, peel]);
  }

  *#tryHomophones(): Work<void> {
    const { items, counts, source, notation } = this.#ciphertext;
    const names = [...counts.keys()];
    const symbols = Uint8Array.from(items.filter((item) => counts.has(item)).map((item) => names.indexOf(item)));
    if (names.length > MAX_HOMOPHONES || symbols.length < 3 * names.length) return;
    const letters = yield* assignLetters(symbols.subarray(0, 2000), this.#grams, { runs: 20, sweeps: 400 });
    const table = new Map(names.map((name, symbol) => [name, lettersAt([letters[symbol] ?? STAND_IN])]));
    const key = substitutionKey(this.#ciphertext, table, notation.name === 'numbers' ? 'homophonic' : undefined);
    const step = stepFor({ cipher: 'homophonic' }, `${names.length} symbols`);
    const found = { cipher: key.cipher, key, ciphertext: source };
    const keyCost = names.length * HOMOPHONE_COST;
    const text = decrypt(source, key, { lenient: true });
    if (assignedCost(placesIn(text), this.#grams) < CLEAN) this.#judge([{ step, text, keyCost, found }]);
  }
}

function symbolsOf(characters: string[]): Uint8Array {
  return Uint8Array.from(characters, (character) => placesIn(character)[0] ?? STAND_IN);
}
