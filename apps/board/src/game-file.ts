import { formatGame, type Game, type Goal, LabError, parseGame, withGoal } from '@lab/boardgame';
import { saveGame } from '@lab/boardgame/node';
import { namingInput, readBytes, UsageError } from '@lab/cli-kit';

const MAX_MEGABYTES = 4;

/** A game to look at, under `goal` if one is given. */
export async function readGame(file: string, goal?: Goal): Promise<Game> {
  const bytes = await readBytes(file, MAX_MEGABYTES);
  const game = namingInput(file, () => parseGame(bytes));
  return { ...game, goal: goal ?? game.goal };
}

/** A game to play on and save, under `goal` if one is given. */
export function adoptGoal(game: Game, goal: Goal | undefined): Game {
  if (goal === undefined || goal === game.goal) return game;
  const changed = withGoal(game, goal);
  if (changed.goal === goal) return changed;
  throw new LabError('invalid-value', `a power-up has ruled out the goal ${goal}; undo it, or leave out --goal`);
}

export function writeGame(game: Game, file: string, replace: boolean): void {
  if (file === '-') process.stdout.write(formatGame(game));
  else saveGame(game, file, { replace });
}

export function requireRealFile(file: string): void {
  if (file === '-') throw new UsageError('this command saves the game, so it needs a file and not standard input');
}
