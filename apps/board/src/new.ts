import { deal, dealOfTheDay, type Game, Random } from '@lab/boardgame';
import { seedOfDay, today } from '@lab/boardgame/ui';
import { checkOutput, chooseSeed, isStandardOutput, longJob, note, refuseToReplace } from '@lab/cli-kit';
import type { DealFlags } from './flags';
import { checkSaveName, writeGame } from './game-file';
import { printGame } from './report';

/** The flags with the day that `--daily` means, and with a seed. It says which they are. */
export function settleDeal(flags: DealFlags): DealFlags & { seed: number } {
  const day = flags.day ?? (flags.daily ? today() : undefined);
  const seed = chooseSeed(day === undefined ? flags.seed : seedOfDay(day));
  if (day) note(`The board of ${day}`);
  return { ...flags, day, seed };
}

export async function dealGame({ size, colors, goal, day }: DealFlags, random: Random): Promise<Game> {
  const { game } = await longJob('Dealing', (controls) =>
    day ? dealOfTheDay(day, controls) : deal({ size, colors, goal, ...controls }, random),
  );
  return game;
}

export async function newGameFile(file: string, flags: DealFlags): Promise<void> {
  checkSaveName(file, flags);
  if (file !== '-') refuseToReplace(file, flags.force);
  checkOutput(file, undefined, flags.force);
  const settled = settleDeal(flags);
  const { seed, day } = settled;
  const game = await dealGame(settled, new Random(seed));
  await writeGame(game, file, Boolean(flags.force));
  if (!isStandardOutput(file)) printGame(game, flags, { seed, day });
}
