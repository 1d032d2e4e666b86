import { existsSync, readFileSync } from 'node:fs';
import { formatGame, type Game, LabError, newGame, parseGame } from '@lab/boardgame';
import { loadGame, updateGame } from '@lab/boardgame/node';
import { namingInput, note, refuseToReplace } from '@lab/cli-kit';
import type { SaveFlags } from './flags';
import { adoptGoal, readGame, writeGame } from './game-file';
import { printGame } from './report';

/** Whether a file is just as this command left it. That it loads is not enough: "hello world" is a board too. */
function isStoredBoard(file: string): boolean {
  try {
    const { board, goal } = loadGame(file);
    return readFileSync(file, 'utf8') === formatGame(newGame(board, { goal }));
  } catch (error) {
    if (error instanceof LabError) return false;
    throw error;
  }
}

function replaceStoredBoard(game: Game, file: string): void {
  const ifAllowed = (): Game => {
    if (!isStoredBoard(file)) refuseToReplace(file, false);
    return game;
  };
  // Once for a file that does not load, and again under the lock, for a move that has been played meanwhile.
  ifAllowed();
  updateGame(file, ifAllowed);
}

async function givenGame(board: string | undefined): Promise<Game> {
  if (board !== undefined) return namingInput('--board', () => parseGame(board));
  if (process.stdin.isTTY) note('Type the rows, then press Ctrl-D.');
  return readGame('-');
}

export async function save(file: string, flags: SaveFlags): Promise<void> {
  const game = adoptGoal(await givenGame(flags.board), flags.goal);
  if (file !== '-' && !flags.force && existsSync(file)) replaceStoredBoard(game, file);
  else writeGame(game, file, Boolean(flags.force));
  if (file !== '-') printGame(game, flags);
}
