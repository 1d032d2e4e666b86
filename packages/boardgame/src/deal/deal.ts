import {
  checkRandom,
  finishInSlices,
  portion,
  Random,
  type RandomSource,
  type Work,
  type WorkOptions,
} from '@lab/core';
import { oneOf, optionsParser } from '@lab/core/options';
import type { Game } from '../game/data';
import { newGame } from '../game/game';
import type { Move, Size } from '../rules/board';
import { GOALS, type Goal } from '../rules/goals';
import { Budget } from '../solver/budget';
import { DEFAULT_STEPS, search } from '../solver/solve';
import { type SolvedBoard, shuffleByPatches } from './patches';
import { type Recipe, recipeFor } from './recipe';
import { piecesInFours, SHUFFLE_OPTIONS, scatter } from './shuffle';

const DEFAULT_SIZE: Size = { width: 6, height: 6 };
/** Larger boards are not shuffled whole, since solving them takes too long and can fail. */
const MAX_WHOLE_CELLS = 256;
const MAX_SHUFFLES = 20;

/** What kind of game to deal. */
export interface DealOptions extends WorkOptions {
  /** 6x6 by default. */
  size?: Size;
  /** 4 by default, or the nearest number that the size allows. */
  colors?: number;
  /** `clear` by default. */
  goal?: Goal;
}

const parseOptions = optionsParser<Omit<DealOptions, keyof WorkOptions>>({ ...SHUFFLE_OPTIONS, goal: oneOf(GOALS) });

/** A new game and its solution. */
export interface Deal {
  game: Game;
  /** A way to win it. Its length is the game's par. */
  solution: Move[];
}

/** Shuffles all the pieces until the solver wins the board. Returns undefined if it cannot. */
function* shuffleWhole(recipe: Recipe, random: RandomSource): Work<SolvedBoard | undefined> {
  const { size, goal, colors, squares, spare } = recipe;
  for (let shuffles = 0; shuffles < MAX_SHUFFLES; shuffles++) {
    const board = scatter([...piecesInFours(4 * squares, colors), ...spare], size, random);
    // The first shuffle is usually winnable, so each one is given half of the progress that remains.
    const done = 1 - 2 ** -shuffles;
    const { status, moves } = yield* portion(search(board, goal, new Budget(DEFAULT_STEPS / 2)), done, (1 + done) / 2);
    // Another shuffle would be as hard, and as slow to give up on.
    if (status === 'unknown') break;
    if (status !== 'unwinnable') return { board, solution: moves };
  }
  return undefined;
}

function* shuffleWinnable(recipe: Recipe, random: RandomSource): Work<SolvedBoard> {
  if (recipe.size.width * recipe.size.height > MAX_WHOLE_CELLS) return yield* shuffleByPatches(recipe, random);
  const whole = yield* portion(shuffleWhole(recipe, random), 0, 0.9);
  return whole ?? (yield* portion(shuffleByPatches(recipe, random), 0.9, 1));
}

/** A random game that is known to be winnable. */
export async function deal(options: DealOptions = {}, random: RandomSource = new Random()): Promise<Deal> {
  const { size = DEFAULT_SIZE, goal = 'clear', colors } = parseOptions(options);
  checkRandom(random);
  const { board, solution } = await finishInSlices(shuffleWinnable(recipeFor(size, goal, colors), random), options);
  return { game: newGame(board, { goal, par: solution.length }), solution };
}
