import { existsSync, statSync } from 'node:fs';
import { adoptGoal, formatGame, type Game, type Goal, LabError, parseGame } from '@lab/boardgame';
import { saveGame } from '@lab/boardgame/node';
import { checkFormat, checkSeparateOutputs, isStream, UsageError, writeOutput } from '@lab/cli-kit';
import { namingInput, readBytes } from '@lab/cli-kit/input';
import type { GameFlags } from './flags';

const MAX_MEGABYTES = 4;

/** A game to look at, under `goal` if one is given. */
export async function readGame(file: string, goal?: Goal): Promise<Game> {
  const bytes = await readBytes(file, MAX_MEGABYTES);
  const game = namingInput(file, () => parseGame(bytes));
  return { ...game, goal: goal ?? game.goal };
}

/** A game to play on and save, under the goal of `--goal` if that was given. */
export function withGoalFlag(game: Game, goal: Goal | undefined): Game {
  try {
    return goal === undefined ? game : adoptGoal(game, goal);
  } catch (error) {
    if (!(error instanceof LabError && error.code === 'goal-ruled-out')) throw error;
    throw new LabError(error.code, `${error.message}, or leave out --goal`, { cause: error });
  }
}

/** Checks the name of a save that is about to be made. Saves are told by their content, so any name of a text will do. */
export function checkSaveName(file: string, { json }: GameFlags): void {
  checkFormat(file, 'any-text');
  checkSeparateOutputs(['the save', file], ['--json', json ? '-' : undefined]);
}

export async function writeGame(game: Game, file: string, replace: boolean): Promise<void> {
  if (isStream(file)) await writeOutput(file, formatGame(game));
  else saveGame(game, file, { replace });
}

export function requireRealFile(file: string): void {
  if (file === '-' || (existsSync(file) && isStream(file) && !statSync(file).isDirectory())) {
    throw new UsageError('this command saves the game, so it needs a file and not standard input or a pipe');
  }
}
