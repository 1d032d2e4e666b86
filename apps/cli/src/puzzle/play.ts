import { createInterface } from 'node:readline';
import { chooseSeed, Interrupted, note, print, UsageError } from '@lab/cli-kit';
import {
  chooseGuess,
  type Game,
  type Guess,
  getCurrentPlayer,
  LabError,
  type Level,
  newGame,
  parseGuess,
  parsePuzzle,
  playGuess,
  Random,
  themedPuzzle,
} from '@lab/puzzle';
import { load } from './load';
import { describeEnd, describePosition, describeTurn, introduce, promptFor } from './play-view';

export interface PlayFlags {
  computer?: Level;
  computerFirst?: boolean;
  theme?: string;
  number?: number;
  seed?: number;
}

/** The next line typed, or undefined once there are no more. */
type Ask = (prompt: string) => Promise<string | undefined>;

/** Asks until the guess is whole. A slip costs nothing, and only that part is asked for again. */
async function askGuess(game: Game, ask: Ask): Promise<Guess | undefined> {
  let guess: Partial<Guess> = {};
  while (guess.line === undefined) {
    const typed = await ask(promptFor(game, guess));
    if (typed === undefined) return undefined;
    try {
      if (typed.trim() !== '') guess = parseGuess(game, typed, guess);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      note(`Try again: ${error.message}.`);
    }
  }
  return guess as Guess;
}

/** Runs `use` on the lines of a terminal or a pipe. Ctrl-C ends the lines, and is reported once `use` has finished. */
async function withLines(use: (ask: Ask) => Promise<void>): Promise<void> {
  const reader = createInterface({ input: process.stdin, output: process.stderr, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
    reader.close();
  };
  reader.on('SIGINT', interrupt).on('close', () => {
    isOpen = false;
  });
  process.once('SIGINT', interrupt);
  try {
    await use(async (prompt) => {
      reader.setPrompt(prompt);
      if (isOpen) reader.prompt();
      else process.stderr.write(prompt);
      const { value } = await lines.next();
      if (value === undefined || !reader.terminal) note(value ?? '');
      return isInterrupted ? undefined : value;
    });
  } finally {
    process.off('SIGINT', interrupt);
    reader.close();
  }
  if (isInterrupted) throw new Interrupted();
}

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const { computer, computerFirst, number } = flags;
  if (source === '-') throw new UsageError('the guesses come from standard input, so the puzzle must be a file');
  if (source !== undefined && flags.theme) throw new UsageError('--theme is for a fresh puzzle; name no file');
  if (source === undefined && number) throw new UsageError('--number picks from a booklet; name its file');
  if (computerFirst && !computer) throw new UsageError('--computer-first needs --computer');
  const saved = source === undefined ? undefined : await load(source, parsePuzzle, { number });
  const random = new Random(saved && !computer ? 0 : chooseSeed(flags.seed));
  const puzzle = saved ?? themedPuzzle(flags.theme?.toLowerCase(), random);
  const computerSeat = computer && getCurrentPlayer(Boolean(computerFirst));
  let game = newGame(puzzle);

  await withLines(async (ask) => {
    print(introduce(puzzle.title));
    while (game.wordsLeft.length > 0) {
      const isComputer = computer !== undefined && game.player === computerSeat;
      if (!isComputer) print(describePosition(game, computerSeat));
      const guess = isComputer ? chooseGuess(game, computer, random) : await askGuess(game, ask);
      if (!guess) break;
      game = playGuess(game, guess);
      print(describeTurn(game, computerSeat));
    }
    print(describeEnd(game, computerSeat));
  });
}
