import { checkString } from '@lab/core';
import { conform } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import { CLASSIC_DIRECTIONS } from '../directions';
import { spelling } from '../letters';
import { lineKind } from '../rules/lines';
import { checkClassicDirection } from '../rules/scoring';
import { checkGame, checkLine, DRAFT, type Game, type Guess, listedWord } from './game';

/** A direction, `row` or `column`, and a number. */
const MAX_PARTS_AFTER_WORD = 3;
/** The direction and the number at the end of a whole guess. */
const AFTER_WORD = /,? \S+ (?:(?:row|column) )?\d+$/i;

/** Splits typed text into the word and whatever follows it. */
function splitOffWord({ wordsLeft, language }: Game, text: string): { word: string; rest?: string } {
  const listed = new Set(wordsLeft.map((word) => spelling(word, language)));
  // A listed word may hold spaces, so the text is tried as a word alone, then less its last part, and so on.
  if (listed.has(spelling(text, language))) return { word: text };
  const lastGaps = [...text.matchAll(/[ ,]+/g)].slice(-MAX_PARTS_AFTER_WORD);
  for (const { index, 0: gap } of lastGaps.reverse()) {
    const word = text.slice(0, index);
    if (listed.has(spelling(word, language))) return { word, rest: text.slice(index + gap.length) };
  }
  // The word is not on the list. It is still picked out, so that the error quotes it and not the whole guess.
  return { word: text.replace(AFTER_WORD, '') };
}

/**
 * Adds what a player typed to the parts of a guess known so far: the word, then the direction or its first letter,
 * then the line. They may come one at a time or together, as in `ice cream down 3` or `ice cream, down, column 3`.
 */
export function parseGuess(game: Game, typed: string, known: Partial<Guess> = {}): Partial<Guess> {
  checkGame('game', game);
  checkString('typed', typed);
  conform('known', DRAFT, known);
  const text = tidy(typed);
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
  const digits = text.toLowerCase().replace(`${lineKind(known.direction)} `, '');
  const line = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  return { ...known, line: checkLine(game, known.direction, line) };
}
