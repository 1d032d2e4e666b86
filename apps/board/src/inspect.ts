import { availableMoves, describeScore, formatBoard, Table } from '@lab/boardgame';
import { plural, print, printJson } from '@lab/cli-kit';
import type { GameFlags } from './flags';
import { readGame } from './game-file';
import { printGame, summary, verdictOn } from './report';

export async function show(file: string, flags: GameFlags): Promise<void> {
  printGame(await readGame(file, flags.goal), flags);
}

export async function load(file: string, { json }: GameFlags): Promise<void> {
  const { board } = await readGame(file);
  if (json) printJson(board);
  else process.stdout.write(formatBoard(board));
}

export async function check(file: string, { goal, json }: GameFlags): Promise<void> {
  const game = await readGame(file, goal);
  const available = availableMoves(game.board).length;
  const table = new Table(game);
  if (json) return printJson({ ...summary(table), valid: true, availableMoves: available });
  print(`A valid ${game.board[0].length}x${game.board.length} board. ${describeScore(table)}`);
  print(verdictOn(table) ?? `In play, with ${plural(available, 'move')} to choose from.`);
}
