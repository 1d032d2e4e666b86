import { LabError } from '@lab/core';
import { type ClassicMove, copyBoard, type Move, moveOf, type ReadonlyBoard } from '../rules/board';
import { type Goal, meetsGoal, obstacle } from '../rules/goals';
import { Grid } from '../rules/grid';
import { cellsOf, checkMove, hasMove } from '../rules/moves';
import { boardCombiner } from '../rules/power-ups';
import { type Action, checkAction, checkGame, type Game, type GameState, type Standing, type Start } from './data';

/**
 * A stretch of play in which no piece comes or goes. Its swaps are made on its one grid, and are undone by swapping
 * back. So a turn costs time and memory for the whole board only when it starts a new phase.
 */
interface Phase {
  readonly grid: Grid;
  readonly goal: Goal;
  /** A start or a power-up can leave a square on the board, which then goes with any move. */
  readonly hasSquare: boolean;
  /** Whether a power-up began this phase, so that the goal has been reviewed for these pieces. */
  readonly isAfterPowerUp: boolean;
}

function phaseOf(grid: Grid, goal: Goal, isAfterPowerUp: boolean = false): Phase {
  return { grid, goal, hasSquare: grid.firstSquare() >= 0, isAfterPowerUp };
}

function afterPowerUp(grid: Grid, goal: Goal): Phase {
  return phaseOf(grid, obstacle(grid, 'clear') ? 'three' : goal, true);
}

function afterMove(phase: Phase, move: Move): Phase {
  const { grid, goal, hasSquare } = phase;
  checkMove(grid, move);
  const [from, to] = cellsOf(grid, move);
  grid.swap(from, to);
  if (!hasSquare && !grid.isInSquare(from) && !grid.isInSquare(to)) return phase;
  const settled = grid.copy();
  settled.settle();
  grid.swap(from, to);
  return phaseOf(settled, goal);
}

function afterCorners(phase: Phase): Phase {
  const { grid, goal, isAfterPowerUp } = phase;
  const corners = [0, grid.height - 1].flatMap((row) => [grid.index(row, 0), grid.index(row, grid.width - 1)]);
  if (isAfterPowerUp && corners.every((at) => grid.cells[at] === 0)) return phase;
  const blanked = grid.copy();
  for (const at of corners) blanked.cells[at] = 0;
  return afterPowerUp(blanked, goal);
}

function stateOf(grid: Grid, goal: Goal): GameState {
  if (meetsGoal(grid, goal)) return 'won';
  return hasMove(grid) ? 'playing' : 'stuck';
}

/** A game that changes in place. Unlike `play` and `undo`, its turns take no longer as the game grows. */
export class Table {
  readonly #start: Start;
  readonly #actions: Action[];
  #moves: number;
  #phase: Phase;
  /** The phase before each action that was played here. Those of the earlier actions are worked out on demand. */
  #phasesBefore: Phase[] = [];

  constructor(game: Game) {
    checkGame(game);
    this.#start = game.start;
    this.#actions = [...game.actions];
    this.#moves = game.actions.filter(({ type }) => type === 'move').length;
    this.#phase = phaseOf(Grid.of(game.board), game.goal);
  }

  /** A copy of the current board. */
  get board(): ReadonlyBoard {
    return this.#phase.grid.toBoard();
  }

  /** The current goal. */
  get goal(): Goal {
    return this.#phase.goal;
  }

  /** A copy of the whole game, as plain data. */
  get game(): Game {
    return { start: this.#start, actions: [...this.#actions], board: this.board, goal: this.goal };
  }

  /** How the game stands. */
  get standing(): Standing {
    const { grid, goal } = this.#phase;
    const moves = this.#moves;
    const powerUps = this.#actions.length - moves;
    const par = goal === this.#start.goal && powerUps === 0 ? this.#start.par : undefined;
    return { state: stateOf(grid, goal), moves, powerUps, par, obstacle: obstacle(grid, goal) };
  }

  /** Plays a move or a power-up. One that the rules forbid throws, and changes nothing. */
  play(turn: Action | Move | ClassicMove): void {
    const given = moveOf(turn);
    const action = ('direction' in Object(given) ? { type: 'move', ...given } : given) as Action;
    checkAction(action, 'action');
    const before = this.#phase;
    if (action.type === 'move') {
      this.#phase = afterMove(before, action);
      this.#actions.push({ ...action });
      this.#moves++;
    } else if (action.type === 'corners') {
      this.#phase = afterCorners(before);
      this.#actions.push({ type: 'corners' });
    } else {
      this.#phase = afterPowerUp(Grid.of(boardCombiner(this.board, action.board)), before.goal);
      this.#actions.push({ type: 'combine', board: copyBoard(action.board) });
    }
    this.#phasesBefore.push(before);
  }

  /** Takes back the last move or power-up. */
  undo(): void {
    if (this.#actions.length === 0) throw new LabError('nothing-to-undo', 'there is nothing to undo');
    if (this.#phasesBefore.length === 0) this.#replay();
    const action = this.#actions.pop() as Action;
    const before = this.#phasesBefore.pop() as Phase;
    if (action.type === 'move') {
      if (before === this.#phase) before.grid.swap(...cellsOf(before.grid, action));
      this.#moves--;
    }
    this.#phase = before;
  }

  #replay(): void {
    const start = this.#start;
    const replayed = new Table({ start, actions: [], board: start.board, goal: start.goal });
    for (const action of this.#actions) replayed.play(action);
    this.#phase = replayed.#phase;
    this.#phasesBefore = replayed.#phasesBefore;
  }
}
