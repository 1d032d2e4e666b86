import {
  type Advice,
  advise,
  type DealOptions,
  deal,
  dealAgain,
  dealOfTheDay,
  type Game,
  parseGame,
  Random,
  type Solution,
  solve,
} from '@lab/boardgame';
import { randomSeed } from '@lab/core';
import { parseFile } from '../jobs/read-file';
import { reportProgress as onProgress, serve } from '../jobs/serve';
import type { BoardState } from './state';

const MAX_SAVE_MEGABYTES = 4;

export const jobs = {
  async deal(options: DealOptions, seed: number = randomSeed()): Promise<BoardState> {
    const { game } = await deal({ ...options, onProgress }, new Random(seed));
    return { game, seed };
  },
  async dealAgain(game: Game): Promise<BoardState> {
    const seed = randomSeed();
    return { game: await dealAgain(game, { onProgress }, new Random(seed)), seed };
  },
  async dealOfTheDay(day: string): Promise<BoardState> {
    const { game } = await dealOfTheDay(day, { onProgress });
    return { game, day };
  },
  advise: (game: Game, previous?: Advice): Promise<Advice> => advise(game, previous, { onProgress }),
  solve: ({ board, goal }: Game): Promise<Solution> => solve(board, { goal, onProgress }),
  open: (file: File): Promise<Game> => parseFile(file, MAX_SAVE_MEGABYTES, parseGame),
};

serve(jobs);
