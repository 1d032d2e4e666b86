import { chooseSeed, note, print, UsageError } from '@lab/cli-kit';
import { type LineReader, withLines } from '@lab/cli-kit/lines';
import { LabError, Random } from '@lab/core';
import type { Level, Match } from '@lab/puzzle';
import { parsePuzzle } from '@lab/puzzle/ui/files';
import {
  answerMatch,
  commandIn,
  hintFor,
  matchState,
  newMatch,
  playComputer,
  themedPuzzle,
} from '@lab/puzzle/ui/playing';
import { load } from './load';
import {
  describeCommands,
  describeEnd,
  describeLastTurn,
  describePosition,
  describeRules,
  introduce,
  promptFor,
} from './play-view';

export interface PlayFlags {
  computer?: Level;
  computerFirst?: boolean;
  theme?: string;
  number?: number;
  seed?: number;
}

/** The match after a typed answer. A slip is reported, and leaves the match as it was. */
function afterAnswer(match: Match, typed: string): Match {
  try {
    return answerMatch(match, typed);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    note(`Try again: ${error.message}.`);
    note(matchState(match) === 'word' ? describeCommands(match) : 'Type cancel to start your guess again.');
    return match;
  }
}

/** A miss is shown once. Any number can be piped in, and keeping them would make each turn slower than the last. */
function withoutMisses(match: Match): Match {
  return { ...match, game: { ...match.game, turns: match.game.turns.filter(({ found }) => found) } };
}

/** Shows the position and asks until a turn has been played. Returns undefined if the player quits or the lines end. */
async function askTurn(before: Match, lines: LineReader): Promise<Match | undefined> {
  print(describePosition(before));
  let match = before;
  while (match.game === before.game) {
    const typed = await lines.ask(promptFor(match));
    if (typed === undefined) return undefined;
    const command = commandIn(match, typed);
    if (command === 'quit') return undefined;
    if (command === 'help') print(describeRules(match));
    else if (command === 'hint') print(hintFor(match));
    else match = command === 'cancel' ? before : afterAnswer(match, typed);
  }
  return match;
}

async function playToEnd(start: Match, lines: LineReader, random: Random): Promise<void> {
  let match = start;
  while (matchState(match) !== 'over') {
    const next = matchState(match) === 'computer' ? playComputer(match, random) : await askTurn(match, lines);
    if (!next) break;
    print(describeLastTurn(next));
    match = withoutMisses(next);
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
  const puzzle = saved ?? themedPuzzle(flags.theme, random);
  const match = newMatch(puzzle, { computer, computerFirst });
  print(introduce(puzzle.title, match));
  await withLines((lines) => playToEnd(match, lines, random), { echo: true, endOnInterrupt: true });
}
