// All of the main entry but masks, whose PNG decoder the page loads only when it is given a picture.
export { finishInSlices, LabError, Random, type RandomSource, type Work, type WorkOptions } from '@lab/core';
export { checkGuess, contains, getColumn, getRow, getRowLength, reverse } from '../classic';
export { BACKWARD, type ClassicDirection, type Direction, DOWN, FORWARD, parseDirections, UP } from '../directions';
export type { ColumnRole } from '../formats/lists/header';
export { type ParsedList, parseList, parseWordList, type WordListOptions } from '../formats/lists/word-list';
export { drawGrid } from '../formats/picture';
export { generateBookWork, type NamedList } from '../generator/book';
export { FitError } from '../generator/fit-error';
export { generateBookletWork, generatePuzzle, generatePuzzleWork } from '../generator/generate';
export { type GenerateOptions, LIMITS } from '../generator/plan';
export { SHAPES, type ShapeName } from '../generator/shapes';
export type { Labels } from '../languages/labels';
export { LANGUAGES, parseLanguage } from '../languages/language';
export {
  type Clues,
  type Grid,
  type Level,
  type Mask,
  type Placement,
  type Position,
  type Puzzle,
  pathOf,
  type WordList,
} from '../puzzle';
export {
  type FormatOptions,
  formatBooklet,
  formatPuzzle,
  type ParseOptions,
  parseBooklet,
  parseGrid,
  parsePuzzle,
} from '../puzzle-file';
export { type ReportOptions, streamSolution } from '../reports/report';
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
} from '../rules/scoring';
export { commandIn, hintFor, type MatchCommand } from '../session/commands';
export { chooseGuess } from '../session/computer';
export { type Game, type Guess, newGame, playGuess, type Turn } from '../session/game';
export {
  type Hunt,
  type HuntOptions,
  type HuntStanding,
  huntHint,
  huntStanding,
  markLine,
  newHunt,
  type Target,
} from '../session/hunt';
export { guessAlong, type Line } from '../session/hunt-line';
export {
  answerMatch,
  type Match,
  type MatchOptions,
  type MatchState,
  matchState,
  newMatch,
  playComputer,
} from '../session/match';
export { type Scoreboard, scoreboardOf } from '../session/scoreboard';
export { THEME_NAMES, themedPuzzle } from '../session/themes';
export { parseGuess } from '../session/typed-guess';
export { formatCsv } from '../sheets/csv';
export { checkSheetOptions, type SheetOptions } from '../sheets/options';
export { formatSvg, type SvgOptions } from '../sheets/svg';
export type { SolveOptions } from '../solver/scanner';
export { findWords, type Solution, solve } from '../solver/solve';
export { type SolutionSummary, summarizeSolution } from '../solver/summary';
