import { groupDigits, LabError, quote, type WorkOptions } from '@lab/core';
import { fields, listOf, number, oneOf, optionsParser, satisfying, text, WORK_OPTIONS } from '@lab/core/options';
import { hasRightToLeft, tidy } from '@lab/sheet';
import * as v from 'valibot';
import { CLUES, LANGUAGE_OPTIONS, NOTICE_OPTIONS, WORDS } from '../arguments';
import { CLASSIC_DIRECTIONS, checkDirection, DIRECTIONS, type Direction } from '../directions';
import { fillerFor } from '../languages/alphabets';
import { isRightToLeft } from '../languages/language';
import { ENGLISH_RUDE_WORDS } from '../languages/rude-words';
import { Alphabet, capital } from '../letters';
import { type Clues, checkWordCount, LEVEL, type Level, type Mask, type NoticeOptions } from '../puzzle';
import type { FillerRules } from './filler';
import { FitError } from './fit-error';
import type { MessageRules } from './message';
import type { PackingRules } from './packer';
import { type RudeWatch, rudeWatch } from './rude-watch';
import { SHAPES, type ShapeName, type Size } from './shapes';
import { Lexicon, Strays } from './strays';

/** How a puzzle is made. */
export interface GenerateOptions extends NoticeOptions, WorkOptions {
  /** Without it the grid is sized to the list, or to the mask. */
  size?: Size;
  /** The four of the game, unless a level says otherwise. */
  directions?: readonly Direction[];
  level?: Level;
  shape?: ShapeName | Mask;
  /** Hidden in the first spare cells, in reading order. */
  message?: string;
  /** The only letters that spare cells may hold. */
  filler?: string;
  /** Words that the grid must not spell, on top of the built-in rude ones. */
  forbid?: readonly string[];
  case?: 'upper' | 'lower';
  title?: string;
  /** A code such as `fr`. It sets the case, the cells, the filler, the rude words and which way is forward. */
  language?: string;
  /** They are kept with the puzzle, and never hidden in it. */
  clues?: Clues;
  /** More words to hide, which only the key lists. */
  secret?: readonly string[];
}

/** A request, checked and turned into numbers. */
export interface Plan extends PackingRules, MessageRules, FillerRules {
  /** The list as it will be printed and then the secret words, each with its index in `words`. */
  entries: Map<string, number>;
  /** The letters of what is to be placed. */
  words: number[][];
  /** The cell that each letter is written as. */
  cells: string[];
  secret: string[];
  language: string | undefined;
  /** Whether forward is from right to left. */
  isMirrored: boolean;
  /** The rude words beyond those among the `strays`. */
  rude: RudeWatch;
}

interface Difficulty {
  directions: readonly Direction[];
  /** Whether filler favours the letters that the words use. */
  blendsIn: boolean;
  hasDecoys: boolean;
}

export const MAX_SIDE = 200;
const MAX_PLACED_WORDS = 5000;
/** The longest side of a grid that is made, the most words in it, and the most puzzles that a front end should ask for. */
export const LIMITS: Readonly<Record<'side' | 'words' | 'puzzles', number>> = {
  side: MAX_SIDE,
  words: MAX_PLACED_WORDS,
  puzzles: 1000,
};
/** Above this load each word gets one try, and there is no search. Above it in the largest grid, there is no try. */
export const HOPELESS_LOAD = 2;

const PLAIN: Difficulty = { directions: CLASSIC_DIRECTIONS, blendsIn: false, hasDecoys: false };
const LEVELS: Readonly<Record<Level, Difficulty>> = {
  easy: { directions: ['forward', 'down'], blendsIn: false, hasDecoys: false },
  medium: { directions: ['forward', 'down', 'down-forward', 'up-forward'], blendsIn: true, hasDecoys: false },
  hard: { directions: DIRECTIONS, blendsIn: true, hasDecoys: true },
};

function isShape(shape: unknown): boolean {
  return Array.isArray(shape) ? Array.from(shape).every(Array.isArray) : SHAPES.includes(shape as ShapeName);
}

export const parseGenerateOptions: (options: GenerateOptions) => GenerateOptions = optionsParser<GenerateOptions>({
  ...NOTICE_OPTIONS,
  ...WORK_OPTIONS,
  ...LANGUAGE_OPTIONS,
  size: fields({ width: number, height: number }),
  directions: listOf(
    v.pipe(
      text,
      v.transform((name) => checkDirection(name, 'directions')),
    ),
  ),
  level: LEVEL,
  shape: satisfying(isShape, `one of ${SHAPES.join(', ')}, or rows of booleans`),
  message: text,
  filler: text,
  forbid: WORDS,
  case: oneOf(['upper', 'lower']),
  title: text,
  clues: CLUES,
  secret: WORDS,
});

function spellSome(what: 'word' | 'message' | 'filler', typed: string, alphabet: Alphabet): number[] {
  const letters = alphabet.spell(typed);
  if (letters.length > 0) return letters;
  const option = what === 'word' ? undefined : what;
  throw new LabError('no-letters', `the ${what} ${quote(typed)} has no letters`, { option });
}

function spellList(
  list: readonly string[],
  alphabet: Alphabet,
  { secret = [], onNotice }: GenerateOptions,
): Pick<Plan, 'entries' | 'words' | 'secret'> {
  checkWordCount(list.length, MAX_PLACED_WORDS);
  checkWordCount(list.length + secret.length, MAX_PLACED_WORDS);
  const entries = new Map<string, number>();
  const words: number[][] = [];
  const firstSpelt = new Map<string, string>();

  function add(word: string): void {
    const letters = spellSome('word', word, alphabet);
    if (letters.length > MAX_SIDE) {
      throw new LabError('too-large', `${quote(word)} has ${letters.length} letters, and the limit is ${MAX_SIDE}`);
    }
    const twin = firstSpelt.get(letters.join());
    if (twin === undefined) {
      firstSpelt.set(letters.join(), word);
      entries.set(word, words.length);
      words.push(letters);
    } else if (entries.has(word) || twin.toLowerCase() === word.toLowerCase()) {
      onNotice?.(`${quote(word)} is repeated, and is listed once`);
    } else {
      onNotice?.(`${quote(word)} has the same letters as ${quote(twin)}, so they share one place`);
      entries.set(word, entries.get(twin) as number);
    }
  }

  for (const word of list) add(tidy(word));
  const listed = entries.size;
  for (const word of secret) add(tidy(word));
  return { entries, words, secret: [...entries.keys()].slice(listed) };
}

/** Refuses at once a list that is far too much for the largest grid. The words left over are those past its cells. */
function checkLetterCount({ entries, words }: Pick<Plan, 'entries' | 'words'>): void {
  const cells = MAX_SIDE ** 2;
  let letters = 0;
  const isOver = words.map(({ length }) => {
    letters += length;
    return letters > cells;
  });
  if (letters <= HOPELESS_LOAD * cells) return;
  const leftOver = [...entries].filter(([, index]) => isOver[index]).map(([word]) => word);
  const fault = `the words have ${groupDigits(letters)} letters, and a grid at the limit of ${MAX_SIDE}x${MAX_SIDE} has`;
  throw new FitError(`${fault} ${groupDigits(cells)} cells; take words out`, leftOver, undefined);
}

/** The strays that a search heeds from its start. The alphabet must have all the board's letters by now. */
function straysFor(words: number[][], alphabet: Alphabet, { forbid = [] }: GenerateOptions): Strays {
  const forbidden = [...ENGLISH_RUDE_WORDS, ...forbid].map((word) => alphabet.spell(word));
  // In Dutch, an I beside a J would be read as the cell IJ, and so could spell a word a second time.
  if (alphabet.language === 'nl') forbidden.push(alphabet.spell('i j'));
  const numbers = Uint16Array.from(alphabet.letters.keys());
  return new Strays({ lexicon: new Lexicon([...words, ...forbidden]), numbers });
}

/** The letters of the scripts met so far. To blend in, the words' own letters are added as often as they occur. */
function defaultPool(alphabet: Alphabet, words: number[][], { blendsIn }: Difficulty): number[] {
  const evenly = fillerFor(alphabet.letters.slice(1), alphabet.language).map((letter) => alphabet.numberOf(letter));
  return blendsIn ? evenly.concat(words.flat()) : evenly;
}

export function makePlan(list: readonly string[], options: GenerateOptions): Plan {
  const difficulty = options.level === undefined ? PLAIN : LEVELS[options.level];
  const named = options.directions ?? difficulty.directions;
  if (named.length === 0) throw new LabError('bad-direction', 'allow at least one direction', { option: 'directions' });
  const directions = [...DIRECTIONS.keys()].filter((index) => named.includes(DIRECTIONS[index]));

  const { language } = options;
  const alphabet = new Alphabet(language);
  const { entries, words, secret } = spellList(list, alphabet, options);
  checkLetterCount({ entries, words });
  if (!language && alphabet.letters.some(hasRightToLeft)) {
    options.onNotice?.('forward is from left to right unless the language is given, such as ar or he');
  }
  const message = options.message ? spellSome('message', options.message, alphabet) : [];
  const { filler } = options;
  const pool = filler === undefined ? defaultPool(alphabet, words, difficulty) : spellSome('filler', filler, alphabet);
  return {
    entries,
    words,
    directions,
    message,
    reserve: message.length,
    pool,
    decoyDirections: difficulty.hasDecoys && filler === undefined ? directions : [],
    strays: straysFor(words, alphabet, options),
    rude: rudeWatch(alphabet, filler !== undefined),
    cells: alphabet.letters.map((letter) => (options.case === 'lower' ? letter : capital(letter, language))),
    secret,
    language,
    isMirrored: isRightToLeft(language),
  };
}
