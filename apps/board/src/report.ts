import { describeScore, describeVerdict, type Game, starsOf, Table } from '@lab/boardgame';
import { describeStars } from '@lab/boardgame/ui';
import { print, printJson } from '@lab/cli-kit';
import type { GameFlags } from './flags';
import { glanceAtProspect, withProspect } from './other-goal';
import { picture } from './picture';

/** Says that the game is won, stuck or out of reach, and whether the other goal would help. `steps` is the budget for that. */
export function verdictOn(table: Table, steps?: number): string | undefined {
  const verdict = describeVerdict(table);
  const stars = verdict && describeStars(table);
  if (stars) return `${verdict} ${stars}`;
  return verdict && withProspect(verdict, glanceAtProspect(table, steps));
}

/** The game as `--json` reports it. */
export function summary(table: Table): Record<string, unknown> {
  const { board, goal } = table;
  const { state, moves, powerUps, par = null, obstacle = null } = table.standing;
  const size = { width: board[0].length, height: board.length };
  const stars = starsOf(table) ?? null;
  return { board, ...size, goal, state, moves, powerUps, par, stars, obstacle, underThree: glanceAtProspect(table) };
}

/** The board, the score and any verdict. */
export function describeGame(table: Table, steps?: number): string {
  return [picture(table.board), describeScore(table), verdictOn(table, steps)].filter(Boolean).join('\n');
}

export function printGame(game: Game, { json }: GameFlags, extra: Record<string, unknown> = {}): void {
  const table = new Table(game);
  if (json) printJson({ ...summary(table), ...extra });
  else print(describeGame(table));
}
