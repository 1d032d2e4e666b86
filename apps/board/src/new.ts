import { deal, type Game, Random } from '@lab/boardgame';
import { checkOutput, chooseSeed, refuseToReplace } from '@lab/cli-kit';
import type { DealFlags } from './flags';
import { writeGame } from './game-file';
import { longJob } from './long-job';
import { printGame } from './report';

export async function dealGame({ size, colors, goal }: DealFlags, random: Random): Promise<Game> {
  return (await longJob('Dealing', (controls) => deal({ size, colors, goal, ...controls }, random))).game;
}

export async function newGameFile(file: string, flags: DealFlags): Promise<void> {
  if (file !== '-') refuseToReplace(file, flags.force);
  checkOutput(file, undefined, flags.force);
  const seed = chooseSeed(flags.seed);
  const game = await dealGame(flags, new Random(seed));
  writeGame(game, file, Boolean(flags.force));
  if (file !== '-') printGame(game, flags, { seed });
}
