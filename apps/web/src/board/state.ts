import { describeScore, formatGame, type Game, newGame, parseBoard, parseGame } from '@lab/boardgame';
import { boolean, number, object, optional, parse, string, unknown } from 'valibot';
import type { StateFormat } from '../state/format';

export interface BoardState {
  game: Game;
  /** The seed that dealt the game, unless it came from a file. */
  seed?: number;
  /** The day whose board it is, if any. */
  day?: string;
  /** Whether a hint or the solution has been shown since the game began. Its win is then no best. */
  isHelped?: boolean;
}

const STATE = object({
  game: unknown(),
  seed: optional(number()),
  day: optional(string()),
  isHelped: optional(boolean()),
});

export const boardFormat: StateFormat<BoardState> = {
  version: 1,
  // This is the deal of seed 1, so that the first visit need not wait for one.
  example: () => ({ game: newGame(parseBoard('ABADAC BAACCA BACAAD BDCADA BCDBDD CDBABC'), { par: 9 }), seed: 1 }),
  read(data: unknown): BoardState {
    const { game, ...rest } = parse(STATE, data);
    // Reading a save replays it under the rules.
    return { game: parseGame(formatGame(game as Game)), ...rest };
  },
  title: ({ game, day }) => `${day ?? `${game.board[0].length}×${game.board.length}`}. ${describeScore(game)}`,
};
