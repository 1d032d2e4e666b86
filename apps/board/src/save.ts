import { existsSync } from 'node:fs';
import { type Game, LabError, parseGame, withGoal } from '@lab/boardgame';
import { loadGame } from '@lab/boardgame/node';
import { namingInput, note, refuseToReplace } from '@lab/cli-kit';
import type { SaveFlags } from './flags';
import { readGame, writeGame } from './game-file';
import { printGame } from './report';

/** Whether a file holds only a board, so that replacing it loses no play and no other work. */
function isUnplayed(file: string): boolean {
  try {
    return loadGame(file).actions.length === 0;
  } catch (error) {
    if (error instanceof LabError) return false;
    throw error;
  }
}

async function givenGame(board: string | undefined): Promise<Game> {
  if (board !== undefined) return namingInput('--board', () => parseGame(board));
  if (process.stdin.isTTY) note('Type the rows, then press Ctrl-D.');
  return readGame('-');
}

export async function save(file: string, flags: SaveFlags): Promise<void> {
  const given = await givenGame(flags.board);
  const game = withGoal(given, flags.goal ?? given.start.goal);
  if (file !== '-' && existsSync(file) && !isUnplayed(file)) refuseToReplace(file, flags.force);
  writeGame(game, file, true);
  if (file !== '-') printGame(game, flags);
}
