import { finish, portion, type Work } from '@lab/core';
import { isWordCode } from '../../language/alphabet';
import type { Candidate, Guess } from '../cracker';
import { badHint } from '../hints';
import { nameOf } from './pool';
import { OPEN, type Sample } from './sample';
import { QUICK, search, searchWithin, USUAL } from './search';

/** How many places of a known word get a quick search, and how many of those then get a full one. */
const MAX_PLACES = 200;
const KEPT_PLACES = 4;
/**
 * A text longer than this seldom needs its known words, and has too many places for them. It is first
 * tried without.
 */
const LONG_TEXT = 200;
/** If the best key then shows the words, so many of the next best are checked for them too. */
const CHECKED_KEYS = 20;

/** Whether the stretch of an excerpt from `from` up to `to` has no letter or digit directly before or after it. */
function standsAlone({ language }: Sample, guess: Guess, excerpt: Uint8Array, from: number, to: number): boolean {
  const isInWord = (at: number): boolean => {
    if (at < 0 || at >= excerpt.length) return false;
    const character = guess[excerpt[at]];
    return character === OPEN || isWordCode(language.characters.codes[character]);
  };
  return !isInWord(from - 1) && !isInWord(to);
}

/** `start` with some items given the characters of a word, or `undefined` if that contradicts it. */
function withWord(sample: Sample, start: Guess, items: Uint8Array, word: number[]): Guess | undefined {
  const { codes } = sample.language.characters;
  const guess = start.slice();
  const symbols = guess.subarray(0, sample.names.length);
  for (const [offset, character] of word.entries()) {
    const item = items[offset];
    if (guess[item] === OPEN) {
      if (character >= sample.repertoire.size || symbols.includes(character)) return undefined;
      guess[item] = character;
    } else if (codes[guess[item]] !== codes[character]) {
      return undefined;
    }
  }
  return guess;
}

/** The different ways to add a known word to any of the `starts`, up to `MAX_PLACES` of them. */
function placesFor(sample: Sample, starts: Guess[], hint: string): Guess[] {
  const { language, style, excerpts } = sample;
  const word = Array.from(style.form.spell(hint, language.alphabet), (letter) => language.characters.indexOf(letter));
  const places = new Map<string, Guess>();
  for (const start of starts) {
    for (const excerpt of excerpts) {
      for (let from = 0; from + word.length <= excerpt.length && places.size < MAX_PLACES; from++) {
        const to = from + word.length;
        if (style.showsWordEnds && !standsAlone(sample, start, excerpt, from, to)) continue;
        const guess = withWord(sample, start, excerpt.subarray(from, to), word);
        if (guess) places.set(nameOf(guess), guess);
      }
    }
  }
  return [...places.values()];
}

/** The few of those ways that a quick search finds likeliest. */
function* likeliestPlaces(sample: Sample, starts: Guess[], hint: string): Work<Guess[]> {
  const places = placesFor(sample, starts, hint);
  if (places.length === 0) throw badHint(hint, 'fits nowhere in the text that was searched');
  const tried: Candidate[] = [];
  for (const guess of places) {
    yield tried.length / places.length;
    const [best] = finish(searchWithin(sample, guess, QUICK));
    tried.push({ guess, cost: best.cost });
  }
  tried.sort((a, b) => a.cost - b.cost);
  return tried.slice(0, KEPT_PLACES).map(({ guess }) => guess);
}

/** Places the words one after another, longest first, and then searches from each of the likeliest results. */
function* searchFromPlaces(sample: Sample, start: Guess, words: string[]): Work<Candidate[]> {
  const stages = words.length + 1;
  let starts: Guess[] = [start];
  for (const [stage, word] of words.toSorted((a, b) => b.length - a.length).entries()) {
    starts = yield* portion(likeliestPlaces(sample, starts, word), stage / stages, (stage + 1) / stages);
  }
  const progressAt = (index: number): number => (words.length + index / starts.length) / stages;
  const found = new Map<string, Candidate>();
  for (const [index, guess] of starts.entries()) {
    const candidates = yield* portion(searchWithin(sample, guess, USUAL), progressAt(index), progressAt(index + 1));
    for (const candidate of candidates) found.set(nameOf(candidate.guess), candidate);
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost);
}

/** The best ways to complete `start` so that the text holds the known words. `showsWords` tests a guess for that. */
export function* searchWithWords(
  sample: Sample,
  start: Guess,
  words: string[],
  showsWords: (guess: Guess) => boolean,
): Work<Candidate[]> {
  if (sample.length <= LONG_TEXT) return yield* searchFromPlaces(sample, start, words);
  const unaided = yield* portion(search(sample, start), 0, 0.25);
  if (showsWords(unaided[0].guess)) return unaided.slice(0, CHECKED_KEYS).filter(({ guess }) => showsWords(guess));
  return yield* portion(searchFromPlaces(sample, start, words), 0.25, 1);
}
