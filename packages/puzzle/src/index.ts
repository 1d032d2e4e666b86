export { LabError, Random, type RandomSource } from '@lab/core';
export { checkGuess, contains, getColumn, getRow, getRowLength, reverse } from './classic';
export { BACKWARD, type ClassicDirection, type Direction, DOWN, FORWARD, parseDirections, UP } from './directions';
export { parseMask } from './formats/mask';
export { drawGrid } from './formats/picture';
export {
  type FormatOptions,
  formatBooklet,
  formatPuzzle,
  type ParseOptions,
  parseBooklet,
  parseGrid,
  parsePuzzle,
} from './formats/puzzle-file';
export { parseWordList, type WordListOptions } from './formats/word-list';
export { chooseGuess } from './game/computer';
export { type Game, type Guess, newGame, parseGuess, playGuess, type Turn } from './game/game';
export {
  BACKWARD_FACTOR,
  BONUS,
  DOWN_FACTOR,
  FORWARD_FACTOR,
  getCurrentPlayer,
  getFactor,
  getPoints,
  getWinner,
  P1,
  P1_WINS,
  P2,
  P2_WINS,
  type Player,
  type Scoring,
  THRESHOLD,
  TIE,
  UP_FACTOR,
  type Winner,
} from './game/scoring';
export { themedPuzzle } from './game/themes';
export { FitError, generatePuzzle } from './generator/generate';
export type { GenerateOptions } from './generator/plan';
export type { Mask, ShapeName } from './generator/shapes';
export { type Grid, type Level, type Placement, type Position, type Puzzle, pathOf } from './puzzle';
export { formatSvg, type SvgOptions } from './sheets/svg';
export { type ReportOptions, streamSolution } from './solver/report';
export type { SolveOptions } from './solver/scanner';
export { findWords, type Solution, solve } from './solver/solve';
