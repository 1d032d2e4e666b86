import { LabError, Random, type RandomSource, ValueError } from '@lab/core';
import { type Game, newGame } from '../game';
import { blankBoard, COLORS, formatSize, type Move, type ReadonlyBoard, type Size } from '../rules/board';
import { checkGoal, type Goal, meetsGoal } from '../rules/goals';
import { Grid } from '../rules/grid';
import { applyMove, moveFault } from '../rules/moves';
import { Budget, runInSlices, type Work, type WorkOptions } from '../solver/budget';
import { DEFAULT_STEPS, findWin, search } from '../solver/solve';
import { checkDeal, piecesInFours, scatter } from './shuffle';

const DEFAULT_SIZE: Size = { width: 6, height: 6 };
const DEFAULT_COLORS = 4;
/** Larger boards are not shuffled whole, since solving them takes too long and can fail. */
const MAX_WHOLE_CELLS = 256;
const TRIES = { whole: 20, patch: 10_000 } as const;
const PATCH_SIDE = 4;
const PATCH_STEPS = 200_000;

export interface DealOptions extends WorkOptions {
  /** 6x6 by default. */
  size?: Size;
  /** 4 by default, or the nearest number that the size allows. */
  colors?: number;
  /** `clear` by default. */
  goal?: Goal;
}

export interface Deal {
  game: Game;
  /** A way to win it. Its length is the game's par. */
  solution: Move[];
}

/** What a deal is made of: the pieces that go in squares, and the spare ones that the shape strands. */
interface Recipe {
  size: Size;
  goal: Goal;
  colors: number;
  squares: number;
  spare: string[];
}

interface Patch extends Size {
  top: number;
  left: number;
}

function recipeFor({ size = DEFAULT_SIZE, goal = 'clear', colors: asked }: DealOptions): Recipe {
  checkGoal(goal);
  checkDeal(size, asked ?? DEFAULT_COLORS);
  const squares = (size.width * (size.height >> 1)) >> 1;
  const spare = size.width * size.height - 4 * squares;
  const board = `a ${formatSize(size)} board`;
  if (goal === 'clear' && spare > 0) {
    const cause = size.height % 2 ? 'an odd number of rows' : 'a number of cells that is no multiple of four';
    throw new ValueError(`${board} has ${cause}, so it can never be cleared; choose another size or the goal three`);
  }
  const [fewest, most] = [Math.max(2, Math.ceil(spare / 3)), Math.min(COLORS.length, squares + spare)];
  if (fewest > most) throw new ValueError(`${board} cannot be dealt as a winnable game; choose another size`);
  const colors = asked ?? Math.min(most, Math.max(fewest, DEFAULT_COLORS));
  if (colors < fewest || colors > most) {
    throw new ValueError(`${board} is winnable with ${fewest} to ${most} colours, not ${colors}`);
  }
  return {
    size,
    goal,
    colors,
    squares,
    spare: Array.from({ length: spare }, (_, at) => COLORS[(squares + at) % colors]),
  };
}

function toDeal(board: ReadonlyBoard, goal: Goal, solution: Move[]): Deal {
  return { game: newGame(board, { goal, par: solution.length }), solution };
}

function* shuffleWhole({ size, goal, colors, squares, spare }: Recipe, random: RandomSource): Work<Deal | undefined> {
  for (let tries = 0; tries < TRIES.whole; tries++) {
    const board = scatter([...piecesInFours(4 * squares, colors), ...spare], size, random);
    const { status, moves } = yield* search(board, goal, new Budget(DEFAULT_STEPS / 2));
    // Another shuffle would be as hard, and as slow to give up on.
    if (status === 'unknown') break;
    if (status !== 'unwinnable') return toDeal(board, goal, moves);
  }
  return undefined;
}

/** Cuts a length into parts of `PATCH_SIDE`; the first takes the remainder too. */
function cut(from: number, to: number): [start: number, length: number][] {
  const parts = Math.max(1, Math.floor((to - from) / PATCH_SIDE));
  const starts = Array.from({ length: parts }, (_, index) => (index === 0 ? from : to - (parts - index) * PATCH_SIDE));
  return starts.map((start, index) => [start, (starts[index + 1] ?? to) - start]);
}

/** Plays the moves, unless one is illegal. */
function playAll(grid: Grid, moves: Move[]): boolean {
  for (const move of moves) {
    if (moveFault(grid, move)) return false;
    applyMove(grid, move);
  }
  return true;
}

/** Adds a patch to the board, and returns moves that take it off again or, for the first patch, win the game. */
function* addPatch(board: Grid, patch: Patch, pieces: string[], goal: Goal, random: RandomSource): Work<Move[]> {
  const { top, left } = patch;
  const isFirst = top <= 1 && left === 0;
  const [dealt, played] = [new Grid(board), new Grid(board)];
  for (let tries = 0; tries < TRIES.patch; tries++) {
    yield;
    const alone = Grid.of(scatter(pieces, patch, random));
    dealt.load(board.words);
    for (let row = 0; row < patch.height; row++) {
      dealt.cells.set(
        alone.cells.subarray(alone.index(row, 0), alone.index(row, patch.width)),
        dealt.index(top + row, left),
      );
    }
    if (dealt.firstSquare() >= 0) continue;
    const attempt = yield* findWin(alone, new Budget(PATCH_STEPS), PATCH_STEPS, 0);
    const moves = attempt.moves.map((move) => ({ ...move, row: top + move.row, column: left + move.column }));
    played.load(dealt.words);
    if (!attempt.isWin || !playAll(played, moves)) continue;
    // A square across the patch's edge may have spoiled the plan.
    if (isFirst ? !meetsGoal(played, goal) : played.words.some((word, at) => word !== board.words[at])) continue;
    board.load(dealt.words);
    return moves;
  }
  throw new LabError('gave-up', 'no winnable deal was found; try another seed, size or number of colours');
}

/**
 * Builds a board from small shuffled patches in reading order. Pieces slide only up and left, so the last patch can be
 * cleared without disturbing the others, and so on back to the first. An odd row of spare pieces lies along the top.
 */
function* shuffleByPatches(recipe: Recipe, random: RandomSource, onPatch: (done: number) => void): Work<Deal> {
  const { size, goal, colors } = recipe;
  const spare = [...recipe.spare];
  random.shuffle(spare);
  const rows = blankBoard(size);
  if (size.height % 2) rows[0] = spare.splice(0, size.width);
  const board = Grid.of(rows);
  const solutions: Move[][] = [];
  let squares = 0;
  for (const [top, height] of cut(size.height % 2, size.height)) {
    for (const [left, width] of cut(0, size.width)) {
      const pieces = [...piecesInFours(width * height - spare.length, colors, squares), ...spare.splice(0)];
      solutions.push(yield* addPatch(board, { top, left, width, height }, pieces, goal, random));
      squares += pieces.length >> 2;
      onPatch(squares / recipe.squares);
    }
  }
  return toDeal(board.toBoard(), goal, solutions.reverse().flat());
}

/** A random game that is known to be winnable. */
export async function deal(options: DealOptions = {}, random: RandomSource = new Random()): Promise<Deal> {
  const recipe = recipeFor(options);
  let done = 0;
  function* work(): Work<Deal> {
    const isSmall = recipe.size.width * recipe.size.height <= MAX_WHOLE_CELLS;
    const whole = isSmall ? yield* shuffleWhole(recipe, random) : undefined;
    return (
      whole ??
      (yield* shuffleByPatches(recipe, random, (fraction) => {
        done = fraction;
      }))
    );
  }
  return runInSlices(work(), () => done, options);
}
