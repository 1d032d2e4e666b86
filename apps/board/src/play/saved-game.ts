import {
  type Action,
  type Advice,
  advise,
  dealAgain,
  describeGoalChange,
  formatGame,
  type Game,
  LabError,
  newGame,
  type RandomSource,
  type ReadonlyBoard,
  type Solution,
  shuffledPartner,
  Table,
} from '@lab/boardgame';
import { updateGame } from '@lab/boardgame/node';

/** A game being played, and its file. A turn is not in the file until `save`, and returns a remark if it changed the goal. */
export class SavedGame {
  table: Table;
  readonly #file: string;
  readonly #random: RandomSource;
  /** The game as it was last seen in the file. */
  #stored: Game;
  #advice: Advice | undefined;

  constructor(file: string, game: Game, random: RandomSource) {
    this.#file = file;
    this.#stored = game;
    this.table = new Table(game);
    this.#random = random;
  }

  /** Writes the turns played since the last save. If that fails, they are dropped, and play goes on from the file. */
  save(): void {
    try {
      this.#stored = updateGame(this.#file, (found) => {
        if (formatGame(found) === formatGame(this.#stored)) return this.table.game;
        // The player chose these turns while looking at another board, so they are shown the new one instead.
        this.#stored = found;
        throw new LabError('changed-elsewhere', 'another command changed the game, so that was not played; look again');
      });
    } catch (error) {
      this.table = new Table(this.#stored);
      throw error;
    }
  }

  play(action: Action): string | undefined {
    return this.#noticingGoal(() => this.table.play(action));
  }

  undo(): string | undefined {
    return this.#noticingGoal(() => this.table.undo());
  }

  /** The combine power-up, with a shuffled board unless another is given. */
  combine(other?: ReadonlyBoard): string | undefined {
    // Only the start and the size count, so the turns, which may be very many, are left out.
    const position = { start: this.#stored.start, actions: [], board: this.table.board, goal: this.table.goal };
    return this.play({ type: 'combine', board: other ?? shuffledPartner(position, this.#random) });
  }

  async hint(signal: AbortSignal): Promise<Solution> {
    // A hint depends on the position alone, so the turns that led to it are not copied for each one.
    const position = newGame(this.table.board, { goal: this.table.goal });
    this.#advice = await advise(position, this.#advice, { signal });
    return this.#advice.hint;
  }

  async dealAgain(signal: AbortSignal): Promise<void> {
    this.table = new Table(await dealAgain(this.table.game, { signal }, this.#random));
    this.save();
  }

  #noticingGoal(turn: () => void): string | undefined {
    const { goal } = this.table;
    turn();
    return describeGoalChange({ goal }, this.table);
  }
}
