import {
  type Direction,
  gameState,
  LabError,
  type Move,
  moveStages,
  type Position,
  play,
  type ReadonlyBoard,
  type Stage,
  undo,
} from '@lab/boardgame';
import { type Key, type Screen, stripControls } from '@lab/cli-kit';
import { DIRECTION_NAMES, findDirection } from '../directions';
import { describeHint, scoreLine, verdict } from '../report';
import type { Match } from './match';
import { render } from './view';

const STEPS: Record<Direction, Position> = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };
const STAGE_MS: Record<Stage['kind'], number> = { pick: 0, swap: 120, square: 220, clear: 100, slide: 45 };
const POLL_MS = 50;
const HOW_TO_PLAY = 'Make 2×2 squares of one colour: pick a piece up with space, then swap it with an arrow key.';

/** The game on a whole terminal. */
export class FullScreenGame {
  readonly #screen: Screen;
  readonly #match: Match;
  #cursor: Position = [0, 0];
  #isHolding: boolean = false;
  #lit: Position[] = [];
  #message: string = '';
  /** A key that cut an animation or a search short, and is still to be acted on. */
  #pending: Key | undefined;

  constructor(screen: Screen, match: Match) {
    this.#screen = screen;
    this.#match = match;
  }

  async run(): Promise<void> {
    this.#message = verdict(this.#match.game) ?? HOW_TO_PLAY;
    for (let key = await this.#nextKey(); key !== 'q'; key = await this.#nextKey()) {
      this.#message = '';
      try {
        await this.#obey(key);
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        this.#message = `${error.message[0].toUpperCase()}${stripControls(error.message.slice(1))}.`;
      }
      this.#moveCursor([0, 0]);
      this.#message = [this.#message, verdict(this.#match.game)].filter(Boolean).join(' ');
    }
  }

  async #nextKey(): Promise<Key> {
    for (;;) {
      this.#draw();
      const key = this.#pending ?? (await this.#screen.nextKey());
      this.#pending = undefined;
      if (key && key !== 'resize') return key.toLowerCase();
    }
  }

  #draw(board: ReadonlyBoard = this.#match.game.board, lit: Position[] = this.#lit): void {
    const view = {
      title: scoreLine(this.#match.game),
      board,
      lit,
      cursor: this.#cursor,
      isHolding: this.#isHolding,
      message: this.#message,
    };
    this.#screen.draw(render(view, this.#screen.columns, this.#screen.rows));
  }

  async #obey(key: Key): Promise<void> {
    const wasHolding = this.#isHolding;
    this.#isHolding = false;
    this.#lit = [];
    const direction = key.length > 1 ? findDirection(key) : undefined;
    if (direction && wasHolding) await this.#swap({ row: this.#cursor[0], column: this.#cursor[1], direction });
    else if (direction) this.#moveCursor(STEPS[direction]);
    else if ([' ', 'return', 'enter'].includes(key) && !wasHolding) this.#pickUp();
    else if (key === 'u' || key === 'backspace') this.#message = this.#match.change(undo) ?? 'Taken back.';
    else if (key === 'c')
      this.#message = this.#match.change((game) => play(game, { type: 'corners' })) ?? 'The corners are gone.';
    else if (key === 'm') this.#message = this.#match.combine() ?? 'Combined with a shuffled board.';
    else if (key === 'h') await this.#showHint();
    else if (key === 'n') await this.#dealAgain();
    else if (key === '?') this.#message = HOW_TO_PLAY;
  }

  #moveCursor([down, right]: Position): void {
    const { board } = this.#match.game;
    const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
    this.#cursor = [within(this.#cursor[0] + down, board.length), within(this.#cursor[1] + right, board[0].length)];
  }

  #pickUp(): void {
    this.#isHolding = this.#match.game.board[this.#cursor[0]][this.#cursor[1]] !== 'Z';
    this.#message = this.#isHolding
      ? 'Swap it with an arrow key, or put it down with space.'
      : 'There is no piece here.';
  }

  async #swap(move: Move): Promise<void> {
    const { board } = this.#match.game;
    this.#match.change((game) => play(game, { type: 'move', ...move }));
    this.#moveCursor(STEPS[move.direction]);
    for (const stage of moveStages(board, move)) {
      this.#draw(stage.board, stage.marked);
      this.#pending = await this.#screen.nextKey(STAGE_MS[stage.kind]);
      if (this.#pending !== undefined) return;
    }
  }

  /** Runs slow work while watching the keyboard. Any key stops it, and the result is then undefined. */
  async #whileWaiting<Result>(
    message: string,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.#message = `${message} Any key stops this.`;
    this.#draw();
    this.#message = '';
    const controller = new AbortController();
    let isDone = false;
    const outcome = Promise.allSettled([work(controller.signal)]).finally(() => {
      isDone = true;
    });
    try {
      while (!isDone && (this.#pending ?? 'resize') === 'resize') this.#pending = await this.#screen.nextKey(POLL_MS);
    } finally {
      controller.abort();
    }
    const [settled] = await outcome;
    if (settled.status === 'fulfilled') return settled.value;
    if (settled.reason === controller.signal.reason) return undefined;
    throw settled.reason;
  }

  async #showHint(): Promise<void> {
    if (verdict(this.#match.game)) return;
    const suggestion = await this.#whileWaiting('Thinking…', (signal) => this.#match.hint(signal));
    if (!suggestion) return;
    this.#message = describeHint(suggestion);
    if (suggestion.moves.length === 0) return;
    const [{ row, column, direction }] = suggestion.moves;
    this.#cursor = [row, column];
    this.#isHolding = true;
    this.#lit = [this.#cursor, [row + STEPS[direction][0], column + STEPS[direction][1]]];
    this.#message += ` Press the ${DIRECTION_NAMES[direction]} arrow to play it.`;
  }

  async #dealAgain(): Promise<void> {
    if (gameState(this.#match.game) !== 'won') {
      this.#message = 'A new deal replaces this game for good. Press y to go on.';
      const answer = await this.#nextKey();
      this.#message = '';
      if (answer !== 'y') return;
    }
    await this.#whileWaiting('Dealing…', (signal) => this.#match.dealAgain(signal));
  }
}
