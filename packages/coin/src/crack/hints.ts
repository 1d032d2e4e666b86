import { LabError, quote } from '@lab/core';
import { symbolName } from '../cipher/ciphertext';
import { formatCoin } from '../cipher/coin';
import { CoinScanner } from '../cipher/coin-scanner';
import { fold, isWordCode } from '../model/tokens';
import { CHARACTERS, characterIndex, FOLDED, UNKNOWN } from './characters';
import { type Guess, OPEN, type Sample } from './sample';
import { type Candidate, nameOf, QUICK, search, USUAL } from './search';

/** How many places of a known word get a quick search, and how many of those then get a full one. */
const MAX_PLACES = 200;
const KEPT_PLACES = 4;
/** A longer text seldom needs a known word, and has too many places for it, so its best keys are checked first. */
const LONG = 200;
const CHECKED_KEYS = 20;

export interface Hints {
  /** Symbols and the characters that they stand for. */
  pairs: Map<string, string>;
  /** Words and phrases that occur somewhere. */
  words: string[];
}

function badHint(hint: string, reason: string): LabError {
  return new LabError('invalid-hint', `the hint ${quote(hint)} ${reason}`);
}

function symbolsIn(text: string, { kind }: Sample): string[] {
  if (kind !== 'coins') return [...text.trim()].map(symbolName);
  const coins: string[] = [];
  new CoinScanner({ coin: (value): void => void coins.push(formatCoin(value)), damaged: (): void => {} }).end(text);
  return coins;
}

/** Reads `Q=e`, `QXZ=the`, `0c00000OC2=e` and `word`. `present` holds every symbol of the ciphertext. */
export function parseHints(hints: readonly string[], sample: Sample, present: Map<string, unknown>): Hints {
  const pairs = new Map<string, string>();
  const words: string[] = [];
  for (const hint of hints) {
    const equals = hint.indexOf('=');
    if (equals < 0) {
      if (!/[a-z]/.test(fold(hint))) throw badHint(hint, 'is neither a word nor a pair such as Q=e');
      words.push(hint);
      continue;
    }
    const symbols = symbolsIn(hint.slice(0, equals), sample);
    const right = hint.slice(equals + 1);
    const characters = [...(sample.kind === 'coins' ? right : right.trim().toLowerCase())];
    if (symbols.length === 0 || symbols.length !== characters.length) {
      throw badHint(
        hint,
        `needs one character after "=" for each ${sample.kind === 'coins' ? 'coin' : 'letter'} before it`,
      );
    }
    symbols.forEach((symbol, at) => {
      const character = characters[at];
      if (sample.kind !== 'coins' && !/[a-z]/i.test(symbol) && symbol === character) return;
      if (!present.has(symbol)) throw badHint(hint, `names ${symbol}, which is not a symbol of this text`);
      if (sample.kind !== 'coins' && !/[a-z]/.test(character)) throw badHint(hint, 'must give letters from a to z');
      const clash = [...pairs].find(([other, meaning]) => (other === symbol) !== (meaning === character));
      if (clash) throw badHint(hint, `contradicts ${clash.join('=')}`);
      pairs.set(symbol, character);
    });
  }
  return { pairs, words };
}

/** `start` with the word written at a place, if it fits there. */
function place(sample: Sample, start: Guess, word: number[], excerpt: Uint8Array, at: number): Guess | undefined {
  const isLetter = (symbol: number | undefined): boolean =>
    symbol !== undefined && (start[symbol] === OPEN || isWordCode(FOLDED[start[symbol]]));
  if (sample.kind === 'spaced' && (isLetter(excerpt[at - 1]) || isLetter(excerpt[at + word.length]))) return undefined;
  const guess = start.slice();
  const fits = word.every((character, offset) => {
    const symbol = excerpt[at + offset];
    if (guess[symbol] !== OPEN) return FOLDED[guess[symbol]] === FOLDED[character];
    if (guess.subarray(0, sample.names.length).includes(character)) return false;
    guess[symbol] = character;
    return sample.kind === 'coins' || /[a-z]/.test(CHARACTERS[character]);
  });
  return fits ? guess : undefined;
}

/** The likeliest ways to add a known word to any of the `starts`. */
function placeWord(sample: Sample, starts: Guess[], hint: string, report: (fraction: number) => void): Guess[] {
  const spelling = hint.trim().toLowerCase().replace(/\s+/g, ' ');
  const word = [...(sample.kind === 'unspaced' ? spelling.replace(/[^a-z]/g, '') : spelling)].map(characterIndex);
  const places = new Map<string, Guess>();
  for (const start of starts) {
    for (const excerpt of sample.excerpts) {
      for (let at = 0; at + word.length <= excerpt.length && places.size < MAX_PLACES; at++) {
        const guess = place(sample, start, word, excerpt, at);
        if (guess) places.set(nameOf(guess), guess);
      }
    }
  }
  if (places.size === 0) throw badHint(hint, 'fits nowhere in the text that was searched');
  return [...places.values()]
    .map((guess, index) => {
      report(index / places.size);
      return { guess, cost: search(sample, guess, QUICK)[0].cost };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, KEPT_PLACES)
    .map(({ guess }) => guess);
}

/** Searches among the keys that agree with the hints. `reveals` tells whether a key brings a word to light. */
export function searchWithHints(
  sample: Sample,
  { pairs, words }: Hints,
  reveals: (guess: Guess, word: string) => boolean,
  report: (fraction: number) => void,
): Candidate[] {
  report(0);
  const start = sample.given.slice();
  sample.names.forEach((name, symbol) => {
    const character = pairs.get(name);
    if (character === undefined) return;
    const index = characterIndex(character);
    start[symbol] = start.subarray(0, sample.names.length).includes(index) ? UNKNOWN : index;
  });
  if (words.length === 0) return search(sample, start);
  const unaided = sample.length > LONG ? search(sample, start) : [];
  const agrees = ({ guess }: Candidate): boolean => words.every((word) => reveals(guess, word));
  if (unaided.length > 0 && agrees(unaided[0])) return unaided.slice(0, CHECKED_KEYS).filter(agrees);

  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const stages = words.length + 1;
  let starts: Guess[] = [start];
  for (const [stage, word] of longestFirst.entries()) {
    starts = placeWord(sample, starts, word, (fraction) => report((stage + fraction) / stages));
  }
  const found = starts.flatMap((guess, index) => {
    report((words.length + index / starts.length) / stages);
    return search(sample, guess, USUAL);
  });
  const distinct = new Map(found.map((candidate) => [nameOf(candidate.guess), candidate]));
  return [...distinct.values()].sort((a, b) => a.cost - b.cost);
}
