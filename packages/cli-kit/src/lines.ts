import { createInterface, type Interface } from 'node:readline';
import { Interrupted, interruptible, pause } from './interrupt';
import { openKeyboard } from './keyboard';
import { stripControls } from './text';

/** The lines that a user types or pipes in. `for await` takes them without a prompt. */
export interface LineReader extends AsyncIterable<string> {
  /** Shows the prompt, and returns the next line or `undefined` when there are no more. */
  ask(prompt?: string): Promise<string | undefined>;
}

export interface LineOptions {
  /** Where prompts go. The default is stderr. */
  output?: NodeJS.WriteStream;
  /** Reads from the keyboard, since standard input holds data. With no terminal, that is a usage error. */
  isStdinTaken?: boolean;
  /** Repeats a piped answer after its prompt, so that the output reads like a typed dialogue. */
  echo?: boolean;
  /** Makes Ctrl-C look like the end of the lines, so that `use` can say goodbye. `withLines` throws afterwards. */
  endOnInterrupt?: boolean;
  /** The signal of a surrounding `interruptible`. Once it aborts, the next or waiting `ask` throws its reason. */
  signal?: AbortSignal;
}

const NO_KEYBOARD = 'with the text on standard input, the answers need a terminal; give the text another way';

class Lines implements LineReader {
  readonly #input: NodeJS.ReadStream;
  readonly #output: NodeJS.WriteStream;
  readonly #options: LineOptions;
  readonly #interruption: AbortController;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #isOpen: boolean = true;

  constructor(options: LineOptions, interruption: AbortController) {
    this.#options = options;
    this.#interruption = interruption;
    this.#input = options.isStdinTaken ? openKeyboard(NO_KEYBOARD) : process.stdin;
    this.#output = options.output ?? process.stderr;
    this.#readline = createInterface({
      input: this.#input,
      output: this.#output,
      terminal: Boolean(this.#input.isTTY && this.#output.isTTY),
      // However slowly a pipe delivers `\r\n`, it is one line ending.
      crlfDelay: Infinity,
      signal: interruption.signal,
    });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('close', () => {
      this.#isOpen = false;
    });
    // While it edits lines, readline gets Ctrl-C as a key. Any `interruptible` work has to hear of it too.
    this.#readline.on('SIGINT', () => {
      interruption.abort(new Interrupted());
      process.emit('SIGINT');
    });
  }

  async ask(prompt: string = ''): Promise<string | undefined> {
    this.#show(prompt);
    const { value: line } = await this.#lines.next();
    // Piped lines can be ready by the thousand, and without a pause no signal would be heard between them.
    await pause();
    if (prompt !== '') this.#endPromptLine(line);
    const { signal } = this.#interruption;
    if (!this.#options.endOnInterrupt) signal.throwIfAborted();
    return signal.aborted ? undefined : line;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (let line = await this.ask(); line !== undefined; line = await this.ask()) yield line;
  }

  /** Lets go of the input, which would otherwise keep the process alive. */
  close(): void {
    this.#readline.close();
    this.#input.destroy();
  }

  #show(prompt: string): void {
    if (this.#isOpen && this.#readline.terminal) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    } else if (prompt !== '') {
      this.#output.write(prompt);
    }
  }

  /** Moves on to a new line, unless the user's Return has already done so. */
  #endPromptLine(answer: string | undefined): void {
    if (answer !== undefined && this.#readline.terminal) return;
    this.#output.write(`${this.#options.echo ? stripControls(answer ?? '') : ''}\n`);
  }
}

/** Runs `use` on the lines of a terminal or a pipe, and closes the input afterwards. Ctrl-C ends the command. */
export async function withLines<T>(use: (lines: LineReader) => Promise<T>, options: LineOptions = {}): Promise<T> {
  const { signal, endOnInterrupt } = options;
  signal?.throwIfAborted();
  const interruption = new AbortController();
  const passOn = (): void => interruption.abort(signal?.reason);
  const lines = new Lines(options, interruption);
  signal?.addEventListener('abort', passOn);
  try {
    const result = await (endOnInterrupt ? interruptible(() => use(lines), interruption) : use(lines));
    interruption.signal.throwIfAborted();
    return result;
  } finally {
    signal?.removeEventListener('abort', passOn);
    lines.close();
  }
}
