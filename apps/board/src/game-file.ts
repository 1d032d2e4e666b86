import { formatGame, type Game, type Goal, parseGame } from '@lab/boardgame';
import { saveGame } from '@lab/boardgame/node';
import { namingInput, readBytes, UsageError } from '@lab/cli-kit';

const MAX_MEGABYTES = 4;

/** A game to look at, under `goal` if one is given. */
export async function readGame(file: string, goal?: Goal): Promise<Game> {
  const bytes = await readBytes(file, MAX_MEGABYTES);
  const game = namingInput(file, () => parseGame(bytes));
  return { ...game, goal: goal ?? game.goal };
}

export function writeGame(game: Game, file: string, replace: boolean): void {
  if (file === '-') process.stdout.write(formatGame(game));
  else saveGame(game, file, { replace });
}

export function requireRealFile(file: string): void {
  if (file === '-') throw new UsageError('this command saves the game, so it needs a file and not standard input');
}
