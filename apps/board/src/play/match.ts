import {
  deal,
  formatBoard,
  formatGame,
  type Game,
  hint,
  LabError,
  play,
  type RandomSource,
  type ReadonlyBoard,
  type Size,
  type Solution,
  shuffledBoard,
  solve,
} from '@lab/boardgame';
import { updateGame } from '@lab/boardgame/node';
import { goalChange } from '../report';

/** Enough to find a promising move, once a whole search has found no win. */
const GUESS_STEPS = 3_000_000;

function sizeOf(board: ReadonlyBoard): Size {
  return { width: board[0].length, height: board.length };
}

function countColors(board: ReadonlyBoard): number {
  return Math.max(2, new Set(board.flat().filter((piece) => piece !== 'Z')).size);
}

/** A game being played, kept in step with its file. */
export class Match {
  readonly file: string;
  game: Game;
  readonly #random: RandomSource;
  /** The last solution found, and the game that it starts from. */
  #plan: { game: Game; solution: Solution } | undefined;

  constructor(file: string, game: Game, random: RandomSource) {
    this.file = file;
    this.game = game;
    this.#random = random;
  }

  /** Changes and saves the game, and returns a remark if the goal changed. On a throw, the file is as it was. */
  change(turn: (game: Game) => Game): string | undefined {
    const before = this.game;
    this.game = updateGame(this.file, (saved) => {
      if (formatGame(saved) === formatGame(before)) return turn(saved);
      // The player chose this turn while looking at another board.
      this.game = saved;
      throw new LabError('changed-elsewhere', 'another command changed the game, so that was not played; look again');
    });
    return goalChange(before, this.game);
  }

  /** The combine power-up, by default with a shuffled board of the game's own size and number of colours. */
  combine(other?: ReadonlyBoard): string | undefined {
    return this.change((game) => {
      const board = other ?? shuffledBoard(sizeOf(game.board), countColors(game.start.board), this.#random);
      return play(game, { type: 'combine', board });
    });
  }

  /** The next move. While the player follows the hints, they come at once and from one solution. */
  async hint(signal?: AbortSignal): Promise<Solution> {
    const { board, goal } = this.game;
    const solution = this.#restOfPlan() ?? (await solve(board, { goal, signal }));
    if (solution.status === 'unknown') return hint(board, { goal, signal, steps: GUESS_STEPS });
    this.#plan = { game: this.game, solution };
    return { ...solution, moves: solution.moves.slice(0, 1) };
  }

  #restOfPlan(): Solution | undefined {
    if (!this.#plan?.solution.moves.length) return undefined;
    const { game, solution } = this.#plan;
    const [first, ...rest] = solution.moves;
    const isReached = ({ board, goal }: Game): boolean =>
      goal === this.game.goal && formatBoard(board) === formatBoard(this.game.board);
    if (isReached(game)) return solution;
    return isReached(play(game, { type: 'move', ...first })) ? { ...solution, moves: rest } : undefined;
  }

  /** Replaces the game with a new deal of the same kind. */
  async dealAgain(signal: AbortSignal): Promise<void> {
    const { board, goal } = this.game.start;
    const { game } = await deal({ size: sizeOf(board), colors: countColors(board), goal, signal }, this.#random);
    this.change(() => game);
  }
}
