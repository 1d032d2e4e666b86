const QUIET_START_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';
/** Between these two, the terminal itself cuts a line that is too wide, whatever the widths of its characters. */
const WRAPPING_OFF = '\x1b[?7l';
const WRAPPING_ON = '\x1b[?7h';

/** A progress bar on stderr. It shows only on a terminal, and only once a job turns out to be slow. */
export class Progress {
  readonly #label: string;
  #nextDraw: number = performance.now() + QUIET_START_MS;
  #visible: boolean = false;

  constructor(label: string) {
    this.#label = label;
  }

  /** `fraction` runs from 0 to 1. */
  update(fraction: number, detail: string = ''): void {
    if (performance.now() < this.#nextDraw || !process.stderr.isTTY) return;
    this.#nextDraw = performance.now() + REDRAW_MS;
    this.#visible = true;
    const done = Math.min(1, Math.max(0, fraction));
    const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${this.#label} ${bar} ${Math.floor(done * 100)}% ${detail}`;
    process.stderr.write(CLEAR_LINE + WRAPPING_OFF + line + WRAPPING_ON);
  }

  clear(): void {
    if (this.#visible) process.stderr.write(CLEAR_LINE);
    this.#visible = false;
  }
}
