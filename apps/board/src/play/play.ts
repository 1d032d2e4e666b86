import { existsSync } from 'node:fs';
import { formatBoard, type Game, Random } from '@lab/boardgame';
import { loadGame, saveGame, updateGame } from '@lab/boardgame/node';
import { checkOutput, note, Screen, UsageError } from '@lab/cli-kit';
import type { DealFlags } from '../flags';
import { checkSaveName, requireRealFile, withGoalFlag } from '../game-file';
import { dealGame, settleDeal } from '../new';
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

/** Refuses to take another game for the board of a day. */
async function checkDay(file: string, flags: DealFlags, random: Random): Promise<void> {
  if (!flags.day || !existsSync(file)) return;
  const { board } = await dealGame(flags, random);
  if (formatBoard(board) === formatBoard(loadGame(file).start.board)) return;
  throw new UsageError(`${file} holds another game than the board of ${flags.day}; name another file`);
}

export async function playFile(named: string | undefined, given: DealFlags): Promise<void> {
  const flags = settleDeal(given);
  const file = named ?? (flags.day ? `lab-board-${flags.day}.save` : 'lab-board.save');
  requireRealFile(file);
  if (existsSync(file) && (flags.size || flags.colors)) {
    throw new UsageError(`--size and --colors are for a new game, and ${file} already exists; name another file`);
  }
  const random = new Random(flags.seed);
  await checkDay(file, flags, random);
  const saved = new SavedGame(file, await openGame(file, flags, random), random);
  if (!Screen.available) return playLines(saved);
  const { FullScreenGame } = await import('./full-screen');
  await Screen.open((screen) => new FullScreenGame(screen, saved).run());
  printGame(saved.table.game, {});
  note(`The game is in ${file}`);
}
