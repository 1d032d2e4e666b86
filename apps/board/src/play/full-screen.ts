import {
  describeHint,
  describeScore,
  describeVerdict,
  destinationOf,
  formatBoard,
  LabError,
  type Move,
  moveStages,
  type Position,
  type ReadonlyBoard,
  type Stage,
} from '@lab/boardgame';
import { type Key, type Screen, stripControls } from '@lab/cli-kit';
import { capitalize } from '@lab/core';
import { DIRECTION_NAMES, findDirection } from '../directions';
import { verdictOn } from '../report';
import { KEYS_HELP } from './help';
import type { SavedGame } from './saved-game';
import { render, renderText } from './view';

const STAGE_MS: Record<Stage['kind'], number> = { pick: 0, swap: 120, square: 220, clear: 100, slide: 45 };
const POLL_MS = 50;
const WHEN_WON = 'Press n for a new game, or q to quit.';
const WHEN_LOST = 'Press u to undo.';
const HOW_TO_PLAY = 'Make 2×2 squares of one colour: pick a piece up with space, then swap it with an arrow key.';

/** The game on a whole terminal. */
export class FullScreenGame {
  readonly #screen: Screen;
  readonly #saved: SavedGame;
  #cursor: Position = [0, 0];
  #isHolding: boolean = false;
  #lit: Position[] = [];
  #message: string = '';
  /** A key that cut an animation or a search short, and is still to be acted on. */
  #pending: Key | undefined;
  /** The last verdict. It may take a search, which moving the cursor must not repeat. */
  #judged: { position: string; verdict: string | undefined } | undefined;

  constructor(screen: Screen, saved: SavedGame) {
    this.#screen = screen;
    this.#saved = saved;
  }

  async run(): Promise<void> {
    this.#message = this.#verdict() ?? HOW_TO_PLAY;
    for (;;) {
      const key = await this.#nextKey();
      if (key === 'q') return;
      this.#message = '';
      try {
        await this.#obey(key);
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        this.#message = `${capitalize(stripControls(error.message))}.`;
      }
      // Undo and a new deal can shrink the board, and the cursor must stay on it.
      this.#placeCursor(this.#cursor);
      this.#message = [this.#message, this.#verdict()].filter(Boolean).join(' ');
    }
  }

  #verdict(): string | undefined {
    const { table } = this.#saved;
    if (table.standing.state === 'won') return `${verdictOn(table)} ${WHEN_WON}`;
    const position = `${table.goal}\n${formatBoard(table.board)}`;
    if (this.#judged?.position !== position) this.#judged = { position, verdict: verdictOn(table) };
    return this.#judged.verdict;
  }

  /** Shows the rules and the keys until a key is pressed. `q` still quits. */
  async #showHelp(): Promise<void> {
    let key: Key | undefined;
    do {
      this.#screen.draw(renderText(KEYS_HELP, this.#screen.columns));
      key = await this.#screen.nextKey();
    } while (key === 'resize');
    if (key === 'q') this.#pending = key;
  }

  async #nextKey(): Promise<Key> {
    for (;;) {
      this.#draw();
      const key = this.#pending ?? (await this.#screen.nextKey());
      this.#pending = undefined;
      if (key && key !== 'resize') return key.toLowerCase();
    }
  }

  #draw(board: ReadonlyBoard = this.#saved.table.board, lit: Position[] = this.#lit): void {
    const view = {
      title: describeScore(this.#saved.table),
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
    // Only the arrow keys are directions. The letter u means undo.
    const direction = key.length > 1 ? findDirection(key) : undefined;
    const move = direction && { row: this.#cursor[0], column: this.#cursor[1], direction };
    if (move) return wasHolding ? this.#swap(move) : this.#placeCursor(destinationOf(move));
    switch (key) {
      case ' ':
      case 'return':
      case 'enter':
        if (!wasHolding) this.#pickUp();
        break;
      case 'u':
      case 'backspace':
        this.#saveTurn(this.#saved.undo(), 'Taken back.');
        break;
      case 'c':
        this.#saveTurn(this.#saved.play({ type: 'corners' }), 'The corners are gone.');
        break;
      case 'm':
        this.#saveTurn(this.#saved.combine(), 'Combined with a shuffled board.');
        break;
      case 'h':
        await this.#showHint();
        break;
      case 'n':
        await this.#dealAgain();
        break;
      case '?':
        await this.#showHelp();
        break;
      case 'escape':
        break;
      default:
        this.#message = 'That key does nothing. Press ? for help.';
    }
  }

  /** Saves a turn, and says what it did. A change of goal matters more than the usual message, so it takes its place. */
  #saveTurn(remark: string | undefined, usual: string): void {
    this.#saved.save();
    this.#message = remark ?? usual;
  }

  #placeCursor([row, column]: Position): void {
    const { board } = this.#saved.table;
    const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
    this.#cursor = [within(row, board.length), within(column, board[0].length)];
  }

  #pickUp(): void {
    this.#isHolding = this.#saved.table.board[this.#cursor[0]][this.#cursor[1]] !== 'Z';
    this.#message = this.#isHolding
      ? 'Swap it with an arrow key, or put it down with space.'
      : 'There is no piece here.';
  }

  async #swap(move: Move): Promise<void> {
    const { board } = this.#saved.table;
    this.#saved.play({ type: 'move', ...move });
    this.#saved.save();
    this.#placeCursor(destinationOf(move));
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
      while (!isDone) {
        this.#pending = await this.#screen.nextKey(POLL_MS);
        const isKeyPressed = this.#pending !== undefined && this.#pending !== 'resize';
        if (isKeyPressed) break;
      }
    } finally {
      controller.abort();
    }
    const [settled] = await outcome;
    if (settled.status === 'fulfilled') return settled.value;
    if (settled.reason === controller.signal.reason) return undefined;
    throw settled.reason;
  }

  async #showHint(): Promise<void> {
    if (describeVerdict(this.#saved.table)) return;
    const suggestion = await this.#whileWaiting('Thinking…', (signal) => this.#saved.hint(signal));
    if (!suggestion) return;
    this.#message = describeHint(suggestion);
    if (suggestion.status === 'unwinnable' && this.#saved.table.standing.moves > 0) this.#message += ` ${WHEN_LOST}`;
    if (suggestion.moves.length === 0) return;
    const [{ row, column, direction }] = suggestion.moves;
    this.#cursor = [row, column];
    this.#isHolding = true;
    this.#lit = [this.#cursor, destinationOf(suggestion.moves[0])];
    this.#message += ` Press the ${DIRECTION_NAMES[direction]} arrow to play it.`;
  }

  async #dealAgain(): Promise<void> {
    if (this.#saved.table.standing.state !== 'won') {
      this.#message = 'A new deal replaces this game for good. Press y to go on.';
      const answer = await this.#nextKey();
      this.#message = '';
      if (answer !== 'y') return;
    }
    await this.#whileWaiting('Dealing…', (signal) => this.#saved.dealAgain(signal));
  }
}
