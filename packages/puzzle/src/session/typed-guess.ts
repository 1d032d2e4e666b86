import { CLASSIC_DIRECTIONS } from '../directions';
import { spelling } from '../letters';
import { checkClassicDirection } from '../rules/scoring';
import { checkLine, type Game, type Guess, listedWord } from './game';

/** A listed word may hold spaces, so the text is tried as a word alone, then less its last part, then less two. */
const WORD_AND_REST: RegExp[] = [/^(.+)$/, /^(.+?)[\s,]+([^\s,]+)$/, /^(.+?)[\s,]+([^\s,]+[\s,]+[^\s,]+)$/];
/** A word, a direction and a number. */
const WHOLE_GUESS = /^(.+)\s\S+\s\d+$/;

/** Splits typed text into the word and whatever follows it. */
function splitOffWord({ wordsLeft }: Game, text: string): { word: string; rest?: string } {
  const listed = new Set(wordsLeft.map(spelling));
  for (const pattern of WORD_AND_REST) {
    const match = pattern.exec(text);
    if (match && listed.has(spelling(match[1]))) return { word: match[1], rest: match[2] };
  }
  // The word is not on the list. It is still picked out, so that the error quotes it and not the whole guess.
  return { word: WHOLE_GUESS.exec(text)?.[1] ?? text };
}

/**
 * Adds what a player typed to the parts of a guess known so far: the word, then the direction or its first letter,
 * then the line. They may come one at a time or together, as in `ice cream down 3`.
 */
export function parseGuess(game: Game, typed: string, known: Partial<Guess> = {}): Partial<Guess> {
  const text = typed.trim();
  if (known.word === undefined) {
    const { word, rest } = splitOffWord(game, text);
    const guess = { word: listedWord(game, word) };
    return rest === undefined ? guess : parseGuess(game, rest, guess);
  }
  if (known.direction === undefined) {
    const [first, ...rest] = text.toLowerCase().split(/[\s,]+/);
    const named = CLASSIC_DIRECTIONS.find((direction) => first === direction[0] || first === `${direction}s`);
    const guess = { ...known, direction: checkClassicDirection(named ?? first) };
    return rest.length === 0 ? guess : parseGuess(game, rest.join(' '), guess);
  }
  const line = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return { ...known, line: checkLine(game, known.direction, line) };
}
