import { existsSync } from 'node:fs';
import { type Game, Random } from '@lab/boardgame';
import { loadGame, saveGame, updateGame } from '@lab/boardgame/node';
import { checkOutput, chooseSeed, note, Screen, UsageError } from '@lab/cli-kit';
import type { DealFlags } from '../flags';
import { checkSaveName, requireRealFile, withGoalFlag } from '../game-file';
import { dealGame } from '../new';
import { printGame } from '../report';
import { playLines } from './lines';
import { SavedGame } from './saved-game';

async function openGame(file: string, flags: DealFlags, random: Random): Promise<Game> {
  const { goal } = flags;
  if (existsSync(file)) return goal ? updateGame(file, (saved) => withGoalFlag(saved, goal)) : loadGame(file);
  checkSaveName(file, flags);
  checkOutput(file, undefined, false);
  const game = await dealGame(flags, random);
  saveGame(game, file, { replace: false });
  note(`Dealt a new game into ${file}`);
  return game;
}

export async function playFile(file: string, flags: DealFlags): Promise<void> {
  requireRealFile(file);
  if (existsSync(file) && (flags.size || flags.colors)) {
    throw new UsageError(`--size and --colors are for a new game, and ${file} already exists; name another file`);
  }
  const random = new Random(chooseSeed(flags.seed));
  const saved = new SavedGame(file, await openGame(file, flags, random), random);
  if (!Screen.available) return playLines(saved);
  const { FullScreenGame } = await import('./full-screen');
  await Screen.open((screen) => new FullScreenGame(screen, saved).run());
  printGame(saved.table.game, {});
  note(`The game is in ${file}`);
}
