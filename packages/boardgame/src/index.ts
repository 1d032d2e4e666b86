export { finishInSlices, LabError, Random, type RandomSource, type Work, type WorkOptions } from '@lab/core';
export { animateMoves, type BoardAnimation, type BoardFrame } from './animation/animate';
export { PIECE_COLORS } from './animation/colors';
export { type Motion, moveMotions } from './animation/motions';
export { moveStages, type Stage } from './animation/stages';
export { aiPlayer, hasWon, legalMove, makeMove, prettyPrint, validateInput } from './classic';
export { type Deal, type DealOptions, deal } from './deal/deal';
export { shuffledBoard } from './deal/shuffle';
export { formatBoard, parseBoard } from './formats/bare-board';
export { formatGame, parseGame } from './formats/save';
export type { Action, Game, GameState, Standing } from './game/data';
export { adoptGoal, findObstacle, gameState, newGame, play, undo, withGoal } from './game/game';
export { Table } from './game/table';
export {
  type Board,
  type ClassicMove,
  type Direction,
  destinationOf,
  type Move,
  type Position,
  type ReadonlyBoard,
  type Size,
} from './rules/board';
export type { Goal } from './rules/goals';
export { availableMoves } from './rules/moves';
export { boardCombiner, cornerDestroyer } from './rules/power-ups';
export { type Advice, advise, describeHint, describeSolution } from './session/advice';
export { dealOfTheDay } from './session/daily';
export { describeGoalChange, describeScore, describeVerdict, standingOf } from './session/standing';
export { starsOf } from './session/stars';
export { dealAgain, shuffledPartner } from './session/turns';
export { type Outlook, outlookUnderThree } from './solver/outlook';
export { hint, type Solution, type SolveOptions, type Status, solve } from './solver/solve';
