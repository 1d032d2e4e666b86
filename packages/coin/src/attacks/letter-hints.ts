// The letters that someone who solves by hand is given on request.
import { type CipherKey, cipherNamed, symbolsOf } from '../keys/table';
import type { HandSolver } from './hand-solver';

/** Parts of a key that may be given away: letters by their symbols, or a keyword with a `?` for each letter held back. */
export interface Offer {
  letters?: Record<string, string>;
  keyword?: string;
  /** Whether it comes from the true key. Only then does it mend a guess. */
  isTrue: boolean;
}

const OPEN = '?';
/** Hints give at most one part of a key in so many, so that a link with hints holds no answer. */
const PARTS_PER_HINT = 3;
const NO_MORE = 'There are no more hints for this puzzle.';
const NOT_SURE = 'The cracker is sure of no more letters.';

function offerOf(key: CipherKey, isOffered: (part: string, index: number) => boolean, isTrue: boolean): Offer {
  const { partsOf, solvedBy } = cipherNamed(key.cipher);
  const parts = [...partsOf(key)];
  if (solvedBy === 'keyword') {
    return { keyword: parts.map(([part, letter], index) => (isOffered(part, index) ? letter : OPEN)).join(''), isTrue };
  }
  return {
    letters: Object.fromEntries([...symbolsOf(key)].filter(([symbol], index) => isOffered(symbol, index))),
    isTrue,
  };
}

/** A setter's hints: the start of the keyword, or the commonest of `hidden`, which lists each blank's symbol. */
export function settersOffer(key: CipherKey, hidden: readonly string[]): Offer {
  const { partsOf, solvedBy } = cipherNamed(key.cipher);
  if (solvedBy === 'keyword') {
    const count = Math.round(partsOf(key).size / PARTS_PER_HINT);
    return offerOf(key, (_, index) => index < count, true);
  }
  const uses = new Map<string, number>();
  for (const symbol of hidden) uses.set(symbol, (uses.get(symbol) ?? 0) + 1);
  const commonest = [...uses].sort(([, first], [, second]) => second - first).map(([symbol]) => symbol);
  const offered = commonest.slice(0, Math.round(uses.size / PARTS_PER_HINT));
  return offerOf(key, (symbol) => offered.includes(symbol), true);
}

/** What a cracker is sure of. */
export function crackersOffer({ key, unsure }: { key: CipherKey; unsure: readonly string[] }): Offer {
  return offerOf(key, (part) => !unsure.includes(part), false);
}

function shown(letter: string): string {
  return letter.trim() === '' ? 'a space' : letter;
}

/** Fills in one letter, and says what was done. A cracker can be wrong, so it changes no guess and only says if it differs. */
export function takeLetter(solver: HandSolver, { letters = {}, isTrue }: Offer): string {
  const { guesses } = solver;
  const taken = new Set([...guesses.values()].map((letter) => letter.toLowerCase()));
  const offered = Object.entries(letters).map(([symbol, letter]) => [symbol, letter.toLowerCase()]);
  const usable = offered.filter(([symbol, letter]) => isTrue || (!guesses.has(symbol) && !taken.has(letter)));
  const given = solver.giveLetter({ key: { ...solver.key, symbols: new Map(usable as [string, string][]) } });
  if (isTrue) return given ? `${given.text} is ${shown(given.letter as string)}.` : NO_MORE;
  const disputed = offered.find(([symbol, letter]) => (guesses.get(symbol)?.toLowerCase() ?? letter) !== letter);
  const doubt = disputed && `The cracker would read ${disputed[0]} as ${shown(disputed[1])}, but it can be wrong.`;
  const gift = given && `The cracker reads ${given.text} as ${shown(given.letter as string)}.`;
  return [gift, doubt].filter(Boolean).join(' ') || NOT_SURE;
}

/** The like for a keyword with a `?` for each open letter. Its length comes first. */
export function takeKeyLetter(guessed: string, { keyword = '', isTrue }: Offer): { keyword: string; remark: string } {
  if (guessed.length !== keyword.length) {
    const mayReplace = isTrue || [...guessed].every((letter) => letter === OPEN);
    const remark = `${isTrue ? 'The keyword has' : 'The cracker finds a keyword of'} length ${keyword.length}.`;
    return { keyword: mayReplace ? OPEN.repeat(keyword.length) : guessed, remark };
  }
  const differing = [...keyword].flatMap((letter, at) => (letter === OPEN || letter === guessed[at] ? [] : at));
  const given = differing.find((at) => isTrue || guessed[at] === OPEN);
  const named = given ?? differing.at(0);
  if (named === undefined) return { keyword: guessed, remark: isTrue ? NO_MORE : NOT_SURE };
  const place = `${named + 1} of the keyword`;
  return {
    keyword: given === undefined ? guessed : [...guessed].with(given, keyword[given]).join(''),
    remark: `${isTrue ? `Letter ${place} is` : `The cracker reads letter ${place} as`} ${keyword[named]}.`,
  };
}
