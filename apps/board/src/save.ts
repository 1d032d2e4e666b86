import { existsSync, readFileSync } from 'node:fs';
import { formatGame, type Game, LabError, newGame, parseGame } from '@lab/boardgame';
import { loadGame, updateGame } from '@lab/boardgame/node';
import { isStandardOutput, isStream, note, refuseToReplace } from '@lab/cli-kit';
import { namingInput } from '@lab/cli-kit/input';
import type { SaveFlags } from './flags';
import { checkSaveName, readGame, withGoalFlag, writeGame } from './game-file';
import { printGame } from './report';

/** Whether a file is exactly what this command writes. Loading it is no proof, since "hello world" loads as a board. */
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
  // The first check refuses a file that does not load. The second, under the lock, sees a move played meanwhile.
  ifAllowed();
  updateGame(file, ifAllowed);
}

async function givenGame(board: string | undefined): Promise<Game> {
  if (board !== undefined) return namingInput('--board', () => parseGame(board));
  if (process.stdin.isTTY) note('Type the rows, then press Ctrl-D.');
  return readGame('-');
}

export async function save(file: string, flags: SaveFlags): Promise<void> {
  checkSaveName(file, flags);
  const game = withGoalFlag(await givenGame(flags.board), flags.goal);
  if (!isStream(file) && !flags.force && existsSync(file)) replaceStoredBoard(game, file);
  else await writeGame(game, file, Boolean(flags.force));
  if (!isStandardOutput(file)) printGame(game, flags);
}
