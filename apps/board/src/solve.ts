import {
  animateMoves,
  describeHint,
  describeSolution,
  type Game,
  hint,
  LabError,
  type Solution,
  solve,
  Table,
} from '@lab/boardgame';
import {
  checkOutput,
  checkSeparateOutputs,
  isStandardOutput,
  longJob,
  note,
  print,
  printJson,
  writeOutput,
} from '@lab/cli-kit';
import type { SolveFlags } from './flags';
import { readGame } from './game-file';
import { type Prospect, searchForProspect, withProspect } from './other-goal';

/** A longer solution would play for over half an hour. */
const MAX_GIF_MOVES = 1000;

/** A solution as `--json` reports it. */
interface Answer extends Solution {
  underThree?: Prospect;
}

async function runSearch(search: typeof solve, game: Game, { steps, seconds }: SolveFlags): Promise<Answer> {
  const { board, goal } = game;
  const solution = await longJob('Searching', (controls) => search(board, { goal, steps, seconds, ...controls }));
  return { ...solution, underThree: await searchForProspect(new Table(game), { steps, seconds }) };
}

export async function suggest(file: string, flags: SolveFlags): Promise<void> {
  const answer = await runSearch(hint, await readGame(file, flags.goal), flags);
  if (flags.json) printJson(answer);
  else print(withProspect(describeHint(answer), answer.underThree));
}

function describeAnswer(answer: Answer): string {
  return withProspect(describeSolution(answer), answer.underThree);
}

function printAnswer(answer: Answer, json: boolean | undefined): void {
  const moves = answer.moves.map(({ row, column, direction }) => `${row} ${column} ${direction}`);
  if (json) printJson(answer);
  else print([describeAnswer(answer), ...moves].join('\n'));
  if (answer.status === 'unknown') note('A larger --steps gives the search more to spend.');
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
  if (!isStandardOutput(path)) note(`Wrote ${path}`);
}

export async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const { gif, json, force } = flags;
  checkSeparateOutputs(['--gif', gif], ['--json', json ? '-' : undefined]);
  const game = await readGame(file, flags.goal);
  if (gif !== undefined) checkOutput(gif, file, force);
  const solution = await runSearch(solve, game, flags);
  if (gif !== undefined && isStandardOutput(gif)) note(describeAnswer(solution));
  else printAnswer(solution, json);
  if (gif !== undefined) await drawSolution(game, solution, gif);
}
