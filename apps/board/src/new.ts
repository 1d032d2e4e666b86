import { deal, type Game, Random } from '@lab/boardgame';
import { checkOutput, chooseSeed, longJob, refuseToReplace } from '@lab/cli-kit';
import type { DealFlags } from './flags';
import { writeGame } from './game-file';
import { printGame } from './report';

export async function dealGame({ size, colors, goal }: DealFlags, random: Random): Promise<Game> {
  const { game } = await longJob('Dealing', (controls) => deal({ size, colors, goal, ...controls }, random));
  return game;
}

export async function newGameFile(file: string, flags: DealFlags): Promise<void> {
  if (file !== '-') refuseToReplace(file, flags.force);
  checkOutput(file, undefined, flags.force);
  const seed = chooseSeed(flags.seed);
  const game = await dealGame(flags, new Random(seed));
  writeGame(game, file, Boolean(flags.force));
  if (file !== '-') printGame(game, flags, { seed });
}
