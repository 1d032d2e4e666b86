// An alphabet that starts with a keyword. Common words are tried as keywords, and any other shows in the key that the
// search for any substitution finds: after the keyword, its letters are in order.
import type { Work } from '@lab/core';
import { keywordAlphabet } from '../../ciphers/parts/alphabets';
import type { AnyCipher } from '../../keys/table';
import type { Language } from '../../language/language';
import { LETTER_COUNT, lettersAt } from '../../notations/letters/letter-table';
import type { Findings, Guess } from '../cracker';
import { LEAST_KEYWORD_COST, likelyKeywords } from '../likely-keywords';
import { hasPlaces, type Puzzle, type Search } from '../puzzle';
import { type Family, readingsOf, tryFamilies } from './family';

/** A keyword that is read off a key has at most so many different letters. */
const LONGEST = 14;
/** So many of the best substitutions are looked at for one. */
const EXAMINED_KEYS = 30;
/** No keyword is read off a shorter text than this, since some keyword fits whatever is found in it. */
const SHORTEST_TEXT = 45;
const UNKNOWN = -1;

const WORD_FAMILIES: WeakMap<Language, Family> = new WeakMap();

function familyOf(keywords: number[][], costs: ArrayLike<number>): Family {
  return {
    readings: readingsOf(keywords.map(keywordAlphabet)),
    costs,
    settingsOf: (key: number): { keyword: string } => ({ keyword: lettersAt(keywords[key]) }),
  };
}

function commonWords(language: Language): Family {
  const { words, costs } = likelyKeywords(language);
  if (!WORD_FAMILIES.has(language)) WORD_FAMILIES.set(language, familyOf(words, costs));
  return WORD_FAMILIES.get(language) as Family;
}

/**
 * A keyword of this length whose alphabet agrees with one that is known in part, if there is any. The letters that are
 * not known fill the gaps after the keyword, in order, and those left over fill the gaps in the keyword.
 */
function keywordOfLength(known: number[], length: number): number[] | undefined {
  let unused = [...known.keys()].filter((letter) => !known.includes(letter));
  const leftOver: number[] = [];
  let gap = 0;
  let previous = UNKNOWN;
  for (const letter of [...known.slice(length), LETTER_COUNT]) {
    if (letter === UNKNOWN) {
      gap++;
      continue;
    }
    const between = unused.filter((other) => other < letter);
    if (letter < previous || between.length < gap) return undefined;
    leftOver.push(...between.slice(0, between.length - gap));
    unused = unused.slice(between.length);
    previous = letter;
    gap = 0;
  }
  return known.slice(0, length).map((letter) => (letter === UNKNOWN ? (leftOver.shift() as number) : letter));
}

/** The shortest keyword that gives the symbols, at these places of the alphabet, the letters of a guess. */
function keywordBehind(guess: Guess, places: number[]): number[] | undefined {
  if (places.some((_, symbol) => guess[symbol] >= LETTER_COUNT)) return undefined;
  const known: number[] = Array(LETTER_COUNT).fill(UNKNOWN);
  for (const [symbol, place] of places.entries()) known[guess[symbol]] = place;
  for (let length = 1; length <= LONGEST; length++) {
    const keyword = keywordOfLength(known, length);
    if (keyword) return keyword;
  }
  return undefined;
}

function* keywordsInSubstitutions(puzzle: Puzzle): Work<Family> {
  const { places } = puzzle;
  const substitutions = puzzle.sample.length < SHORTEST_TEXT ? [] : yield* puzzle.substitutions();
  const found = substitutions.slice(0, EXAMINED_KEYS).map(({ guess }) => keywordBehind(guess, places));
  const keywords = found.filter((keyword) => keyword !== undefined);
  const costOf = (keyword: number[]): number =>
    keyword.reduce((sum, _, taken) => sum + Math.log(LETTER_COUNT - taken), Math.log(LONGEST));
  return familyOf(keywords, keywords.map(costOf));
}

export function keywordAlphabets(cipher: AnyCipher): Search {
  return {
    suits: hasPlaces,
    explainsOthers: true,

    *search(puzzle: Puzzle, leadToBeat: number): Work<Findings | undefined> {
      if (!puzzle.mayReach(leadToBeat, LEAST_KEYWORD_COST)) return undefined;
      return tryFamilies(
        cipher,
        puzzle,
        [commonWords(puzzle.language), yield* keywordsInSubstitutions(puzzle)],
        leadToBeat,
      );
    },
  };
}
