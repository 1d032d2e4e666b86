import {
  animateMoves,
  describeHint,
  describeSolution,
  type Game,
  hint,
  LabError,
  type Solution,
  solve,
} from '@lab/boardgame';
import { checkOutput, longJob, note, print, printJson, UsageError, writeOutput } from '@lab/cli-kit';
import type { SolveFlags } from './flags';
import { readGame } from './game-file';

/** A longer solution would play for over half an hour. */
const MAX_GIF_MOVES = 1000;

function runSearch(search: typeof solve, { board, goal }: Game, { steps, seconds }: SolveFlags): Promise<Solution> {
  return longJob('Searching', (controls) => search(board, { goal, steps, seconds, ...controls }));
}

export async function suggest(file: string, flags: SolveFlags): Promise<void> {
  const suggestion = await runSearch(hint, await readGame(file, flags.goal), flags);
  if (flags.json) printJson(suggestion);
  else print(describeHint(suggestion));
}

function printSolution(solution: Solution, json: boolean | undefined): void {
  const moves = solution.moves.map(({ row, column, direction }) => `${row} ${column} ${direction}`);
  if (json) printJson(solution);
  else print([describeSolution(solution), ...moves].join('\n'));
  if (solution.status === 'unknown') note('A larger --steps gives the search more to spend.');
}

async function drawSolution({ board }: Game, { status, moves }: Solution, path: string): Promise<void> {
  if (status !== 'optimal' && status !== 'solved') {
    throw new LabError('no-solution', 'there is no solution to draw, so no GIF was written');
  }
  if (moves.length > MAX_GIF_MOVES) {
    throw new LabError(
      'too-large',
      `a GIF is limited to ${MAX_GIF_MOVES} moves, and this solution has ${moves.length}`,
    );
  }
  const { streamGif } = await import('@lab/render');
  const { frames, style } = animateMoves(board, moves);
  await writeOutput(path, streamGif(frames(), style));
  if (path !== '-') note(`Wrote ${path}`);
}

export async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const { gif, json, force } = flags;
  if (gif === '-' && json) throw new UsageError('--gif - and --json cannot both use standard output');
  const game = await readGame(file, flags.goal);
  if (gif !== undefined) checkOutput(gif, file, force);
  const solution = await runSearch(solve, game, flags);
  if (gif === '-') note(describeSolution(solution));
  else printSolution(solution, json);
  if (gif !== undefined) await drawSolution(game, solution, gif);
}
