import { existsSync } from 'node:fs';
import { type Game, Random } from '@lab/boardgame';
import { loadGame, saveGame, updateGame } from '@lab/boardgame/node';
import { checkOutput, chooseSeed, interruptible, note, Screen, UsageError } from '@lab/cli-kit';
import type { DealFlags } from '../flags';
import { adoptGoal, requireRealFile } from '../game-file';
import { dealGame } from '../new';
import { printGame } from '../report';
import { FullScreenGame } from './full-screen';
import { playLines } from './lines';
import { Match } from './match';

async function openGame(file: string, flags: DealFlags, random: Random): Promise<Game> {
  const { goal } = flags;
  if (existsSync(file)) return goal ? updateGame(file, (saved) => adoptGoal(saved, goal)) : loadGame(file);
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
  const match = new Match(file, await openGame(file, flags, random), random);
  // Ctrl-C is heard between turns, so it leaves no lock or half-written file behind.
  if (!Screen.available)
    return interruptible((signal) => playLines(match, signal)).finally(() => process.stdin.destroy());
  await Screen.open((screen) => new FullScreenGame(screen, match).run());
  printGame(match.game, {});
  note(`The game is in ${file}`);
}
