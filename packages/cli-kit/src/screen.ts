import { Interrupted, STOP_SIGNALS } from './interrupt';
import { stripControlsButColors } from './text';

/** Switches to the alternate screen, hides the cursor, and has the terminal cut long lines by their true width. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
/** Resets the colours, and undoes `ENTER`. */
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const GO_TO_TOP = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_BELOW = '\x1b[J';
const ONE_PRINTABLE_CHARACTER = /^\P{Cc}$/u;

/** A typed character, or `up`, `down`, `left`, `right`, `return`, `escape`, `backspace`, `home`… or `resize`. */
export type Key = string;

/** The whole terminal, taken over for a game or a player and given back as it was found. */
export class Screen {
  readonly #keyboard: NodeJS.ReadStream;
  readonly #keys: Key[] = [];
  /** Ends the wait of `nextKey`. */
  #wake: (() => void) | undefined;
  #interrupted: boolean = false;

  private constructor(keyboard: NodeJS.ReadStream) {
    this.#keyboard = keyboard;
  }

  /** Whether there is a terminal to take over. If not, commands read piped lines instead. */
  static get available(): boolean {
    return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
  }

  /** Runs `use` on the alternate screen, and restores the terminal however it ends. */
  static async open<T>(use: (screen: Screen) => Promise<T>, keyboard: NodeJS.ReadStream = process.stdin): Promise<T> {
    const { emitKeypressEvents } = await import('node:readline');
    const screen = new Screen(keyboard);
    emitKeypressEvents(keyboard);
    keyboard.setRawMode(true).on('keypress', screen.#onKey).resume();
    process.stdout.on('resize', screen.#onResize).write(ENTER);
    for (const signal of STOP_SIGNALS) process.on(signal, screen.#onInterrupt);
    process.once('exit', screen.#restore);
    try {
      return await use(screen);
    } finally {
      screen.#restore();
    }
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  /** Replaces what is shown. Whatever does not fit is cut off. */
  draw(lines: string[]): void {
    const shown = lines.slice(0, this.rows).map((line) => CLEAR_LINE + stripControlsButColors(line));
    const clearBelow = shown.length < this.rows ? `\r\n${CLEAR_BELOW}` : '';
    process.stdout.write(GO_TO_TOP + shown.join('\r\n') + clearBelow);
  }

  /** The next key, or undefined once the time is up. Throws `Interrupted` after Ctrl-C. */
  async nextKey(timeoutMs?: number): Promise<Key | undefined> {
    if (this.#keys.length === 0 && !this.#interrupted) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (timeoutMs !== undefined) timer = setTimeout(resolve, timeoutMs);
      });
      clearTimeout(timer);
    }
    if (this.#interrupted) throw new Interrupted();
    return this.#keys.shift();
  }

  readonly #onKey = (typed: string | undefined, key: { name?: string; ctrl?: boolean }): void => {
    if (key.ctrl) {
      if (key.name === 'c') this.#onInterrupt();
      return;
    }
    const isCharacter = typed !== undefined && ONE_PRINTABLE_CHARACTER.test(typed);
    this.#keys.push(isCharacter ? typed : (key.name ?? ''));
    this.#wake?.();
  };

  readonly #onResize = (): void => {
    this.#keys.push('resize');
    this.#wake?.();
  };

  readonly #onInterrupt = (): void => {
    this.#interrupted = true;
    this.#wake?.();
  };

  readonly #restore = (): void => {
    process.off('exit', this.#restore);
    for (const signal of STOP_SIGNALS) process.off(signal, this.#onInterrupt);
    process.stdout.off('resize', this.#onResize).write(LEAVE);
    this.#keyboard.setRawMode(false).off('keypress', this.#onKey).pause();
  };
}
