import { describeScore, describeVerdict, type Game, standingOf } from '@lab/boardgame';
import { print, printJson } from '@lab/cli-kit';
import type { GameFlags } from './flags';
import { picture } from './picture';

/** The game as `--json` reports it. */
export function summary(game: Game): Record<string, unknown> {
  const { board, goal } = game;
  const { state, moves, powerUps, par = null, obstacle = null } = standingOf(game);
  return { board, width: board[0].length, height: board.length, goal, state, moves, powerUps, par, obstacle };
}

export function printGame(game: Game, { json }: GameFlags, extra: Record<string, unknown> = {}): void {
  if (json) printJson({ ...summary(game), ...extra });
  else print([picture(game.board), describeScore(game), describeVerdict(game)].filter(Boolean).join('\n'));
}
