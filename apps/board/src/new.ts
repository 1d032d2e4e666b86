import { deal, type Game, Random } from '@lab/boardgame';
import { checkOutput, chooseSeed, isStandardOutput, longJob, refuseToReplace } from '@lab/cli-kit';
import type { DealFlags } from './flags';
import { checkSaveName, writeGame } from './game-file';
import { printGame } from './report';

export async function dealGame({ size, colors, goal }: DealFlags, random: Random): Promise<Game> {
  const { game } = await longJob('Dealing', (controls) => deal({ size, colors, goal, ...controls }, random));
  return game;
}

export async function newGameFile(file: string, flags: DealFlags): Promise<void> {
  checkSaveName(file, flags);
  if (file !== '-') refuseToReplace(file, flags.force);
  checkOutput(file, undefined, flags.force);
  const seed = chooseSeed(flags.seed);
  const game = await dealGame(flags, new Random(seed));
  await writeGame(game, file, Boolean(flags.force));
  if (!isStandardOutput(file)) printGame(game, flags, { seed });
}
