import { type Hunt, huntStanding, type Match, matchState } from '@lab/puzzle/ui/page';
import * as v from 'valibot';
import type { StateFormat } from '../state/format';
import { openingOf } from '../state/opening';
import { formLike } from '../ui/form';
import { BOOK_LISTS, GRID_TO_SOLVE, SOLAR_SYSTEM, WORDS_TO_SOLVE } from './examples';

export const TABS = ['make', 'book', 'play', 'versus', 'solver'] as const;

/** The settings of a sheet and of a book. An empty text leaves the choice to the package. */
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
  paper: 'a4',
  filler: '',
  forbid: '',
  seed: '1',
};
const SHEET = {
  title: '',
  list: SOLAR_SYSTEM,
  readAs: '',
  message: '',
  secret: '',
  withKey: true,
  count: '30',
};
const SOLVER = { grid: GRID_TO_SOLVE, words: WORDS_TO_SOLVE, minLength: '' };

export type Settings = typeof SETTINGS;
export type Sheet = typeof SHEET;
export type SolverForm = typeof SOLVER;

export interface Book {
  title: string;
  lists: { name: string; text: string }[];
  /** How many solutions go on a page. */
  solutions: string;
}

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
}

export type PuzzleState = Workshop | Handout;

// The package's functions throw on a hunt or a match that is none.
const HUNT = v.custom<Hunt>((hunt) => Boolean(huntStanding(hunt as Hunt)));
const MATCH = v.custom<Match>((match) => Boolean(matchState(match as Match)));

const STATE = v.variant('tab', [
  v.object({ tab: v.literal('handout'), hunt: HUNT }),
  v.object({
    tab: v.picklist(TABS),
    sheet: formLike(SHEET),
    settings: formLike(SETTINGS),
    book: v.object({
      title: v.string(),
      lists: v.pipe(v.array(formLike(BOOK_LISTS[0])), v.nonEmpty()),
      solutions: v.string(),
    }),
    solver: formLike(SOLVER),
    hunt: v.optional(HUNT),
    duel: v.optional(
      v.object({ title: v.string(), theme: v.optional(v.string()), seed: v.number(), start: MATCH, match: MATCH }),
    ),
  }),
]);

export const puzzleFormat: StateFormat<PuzzleState> = {
  version: 1,
  viewFields: ['tab'],
  isHandout: ({ tab }) => tab === 'handout',
  example: () => ({
    tab: 'make',
    sheet: SHEET,
    settings: SETTINGS,
    book: { title: '', lists: BOOK_LISTS, solutions: '4' },
    solver: SOLVER,
  }),
  read: (data) => v.parse(STATE, data),
  title: (state) =>
    state.tab === 'handout'
      ? `Solving ${state.hunt.title ?? 'a puzzle'}`
      : state.sheet.title || openingOf(state.sheet.list),
};
