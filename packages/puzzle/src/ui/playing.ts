export { drawGrid } from '../formats/picture';
export { P1 } from '../rules/scoring';
export { commandIn, hintFor } from '../session/commands';
export { answerMatch, matchState, newMatch, playComputer } from '../session/match';
export { scoreboardOf } from '../session/scoreboard';
export { themedPuzzle } from '../session/themes';
