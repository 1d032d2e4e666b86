import { randomSeed } from '@lab/core';
import { type Hunt, huntStanding, type Match, matchState } from '@lab/puzzle/ui/page';
import * as v from 'valibot';
import type { StateFormat } from '../state/format';
import { openingOf } from '../state/opening';
import { formLike } from '../ui/form';
import { BOOK_LISTS, GRID_TO_SOLVE, SOLAR_SYSTEM, WORDS_TO_SOLVE } from './examples';

export const TABS = ['make', 'book', 'play', 'versus', 'solver'] as const;

/** The settings that a sheet and a book each have. An empty text leaves the choice to the package. */
const SETTINGS = {
  columns: '',
  rows: '',
  level: 'medium',
  shape: 'rectangle',
  /** The file with a shape of one's own, in base64. */
  mask: '',
  language: '',
  listing: 'words',
  case: 'upper',
  largePrint: false,
  sort: false,
  paper: 'a4',
  filler: '',
  forbid: '',
  seed: '',
};
const SHEET = {
  title: '',
  list: SOLAR_SYSTEM,
  readAs: '',
  /** What each column of the list holds, with commas between. */
  roles: '',
  message: '',
  secret: '',
  withKey: true,
  count: '30',
  /** Whether the link for students offers hints. */
  givesHints: false,
};
/** What a book has besides its lists and its settings. */
const BOOK = {
  title: '',
  subtitle: '',
  author: '',
  copyright: '',
  instructions: false,
  /** How many solutions go on a page. */
  solutions: '',
};
const BOOK_LIST = { name: '', text: '', roles: '' };
const SOLVER = { grid: GRID_TO_SOLVE, words: WORDS_TO_SOLVE, minLength: '' };

export type Settings = typeof SETTINGS;
export type Sheet = typeof SHEET;
export type SolverForm = typeof SOLVER;

export type Book = typeof BOOK & { lists: (typeof BOOK_LIST)[]; settings: Settings };

/** A game for two. Its seed, and its theme if it has one, decide the puzzle and the computer's luck. */
export interface Duel {
  title: string;
  theme?: string;
  seed: number;
  start: Match;
  match: Match;
}

/** All that a maker of puzzles works on. */
export interface Workshop {
  tab: (typeof TABS)[number];
  sheet: Sheet;
  /** Those of the sheet. */
  settings: Settings;
  book: Book;
  solver: SolverForm;
  hunt?: Hunt;
  duel?: Duel;
}

/** What a link for students opens: one puzzle, without its key or its list. */
export interface Handout {
  tab: 'handout';
  hunt: Hunt;
  givesHints: boolean;
}

export type PuzzleState = Workshop | Handout;

// The package's functions throw on a hunt or a match that is none.
const HUNT = v.custom<Hunt>((hunt) => Boolean(huntStanding(hunt as Hunt)));
const MATCH = v.custom<Match>((match) => Boolean(matchState(match as Match)));

const STATE = v.variant('tab', [
  v.object({ tab: v.literal('handout'), hunt: HUNT, givesHints: v.boolean() }),
  v.object({
    tab: v.picklist(TABS),
    sheet: formLike(SHEET),
    settings: formLike(SETTINGS),
    book: v.intersect([
      formLike(BOOK),
      v.object({ lists: v.pipe(v.array(formLike(BOOK_LIST)), v.nonEmpty()), settings: formLike(SETTINGS) }),
    ]),
    solver: formLike(SOLVER),
    hunt: v.optional(HUNT),
    duel: v.optional(
      v.object({ title: v.string(), theme: v.optional(v.string()), seed: v.number(), start: MATCH, match: MATCH }),
    ),
  }),
]);

/** A list of a book whose columns are told by their looks. */
export function withoutRoles({ name, text }: { name: string; text: string }): Book['lists'][number] {
  return { name, text, roles: '' };
}

/** In version 1 the sheet and the book shared their settings, and no teacher had chosen to give hints. */
function fromVersion1(data: unknown): unknown {
  const state = data as PuzzleState;
  if (state.tab === 'handout') return { ...state, givesHints: false };
  const settings = { ...state.settings, sort: false };
  const book = { ...BOOK, ...state.book, lists: state.book.lists.map(withoutRoles), settings };
  return { ...state, settings, sheet: { ...state.sheet, givesHints: false, roles: '' }, book };
}

function ownSettings(): Settings {
  return { ...SETTINGS, seed: String(randomSeed()) };
}

/** What is left of the game in Play once the sheet changes. One that has not begun gives way to the new sheet. */
export function begunHunt({ hunt }: Workshop): Hunt | undefined {
  return hunt?.targets.some(({ found }) => found) ? hunt : undefined;
}

export const puzzleFormat: StateFormat<PuzzleState> = {
  version: 2,
  viewFields: ['tab'],
  isHandout: ({ tab }) => tab === 'handout',
  example: () => ({
    tab: 'make',
    sheet: SHEET,
    settings: ownSettings(),
    book: { ...BOOK, lists: BOOK_LISTS.map(withoutRoles), settings: ownSettings() },
    solver: SOLVER,
  }),
  read: (data, version) => v.parse(STATE, version === 1 ? fromVersion1(data) : data),
  title: (state) =>
    state.tab === 'handout'
      ? `Solving ${state.hunt.title ?? 'a puzzle'}`
      : state.sheet.title || openingOf(state.sheet.list),
};
