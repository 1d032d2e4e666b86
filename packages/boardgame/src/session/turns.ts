// The turns that need more than the rules: a random partner to combine with, and a new deal.
import type { RandomSource, WorkOptions } from '@lab/core';
import { deal } from '../deal/deal';
import { shuffledBoard } from '../deal/shuffle';
import { checkGame, type Game } from '../game/data';
import { BLANK, type Board, type ReadonlyBoard, type Size, sizeOf } from '../rules/board';
import type { Goal } from '../rules/goals';

/** How many colours a deal like this board has. A deal needs at least two. */
function countColors(board: ReadonlyBoard): number {
  const colors = new Set(board.flat().filter((piece) => piece !== BLANK));
  return Math.max(2, colors.size);
}

/** A board for the combine power-up: shuffled, of the game's present size, with as many colours as it began with. */
export function shuffledPartner(game: Game, random?: RandomSource): Board {
  checkGame(game);
  return shuffledBoard(sizeOf(game.board), countColors(game.start.board), random);
}

/** The options that, with its seed, deal a game again. */
export function kindOf({ start: { board, goal } }: Game): { size: Size; colors: number; goal: Goal } {
  return { size: sizeOf(board), colors: countColors(board), goal };
}

/** A new game with the size, number of colours and goal that this one began with. */
export async function dealAgain(game: Game, options: WorkOptions = {}, random?: RandomSource): Promise<Game> {
  checkGame(game);
  const dealt = await deal({ ...options, ...kindOf(game) }, random);
  return dealt.game;
}
