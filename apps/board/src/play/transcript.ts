import { LabError } from '@lab/boardgame';
import { note } from '@lab/cli-kit';
import type { SavedGame } from './saved-game';

/** Lines that come within this time of each other share a save. */
const LEAST_WAIT_MS = 10;
/** A save takes longer as the game grows. Waiting this many times as long before the next keeps their share fixed. */
const WAIT_PER_SAVE = 4;

/**
 * What piped play prints. The answer to a turn is held back until the turn is in the file, so a kill loses nothing
 * that was shown, and yet many turns can share one save.
 */
export class Transcript {
  readonly #saved: SavedGame;
  /** Each prints an answer. */
  readonly #held: (() => void)[] = [];
  /** The first and last line whose answers are held. */
  #unsaved: { first: number; last: number } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #nextSaveAt: number = 0;

  constructor(saved: SavedGame) {
    this.#saved = saved;
  }

  /** Notes that a line has changed the game, and sees to it that a save follows soon. */
  markTurn(line: number): void {
    this.#unsaved = { first: this.#unsaved?.first ?? line, last: line };
    this.#timer ??= setTimeout(() => this.flush(), Math.max(LEAST_WAIT_MS, this.#nextSaveAt - performance.now()));
  }

  /** Prints an answer at once or, if it follows a turn that is not yet saved, after the save. */
  answer(line: number, printAnswer: () => void): void {
    if (this.#unsaved) {
      this.#unsaved.last = line;
      this.#held.push(printAnswer);
    } else {
      printAnswer();
    }
  }

  /** Reports a line that could not be carried out. The command will end with exit code 1. */
  refuse(line: number, { message }: LabError): void {
    this.answer(line, () => note(`Line ${line}: ${message}`));
    process.exitCode = 1;
  }

  /** Saves the turns and prints their answers. If they cannot be saved, it reports that instead. */
  flush(): void {
    if (!this.#unsaved) return;
    const { first, last } = this.#unsaved;
    const held = this.#held.splice(0);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#unsaved = undefined;
    try {
      this.#save();
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      note(`${first === last ? `Line ${first}` : `Lines ${first} to ${last}`}: ${error.message}`);
      process.exitCode = 1;
      return;
    }
    for (const printAnswer of held) printAnswer();
  }

  #save(): void {
    // Processor time leaves out any wait for another command's lock, which says nothing about the next save.
    const before = process.cpuUsage();
    try {
      this.#saved.save();
    } finally {
      this.#nextSaveAt = performance.now() + (WAIT_PER_SAVE * process.cpuUsage(before).user) / 1000;
    }
  }
}
