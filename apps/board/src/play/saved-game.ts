import {
  type Action,
  type Advice,
  advise,
  dealAgain,
  describeGoalChange,
  formatGame,
  type Game,
  LabError,
  play,
  type RandomSource,
  type ReadonlyBoard,
  type Solution,
  shuffledPartner,
} from '@lab/boardgame';
import { updateGame } from '@lab/boardgame/node';

/** A game being played, kept in step with its file. Each turn returns a remark if it changed the goal. */
export class SavedGame {
  game: Game;
  readonly #file: string;
  readonly #random: RandomSource;
  #advice: Advice | undefined;

  constructor(file: string, game: Game, random: RandomSource) {
    this.#file = file;
    this.game = game;
    this.#random = random;
  }

  /** Changes the game and saves it. If `turn` throws, the file is left as it was. */
  change(turn: (game: Game) => Game): string | undefined {
    const before = this.game;
    this.game = updateGame(this.#file, (saved) => {
      if (formatGame(saved) === formatGame(before)) return turn(saved);
      // The player chose this turn while looking at another board, so they are shown the new one instead.
      this.game = saved;
      throw new LabError('changed-elsewhere', 'another command changed the game, so that was not played; look again');
    });
    return describeGoalChange(before, this.game);
  }

  play(action: Action): string | undefined {
    return this.change((game) => play(game, action));
  }

  /** The combine power-up, with a shuffled board unless another is given. */
  combine(other?: ReadonlyBoard): string | undefined {
    return this.change((game) => play(game, { type: 'combine', board: other ?? shuffledPartner(game, this.#random) }));
  }

  async hint(signal: AbortSignal): Promise<Solution> {
    this.#advice = await advise(this.game, this.#advice, { signal });
    return this.#advice.hint;
  }

  async dealAgain(signal: AbortSignal): Promise<void> {
    const dealt = await dealAgain(this.game, { signal }, this.#random);
    this.change(() => dealt);
  }
}
