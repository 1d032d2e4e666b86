// An alphabet that starts with a keyword. Common words are tried as keywords, and any other shows in the key that the
// search for any substitution finds: after the keyword, its letters are in order.
import type { Work } from '@lab/core';
import { keyedPlaces, keywordBehind, UNKNOWN_PLACE } from '../../ciphers/parts/alphabets';
import type { AnyCipher } from '../../keys/table';
import type { Language } from '../../language/language';
import { LEAST_KEYWORD_COST, likelyKeywords } from '../../language/likely-keywords';
import { LETTER_COUNT, lettersAt } from '../../notations/letters/letter-table';
import type { Findings, Guess } from '../cracker';
import { hasPlaces, type Puzzle, type Search } from '../puzzle';
import { type Family, tryFamilies } from './family';

/** A keyword that is read off a key has at most so many different letters. */
const LONGEST = 14;
/** So many of the best substitutions are looked at for one. */
const EXAMINED_KEYS = 30;
/** No keyword is read off a shorter text than this, since some keyword fits whatever is found in it. */
const SHORTEST_TEXT = 45;

function familyOf(keywords: number[][], costs: ArrayLike<number>, readings: Uint8Array): Family {
  return { readings, costs, settingsOf: (key: number): { keyword: string } => ({ keyword: lettersAt(keywords[key]) }) };
}

function commonWords(language: Language): Family {
  const { words, costs, places } = likelyKeywords(language);
  return familyOf(words, costs, places());
}

/** The shortest keyword that gives the symbols, at these places of the alphabet, the letters of a guess. */
function keywordOfGuess(guess: Guess, places: number[]): number[] | undefined {
  if (places.some((_, symbol) => guess[symbol] >= LETTER_COUNT)) return undefined;
  const known: number[] = Array(LETTER_COUNT).fill(UNKNOWN_PLACE);
  for (const [symbol, place] of places.entries()) known[guess[symbol]] = place;
  const keyword = keywordBehind(known, LONGEST);
  // The alphabet in order is that of the keyword A.
  return keyword?.length === 0 ? [0] : keyword;
}

function* keywordsInSubstitutions(puzzle: Puzzle): Work<Family> {
  const { places } = puzzle;
  const substitutions = puzzle.sample.length < SHORTEST_TEXT ? [] : yield* puzzle.substitutions();
  const found = substitutions.slice(0, EXAMINED_KEYS).map(({ guess }) => keywordOfGuess(guess, places));
  const keywords = found.filter((keyword) => keyword !== undefined);
  const costOf = (keyword: number[]): number =>
    keyword.reduce((sum, _, taken) => sum + Math.log(LETTER_COUNT - taken), Math.log(LONGEST));
  return familyOf(keywords, keywords.map(costOf), keyedPlaces(keywords));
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
