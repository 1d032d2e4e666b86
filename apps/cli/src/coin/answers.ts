import { openSync } from 'node:fs';
import { createInterface, type Interface } from 'node:readline';
import { ReadStream } from 'node:tty';
import { Interrupted, UsageError } from '@lab/cli-kit';

function openKeyboard(): ReadStream {
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new UsageError('with the text on standard input, the answers need a terminal; give a file or --text');
  }
}

/** Asks questions on a terminal, or takes the answers from piped lines. */
export class Answers {
  readonly #input: NodeJS.ReadStream;
  readonly #output: NodeJS.WriteStream;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #isOpen: boolean = true;
  #isInterrupted: boolean = false;

  constructor(isStdinTaken: boolean, output: NodeJS.WriteStream) {
    this.#input = isStdinTaken ? openKeyboard() : process.stdin;
    this.#output = output;
    this.#reader = createInterface({
      input: this.#input,
      output,
      terminal: Boolean(this.#input.isTTY && output.isTTY),
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    this.#reader.on('close', () => {
      this.#isOpen = false;
    });
    this.#reader.on('SIGINT', () => {
      this.#isInterrupted = true;
      this.#reader.close();
    });
  }

  /** The answer, or `undefined` when there are no more. */
  async ask(question: string): Promise<string | undefined> {
    if (this.#isOpen) {
      this.#reader.setPrompt(question);
      this.#reader.prompt();
    } else this.#output.write(question);
    const { value, done } = await this.#lines.next();
    if (done || !this.#input.isTTY) this.#output.write('\n');
    if (this.#isInterrupted) throw new Interrupted();
    return value;
  }

  close(): void {
    this.#reader.close();
    this.#input.destroy();
  }
}
