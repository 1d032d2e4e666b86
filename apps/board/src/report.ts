import { findObstacle, type Game, gameState, type Move, type Solution } from '@lab/boardgame';
import { plural, print, printJson } from '@lab/cli-kit';
import { DIRECTION_NAMES } from './directions';
import type { GameFlags } from './flags';
import { picture } from './picture';

const GOALS = { clear: 'clear the board', three: 'leave at most three of each colour' } as const;

function countMoves({ actions }: Game): number {
  return actions.filter(({ type }) => type === 'move').length;
}

/** Par stands only for the game as it was dealt. */
function parOf(game: Game): number | undefined {
  return game.goal === game.start.goal && countMoves(game) === game.actions.length ? game.start.par : undefined;
}

export function summary(game: Game): Record<string, unknown> {
  const { board, goal } = game;
  const moves = countMoves(game);
  return {
    board,
    width: board[0].length,
    height: board.length,
    goal,
    state: gameState(game),
    moves,
    powerUps: game.actions.length - moves,
    par: parOf(game) ?? null,
    obstacle: findObstacle(game) ?? null,
  };
}

export function scoreLine(game: Game): string {
  const par = parOf(game);
  return `Goal: ${GOALS[game.goal]}. ${plural(countMoves(game), 'move')} played${par === undefined ? '' : `, par ${par}`}.`;
}

/** What a player must be told about the position, if anything. */
export function verdict(game: Game): string | undefined {
  const state = gameState(game);
  if (state === 'won') return `Won in ${plural(countMoves(game), 'move')}!`;
  if (state === 'stuck') return 'Stuck: no move is left. Undo, or use a power-up.';
  const obstacle = findObstacle(game);
  return obstacle && `This cannot be won as it stands: ${obstacle}.`;
}

export function goalChange(before: Game, after: Game): string | undefined {
  if (before.goal === after.goal) return undefined;
  const cause = after.goal === 'three' ? 'The board can no longer be cleared, so the' : 'The';
  return `${cause} goal is now ${after.goal}: ${GOALS[after.goal]}.`;
}

export function printGame(game: Game, { json }: GameFlags, extra: Record<string, unknown> = {}): void {
  if (json) printJson({ ...summary(game), ...extra });
  else print([picture(game.board), scoreLine(game), verdict(game)].filter(Boolean).join('\n'));
}

export function describeMove({ row, column, direction }: Move): string {
  return `row ${row}, column ${column}, ${DIRECTION_NAMES[direction]}`;
}

export function describeSolution({ status, moves, reason }: Solution): string {
  if (status === 'unwinnable') return `Unwinnable: ${reason}.`;
  if (status === 'unknown') return `Unknown: ${reason}.`;
  if (moves.length === 0) return 'Already won.';
  const length = plural(moves.length, 'move');
  return status === 'optimal'
    ? `Optimal: ${length}, and no solution is shorter.`
    : `Solved in ${length}; a shorter solution may exist.`;
}

export function describeHint(hint: Solution): string {
  if (hint.moves.length === 0) return describeSolution(hint);
  const doubt = hint.status === 'unknown' ? ' It looks promising, but no win was found.' : '';
  return `Try ${describeMove(hint.moves[0])}.${doubt}`;
}
