import { ValueError } from '@lab/core';
import { COLORS, formatSize, type Size } from '../rules/board';
import type { Goal } from '../rules/goals';
import { checkDealSize } from './shuffle';

const DEFAULT_COLORS = 4;

/** What a deal is made of. */
export interface Recipe {
  size: Size;
  goal: Goal;
  colors: number;
  /** How many squares a win removes. */
  squares: number;
  /** The pieces that the board's shape leaves behind even after a win. */
  spare: string[];
}

/** Chooses the pieces for a winnable game, or throws if the size, goal and number of colours allow none. */
export function recipeFor(size: Size, goal: Goal, askedColors: number | undefined): Recipe {
  checkDealSize(size);
  const squares = (size.width * (size.height >> 1)) >> 1;
  const spare = size.width * size.height - 4 * squares;
  const refusal = (option: string, fault: string): ValueError =>
    new ValueError(`a ${formatSize(size)} board ${fault}`, { option });
  if (goal === 'clear' && spare > 0) {
    const cause = size.height % 2 === 1 ? 'an odd number of rows' : 'a number of cells that is no multiple of four';
    throw refusal('size', `has ${cause}, so it can never be cleared; choose another size or the goal three`);
  }
  // A win leaves at most three pieces of a colour, and each colour needs a square or a spare piece.
  const fewest = Math.max(2, Math.ceil(spare / 3));
  const most = Math.min(COLORS.length, squares + spare);
  if (fewest > most) throw refusal('size', 'cannot be dealt as a winnable game; choose another size');
  const colors = askedColors ?? Math.min(most, Math.max(fewest, DEFAULT_COLORS));
  if (colors < fewest || colors > most) {
    throw refusal('colors', `is winnable with ${fewest} to ${most} colours, not ${colors}`);
  }
  return {
    size,
    goal,
    colors,
    squares,
    spare: Array.from({ length: spare }, (_, at) => COLORS[(squares + at) % colors]),
  };
}
