// Solves grids, and deals and plays the games.

import { randomSeed } from '@lab/core';
import {
  answerMatch,
  type Grid,
  generatePuzzle,
  type Hunt,
  type Level,
  type MatchOptions,
  matchState,
  newHunt,
  newMatch,
  type Puzzle,
  parseGrid,
  parseList,
  parsePuzzle,
  playComputer,
  Random,
  type SolutionSummary,
  streamSolution,
  summarizeSolution,
  themedPuzzle,
} from '@lab/puzzle/ui/page';
import { blaming, type Checked, checking } from '../jobs/faults';
import { parseFile, readTextFile } from '../jobs/read-file';
import { reportProgress as onProgress, serve } from '../jobs/serve';
import type { MadeFile } from '../ui/save-file';
import { typedNumber } from '../ui/typed-number';
import { sheetPuzzles } from './making';
import type { Duel, Settings, Sheet, SolverForm } from './state';

export interface Solved extends SolutionSummary {
  /** The grid, unless it is too large to show. */
  grid: Grid | undefined;
}

const MAX_FILE_MEGABYTES = 20;
const MAX_SENT_CELLS = 10_000;
const HUNT_SIDES: Record<Level, number> = { easy: 10, medium: 12, hard: 15 };

/** The grid and the words to look for, which may be in a file, in their field, or in the text of the grid. */
async function questionOf(
  form: SolverForm,
  dictionary: File | undefined,
  onNotice: (message: string) => void,
): Promise<Puzzle & { minLength?: number }> {
  const options = { onNotice };
  const minLength = typedNumber(form.minLength, 'minLength');
  if (!dictionary && form.words.trim() === '')
    return { ...blaming('grid', () => parsePuzzle(form.grid, options)), minLength };
  const grid = blaming('grid', () => parseGrid(form.grid, options));
  const { words } = dictionary
    ? await parseFile(dictionary, MAX_FILE_MEGABYTES, parseList)
    : parseList(form.words, options);
  return { grid, words, minLength };
}

function duelOn(puzzle: Puzzle, options: MatchOptions, seed: number, theme?: string): Duel {
  const start = newMatch(puzzle, options);
  return { title: puzzle.title ?? 'Word search', theme, seed, start, match: start };
}

export const jobs = {
  solve: (form: SolverForm, dictionary?: File): Promise<Checked<Solved, keyof SolverForm>> =>
    checking(form, 'words', async (onNotice) => {
      const { grid, words, minLength, language } = await questionOf(form, dictionary, onNotice);
      const summary = summarizeSolution(grid, words, { minLength, language, onProgress });
      return {
        ...summary,
        // Nobody expects all the words of a dictionary to be there.
        missing: dictionary ? [] : summary.missing,
        grid: grid.length * grid[0].length <= MAX_SENT_CELLS ? grid : undefined,
      };
    }),

  report: (form: SolverForm, dictionary?: File): Promise<Checked<MadeFile, keyof SolverForm>> =>
    checking(form, 'words', async (onNotice) => {
      const { grid, words, minLength, language } = await questionOf(form, dictionary, onNotice);
      const chunks = [...streamSolution(grid, words, { minLength, language, onProgress })];
      return { name: 'Solution.txt', content: new Blob(chunks as BlobPart[]) };
    }),

  openText: readTextFile,

  themedHunt(theme: string, level: Level): Hunt {
    const { words, title } = themedPuzzle(theme);
    const side = HUNT_SIDES[level];
    return newHunt(generatePuzzle(words, { title, level, size: { width: side, height: side } }));
  },

  openHunt: (file: File): Promise<Hunt> =>
    parseFile(file, MAX_FILE_MEGABYTES, (bytes) => newHunt(parsePuzzle(bytes, { number: 1 }))),

  themedDuel: (theme: string, options: MatchOptions, seed: number = randomSeed()): Duel =>
    duelOn(themedPuzzle(theme, new Random(seed)), options, seed, theme),

  /** A game on the words of the sheet, which are placed anew along rows and columns. */
  async ownDuel(sheet: Sheet, settings: Settings, options: MatchOptions, seed: number = randomSeed()): Promise<Duel> {
    const [puzzle] = await sheetPuzzles(sheet, { ...settings, level: '', seed: String(seed) }, 1, {
      onNotice() {},
      onProgress,
    });
    return duelOn(puzzle, options, seed);
  },

  /** Plays the match again from its start, so that the computer's luck is what the seed gives on a terminal too. */
  playComputer({ theme, seed, start, match }: Duel): Duel['match'] {
    const random = new Random(seed);
    if (theme) themedPuzzle(theme, random);
    let replayed = start;
    for (const turn of match.game.turns) {
      replayed = matchState(replayed) === 'computer' ? playComputer(replayed, random) : answerMatch(replayed, turn);
    }
    return playComputer(match, random);
  },
};

serve(jobs);
