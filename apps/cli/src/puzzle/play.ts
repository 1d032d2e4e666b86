import { chooseSeed, type LineReader, note, print, UsageError, withLines } from '@lab/cli-kit';
import {
  answerMatch,
  LabError,
  type Level,
  type Match,
  matchState,
  newMatch,
  parsePuzzle,
  playComputer,
  Random,
  themedPuzzle,
} from '@lab/puzzle';
import { load } from './load';
import { describeEnd, describeLastTurn, describePosition, introduce, promptFor } from './play-view';

export interface PlayFlags {
  computer?: Level;
  computerFirst?: boolean;
  theme?: string;
  number?: number;
  seed?: number;
}

/** Shows the position and asks until a turn has been played. Returns undefined if the lines end first. */
async function askTurn(before: Match, lines: LineReader): Promise<Match | undefined> {
  print(describePosition(before));
  let match = before;
  while (match.game === before.game) {
    const typed = await lines.ask(promptFor(match));
    if (typed === undefined) return undefined;
    try {
      match = answerMatch(match, typed);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      note(`Try again: ${error.message}.`);
    }
  }
  return match;
}

async function playToEnd(start: Match, lines: LineReader, random: Random): Promise<void> {
  let match = start;
  while (matchState(match) !== 'over') {
    const next = matchState(match) === 'computer' ? playComputer(match, random) : await askTurn(match, lines);
    if (!next) break;
    match = next;
    print(describeLastTurn(match));
  }
  print(describeEnd(match));
}

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const { computer, computerFirst, number } = flags;
  if (source === '-') throw new UsageError('the guesses come from standard input, so the puzzle must be a file');
  if (source !== undefined && flags.theme) throw new UsageError('--theme is for a fresh puzzle; name no file');
  if (source === undefined && number) throw new UsageError('--number picks from a booklet; name its file');
  if (computerFirst && !computer) throw new UsageError('--computer-first needs --computer');
  const saved = source === undefined ? undefined : await load(source, parsePuzzle, { number });
  // Two people on a saved puzzle leave nothing to chance, so no seed is chosen or announced.
  const random = new Random(saved && !computer ? 0 : chooseSeed(flags.seed));
  const puzzle = saved ?? themedPuzzle(flags.theme?.toLowerCase(), random);
  const match = newMatch(puzzle, { computer, computerFirst });
  print(introduce(puzzle.title));
  await withLines((lines) => playToEnd(match, lines, random), { echo: true, endOnInterrupt: true });
}
