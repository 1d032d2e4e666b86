import { LabError, portion, type RandomSource, type Work } from '@lab/core';
import { type Board, blankBoard, type Move, type Size } from '../rules/board';
import { type Goal, meetsGoal } from '../rules/goals';
import { Grid } from '../rules/grid';
import { applyMove, moveFault } from '../rules/moves';
import { Budget } from '../solver/budget';
import { findWin } from '../solver/solve';
import type { Recipe } from './recipe';
import { piecesInFours, scatter } from './shuffle';

const PATCH_SIDE = 4;
const PATCH_STEPS = 200_000;
const MAX_TRIES = 10_000;

/** A board, and moves that win it. */
export interface SolvedBoard {
  board: Board;
  solution: Move[];
}

interface Patch extends Size {
  top: number;
  left: number;
}

/** Cuts a stretch of rows or columns into parts of `PATCH_SIDE`. The first part also takes the remainder. */
function cut(from: number, to: number): { start: number; length: number }[] {
  const parts = Math.max(1, Math.floor((to - from) / PATCH_SIDE));
  const starts = Array.from({ length: parts }, (_, index) => (index === 0 ? from : to - (parts - index) * PATCH_SIDE));
  return starts.map((start, index) => ({ start, length: (starts[index + 1] ?? to) - start }));
}

/** The patches of a board in reading order. If the number of rows is odd, the top row is left out. */
function patchesOf({ width, height }: Size): Patch[] {
  return cut(height % 2, height).flatMap((rows) =>
    cut(0, width).map((columns) => ({
      top: rows.start,
      left: columns.start,
      width: columns.length,
      height: rows.length,
    })),
  );
}

function paste(part: Grid, target: Grid, { top, left }: Patch): void {
  for (let row = 0; row < part.height; row++) {
    const cells = part.cells.subarray(part.index(row, 0), part.index(row, part.width));
    target.cells.set(cells, target.index(top + row, left));
  }
}

/** A new grid with the moves played, or undefined if one of them is illegal. */
function afterMoves(start: Grid, moves: Move[]): Grid | undefined {
  const grid = new Grid(start);
  grid.load(start.words);
  for (const move of moves) {
    if (moveFault(grid, move)) return undefined;
    applyMove(grid, move);
  }
  return grid;
}

function hasSameCells(a: Grid, b: Grid): boolean {
  return a.words.every((word, at) => word === b.words[at]);
}

/** Adds a patch to the board, and returns moves that take it off again or, for the first patch, win the game. */
function* addPatch(board: Grid, patch: Patch, pieces: string[], goal: Goal, random: RandomSource): Work<Move[]> {
  const { top, left } = patch;
  const isFirst = top <= 1 && left === 0;
  const dealt = new Grid(board);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    yield tries / MAX_TRIES;
    const alone = Grid.of(scatter(pieces, patch, random));
    dealt.load(board.words);
    paste(alone, dealt, patch);
    if (dealt.firstSquare() >= 0) continue;
    const search = findWin(alone, new Budget(PATCH_STEPS), PATCH_STEPS, 0);
    const attempt = yield* portion(search, tries / MAX_TRIES, (tries + 1) / MAX_TRIES);
    if (!attempt.isWin) continue;
    const moves = attempt.moves.map((move) => ({ ...move, row: top + move.row, column: left + move.column }));
    // The moves were found on the patch alone. On the board, a square across the patch's edge can spoil them.
    const played = afterMoves(dealt, moves);
    const isSound = played && (isFirst ? meetsGoal(played, goal) : hasSameCells(played, board));
    if (!isSound) continue;
    board.load(dealt.words);
    return moves;
  }
  throw new LabError('gave-up', 'no winnable deal was found; try another seed, size or number of colours');
}

/**
 * Builds a board from small shuffled patches in reading order. Pieces slide only up and left, so the last patch can be
 * cleared without disturbing the others, and so on back to the first. An odd row of spare pieces lies along the top.
 */
export function* shuffleByPatches(recipe: Recipe, random: RandomSource): Work<SolvedBoard> {
  const { size, goal, colors } = recipe;
  const spare = [...recipe.spare];
  random.shuffle(spare);
  const rows = blankBoard(size);
  if (size.height % 2 === 1) rows[0] = spare.splice(0, size.width);
  const board = Grid.of(rows);
  const patches = patchesOf(size);
  const solutions: Move[][] = [];
  let squares = 0;
  for (const [index, patch] of patches.entries()) {
    // The first patch takes the spare pieces that the top row did not.
    const extra = index === 0 ? spare : [];
    const pieces = [...piecesInFours(patch.width * patch.height - extra.length, colors, squares), ...extra];
    const adding = addPatch(board, patch, pieces, goal, random);
    solutions.push(yield* portion(adding, index / patches.length, (index + 1) / patches.length));
    squares += pieces.length >> 2;
  }
  return { board: board.toBoard(), solution: solutions.reverse().flat() };
}
