// The searches for a square: common words are tried first, then any keyword, and then any square at all.
import type { Work } from '@lab/core';
import type { Layer } from '../keys/chain';
import type { Language } from '../language/language';
import { likelyKeywords } from '../language/likely-keywords';
import { type Cooling, type Filling, MAX_WORD_BYTES, type Outcome, runTrial, type Trial } from './kernel';
import { type Peel, peelOf, range } from './peel';
import { ROUGHLY_CLEAN, type Scene } from './scene';
import type { Keyed } from './square-ciphers';
import { placesIn } from './statistics';

const RAREST_FIRST = 'jzqxkvwbpygfmucdlhrsnioate';
const KEYED_FILLINGS: Filling[] = ['from-start', 'onward'];
/** From fewer letters a keyword that is no word can hardly be found, and then a square that has no keyword. */
const FEWEST_ANNEALED_LETTERS = 50;
const FEWEST_FREE_LETTERS = 80;

/** A run among keywords is short. Runs among all squares grow for a few rounds. */
function coolingFor(filling: Filling, { reading, length }: Keyed, round: number): Cooling {
  const root = Math.sqrt(length);
  if (filling !== 'free') return { seed: round, moves: 40_000, hot: 0.75 * root, cold: 0.35 * root };
  // A cell of one of two squares changes half as many letters.
  const scale = reading.cipher === 'four-square' ? 0.65 * length : length;
  return { seed: round, moves: 200_000 * Math.min(round, 8), hot: 0.023 * scale, cold: 0.016 * scale };
}

const WORD_LISTS: WeakMap<Language, Uint8Array> = new WeakMap();

function wordsOf(language: Language): Uint8Array {
  if (!WORD_LISTS.has(language)) {
    const bytes = new Uint8Array(MAX_WORD_BYTES);
    let end = 0;
    for (const word of likelyKeywords(language).words) {
      if (end + word.length >= MAX_WORD_BYTES) break;
      bytes[end++] = word.length;
      for (const letter of word) bytes[end++] = letter;
    }
    WORD_LISTS.set(language, bytes.slice(0, end));
  }
  return WORD_LISTS.get(language) as Uint8Array;
}

/** A cipher on a text. A square may have J and lack another letter, which then stands in for J during the search. */
export class SquareSearch {
  readonly #scene: Scene;
  readonly #keyed: Keyed;
  readonly #standIn: string | undefined;

  constructor(scene: Scene, keyedFor: (letters: Uint8Array) => Keyed, hasJ: boolean = false) {
    const text = scene.text.toLowerCase();
    const absent = hasJ ? 'j' : [...RAREST_FIRST].find((letter) => !text.includes(letter));
    this.#scene = scene;
    this.#standIn = absent === 'j' ? undefined : absent;
    this.#keyed = keyedFor(this.#standIn ? placesIn(text.replaceAll('j', this.#standIn)) : scene.letters);
  }

  /** Tries the common words, and a first round. */
  *tryQuickly(): Work<void> {
    const { language, grams } = this.#scene;
    for (const filling of this.#keyed.reading.cipher === 'four-square' ? [] : KEYED_FILLINGS) {
      if (this.#scene.isDone) return;
      yield 0;
      this.#offer(
        runTrial({ search: 'keywords', ...this.#keyed.reading, filling, words: wordsOf(language) }, grams.table),
      );
    }
    yield* this.#anneal([1]);
  }

  /** Goes on from there for so many more rounds. */
  *tryRounds(count: number): Work<void> {
    yield* this.#anneal(range(2, count + 1));
  }

  /** Each round has a run for either filling of a keyword, and one among all squares. */
  *#anneal(rounds: number[]): Work<void> {
    const { reading, length } = this.#keyed;
    if (length < FEWEST_ANNEALED_LETTERS) return;
    const fillings: Filling[] = length < FEWEST_FREE_LETTERS ? KEYED_FILLINGS : [...KEYED_FILLINGS, 'free'];
    const trials = rounds.flatMap((round) =>
      fillings.map(
        (filling): Trial => ({ search: 'squares', ...reading, filling, ...coolingFor(filling, this.#keyed, round) }),
      ),
    );
    if (!this.#scene.isDone) yield* this.#scene.race(trials, (outcome) => this.#offer(outcome));
  }

  #offer({ key, cost }: Outcome): void {
    if (cost < (ROUGHLY_CLEAN + 0.25) * this.#keyed.length) this.#scene.under(this.#peel(key)).offer();
  }

  #peel(key: Uint8Array): Peel {
    const [{ text, language }, standIn] = [this.#scene, this.#standIn];
    if (!standIn) return this.#keyed.peel(key, text, language);
    const { step, layers, keyCost } = this.#keyed.peel(key, text.replace(/j/gi, standIn), language);
    const away: Layer = { cipher: 'replacements', pairs: [...'jJ'].map((letter) => [letter, standIn]) };
    // A square that has J in the place of I uses it for both.
    const back: Layer[] = standIn === 'i' ? [] : [{ cipher: 'replacements', pairs: [[standIn, 'j']] }];
    const described = `${step.key}, with J in the place of ${standIn.toUpperCase()}`;
    return peelOf(text, [away, ...layers, ...back], { ...step, key: described }, keyCost);
  }
}
