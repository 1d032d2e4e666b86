// The turns that need more than the rules: a change of goal, a random partner to combine with, and a new deal.
import { LabError, type RandomSource, type WorkOptions } from '@lab/core';
import { deal } from '../deal/deal';
import { shuffledBoard } from '../deal/shuffle';
import { checkGame, type Game } from '../game/data';
import { withGoal } from '../game/game';
import { BLANK, type Board, type ReadonlyBoard, sizeOf } from '../rules/board';
import type { Goal } from '../rules/goals';
import { givenOptions } from '../rules/options';

/** How many colours a deal like this board has. A deal needs at least two. */
function countColors(board: ReadonlyBoard): number {
  const colors = new Set(board.flat().filter((piece) => piece !== BLANK));
  return Math.max(2, colors.size);
}

/** The game under the goal that a player asks for. Throws `goal-ruled-out` if a power-up has made that impossible. */
export function adoptGoal(game: Game, goal: Goal): Game {
  checkGame(game);
  if (goal === game.goal) return game;
  const changed = withGoal(game, goal);
  if (changed.goal === goal) return changed;
  throw new LabError('goal-ruled-out', `a power-up has ruled out the goal ${goal}; undo it`);
}

/** A board for the combine power-up: shuffled, of the game's present size, with as many colours as it began with. */
export function shuffledPartner(game: Game, random?: RandomSource): Board {
  checkGame(game);
  return shuffledBoard(sizeOf(game.board), countColors(game.start.board), random);
}

/** A new game with the size, number of colours and goal that this one began with. */
export async function dealAgain(game: Game, options: WorkOptions = {}, random?: RandomSource): Promise<Game> {
  checkGame(game);
  const { board, goal } = game.start;
  const dealt = await deal({ ...givenOptions(options), size: sizeOf(board), colors: countColors(board), goal }, random);
  return dealt.game;
}
