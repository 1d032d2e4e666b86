// The questions and answers of `lab coin assist`.

import { stripControls } from '@lab/cli-kit';
import type { LineReader } from '@lab/cli-kit/lines';
import { type Cell, type HandSolver, type LanguageCode, languageName, showCharacter } from '@lab/coin';
import type { Solution } from '@lab/coin/solve';
import { crackersOffer, takeLetter } from '@lab/coin/ui';
import { LabError } from '@lab/core';
import { board, chart, hidesSpaces, NO_GUESS } from './board';

export const SHOWN_LENGTH: number = 2000;
export const HELP: string = [
  'Q=e or QXZ=the guesses, and Q= rubs out. "e t" swaps two letters; so does no, which asks for them.',
  '"words QXZ" or "words th_s" lists the words that fit, and hint gives one letter.',
  'chart shows the frequencies, show the text, and undo takes a step back. yes finishes.',
].join('\n');

/** Beside the text in one line, the guesses are drawn over only so much of the cipher. */
const BOARD_LENGTH = 400;
/** How the blanks are typed, since an answer is trimmed. */
const BLANK_NAMES: Map<string, string> = new Map([
  ['space', ' '],
  ['\\n', '\n'],
  ['\\t', '\t'],
]);
/** One guess, such as `Q=e`, `QXZ = the` or `Q=`. Several may stand on one line. */
const GUESS = /([^\s,]\S*?) ?=(?: ?(?!\S+=)(\S+?))?(?:,? +|$)/gy;

export interface Table {
  solver: HandSolver;
  language: LanguageCode;
  /** Whether the text began as blanks. It is then shown only over the cipher. */
  isBlank: boolean;
  columns: number;
  /** Cracks the text, the first time that a letter is asked for. */
  solution(): Promise<Solution>;
  /** Prints a line as it is. */
  print(text: string): void;
}

/** The character that an answer names. An answer that is only a blank means that blank. */
function typedCharacter(answer: string): string {
  const trimmed = answer.trim() || answer;
  return BLANK_NAMES.get(trimmed) ?? trimmed;
}

export class Dialogue {
  readonly #table: Table;
  readonly #solver: HandSolver;
  readonly #lines: LineReader;

  constructor(table: Table, lines: LineReader) {
    this.#table = table;
    this.#solver = table.solver;
    this.#lines = lines;
  }

  /** Runs until the answer is yes, or the lines run out. The text is shown at the start and after each change. */
  async run(): Promise<void> {
    const { isBlank } = this.#table;
    this.#show();
    for (;;) {
      const answer = (await this.#lines.ask(isBlank ? 'Guess: ' : 'End decryption? '))?.trim();
      if (answer === undefined || /^(y|yes|done|quit)$/i.test(answer)) break;
      await this.#obey(answer);
    }
    if (isBlank) this.#showReading();
  }

  async #obey(answer: string): Promise<void> {
    const command = answer.toLowerCase();
    const parts = answer.split(/\s+/);
    const isSwap = parts.length === 2 && parts.every((part) => [...typedCharacter(part)].length === 1);
    if (command === 'chart') this.#say(chart(this.#solver, languageName(this.#table.language)));
    else if (command === 'help' || command === '?') this.#say(HELP);
    else if (command === 'show') this.#showBoard(SHOWN_LENGTH);
    else if (command === 'undo') this.#undo();
    else if (command === 'hint') await this.#trying('No letter can be given', () => this.#giveLetter());
    else if (/^words\b/.test(command)) await this.#trying('No words', () => this.#listWords(parts.slice(1).join(' ')));
    else if (answer.includes('=') && !isSwap) await this.#trying('Nothing was guessed', () => this.#guess(answer));
    else if (this.#table.isBlank && !isSwap && !/^no?$/.test(command)) this.#say('Type a guess such as Q=e, or help.');
    else await this.#trying('Nothing was swapped', () => this.#swap(parts));
  }

  /** A mistake in an answer is explained, and the dialogue goes on. */
  async #trying(failure: string, step: () => void | Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.#say(`${failure}: ${error.message}.`);
    }
  }

  #undo(): void {
    if (this.#solver.undo()) this.#show();
    else this.#say('There is nothing to undo.');
  }

  /** Makes all the guesses of an answer, or none of them. */
  #guess(answer: string): void {
    const guesses = [...answer.matchAll(GUESS)];
    if (guesses.map(([whole]) => whole).join('') !== answer)
      throw new LabError('invalid-value', 'write Q=e or QXZ=the');
    let made = 0;
    try {
      for (const [, symbols, letters = NO_GUESS] of guesses) {
        if (letters === NO_GUESS) this.#solver.erase(symbols);
        else this.#solver.guess(symbols, typedCharacter(letters));
        made++;
      }
    } catch (error) {
      for (; made > 0; made--) this.#solver.undo();
      throw error;
    }
    this.#show();
  }

  /** Swaps the two characters of an answer such as `e t`, or else asks for two. */
  async #swap(parts: string[]): Promise<void> {
    const isGiven = parts.length === 2;
    const first = isGiven ? parts[0] : await this.#lines.ask('Enter first letter to swap: ');
    if (first === undefined) return;
    const second = isGiven ? parts[1] : await this.#lines.ask('Enter second letter to swap: ');
    if (second === undefined) return;
    this.#solver.swap(typedCharacter(first), typedCharacter(second));
    this.#show();
  }

  async #giveLetter(): Promise<void> {
    const solution = await this.#table.solution();
    const remark = takeLetter(this.#solver, crackersOffer(solution));
    this.#show();
    this.#say(remark);
  }

  /** A word with `_` or `?` in it is a pattern of plain letters, and any other is a word of the cipher. */
  async #listWords(typed: string): Promise<void> {
    if (typed === '') throw new LabError('invalid-value', 'name a word of the cipher, as in "words QXZ"');
    const isPattern = /^[\p{L}'’]*[_?][\p{L}'’_?]*$/u.test(typed);
    const cells: Cell[] = isPattern ? Array.from(typed, (text) => ({ text })) : this.#solver.cellsFor(typed);
    const taken = this.#solver.frequencies().map(({ character }) => character.toLowerCase());
    const { fittingWords, loadLanguage } = await import('@lab/coin/solve');
    const model = await loadLanguage(this.#table.language);
    // When every symbol has a guess, as it has by frequency, the guesses rule out all but the word as it reads.
    const fitting = fittingWords(model, cells, { taken });
    const alike = fitting.length > 0 || isPattern ? [] : fittingWords(model, cells.map(withoutGuess));
    if (fitting.length > 0) this.#say(fitting.join(' '));
    else if (alike.length > 0) this.#say(`No word fits the guesses. These have the same pattern: ${alike.join(' ')}`);
    else this.#say(`No word of ${model.name} fits.`);
  }

  #show(): void {
    const { isBlank } = this.#table;
    if (!isBlank) this.#showReading();
    // Coins are so wide that they are drawn only on request.
    if (isBlank || !hidesSpaces(this.#solver)) this.#showBoard(isBlank ? SHOWN_LENGTH : BOARD_LENGTH);
    for (const { letter, symbols } of this.#solver.clashes()) {
      this.#say(`Warning: ${showCharacter(letter)} is used twice, for ${symbols.join(' and ')}.`);
    }
    if (isBlank && this.#solver.isComplete) this.#say('Every symbol has a letter. hint checks them, and yes finishes.');
  }

  #showReading(): void {
    const reading = this.#solver.preview(SHOWN_LENGTH).replace(/\n+$/, '');
    this.#say(`Decrypted string: ${this.#table.isBlank ? reading.replaceAll('\ufffd', NO_GUESS) : reading}`);
  }

  #showBoard(length: number): void {
    this.#table.print(board(this.#solver, length, this.#table.columns));
  }

  #say(text: string): void {
    this.#table.print(stripControls(text));
  }
}

function withoutGuess({ text, symbol }: Cell): Cell {
  return { text, symbol };
}
