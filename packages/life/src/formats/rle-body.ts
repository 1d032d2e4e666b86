import { quote } from '@lab/core';
import { MAX_COORDINATE, type TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { malformed } from '../pattern/draft';
import { withMemory } from '../wasm/memory-pool';
import {
  BANG,
  DOLLAR,
  DOT,
  HASH,
  LOWER_B,
  LOWER_O,
  LOWER_P,
  LOWER_Y,
  NEWLINE,
  NINE,
  SPACE,
  TAB,
  UPPER_A,
  UPPER_X,
  ZERO,
} from './ascii';
import { builderFor } from './format';
import { ShortRuns } from './short-runs';

const STATES_PER_LETTER = 24;
/** Shorter texts are read sooner than the kernel for short runs starts. */
const LONG_TEXT = 20_000;

export interface Body {
  cells: Cells;
  /** The line where each state above 1 first appears. */
  stateLines: Map<number, number>;
  /** Where the text after the closing `!` starts, if there is one. */
  end: number | undefined;
  lastLine: number;
}

/** Hears of each line of comment among the cells. */
type OnComment = (comment: string, line: number) => void;

/** Reads runs of cells. Soups have millions of short ones, so those are gathered 32 cells at a time. */
class BodyReader {
  readonly stateLines: Map<number, number> = new Map();
  readonly builder: TreeBuilder;
  readonly #text: string;
  readonly #onComment: OnComment | undefined;
  at: number;
  #line: number;
  #y: number = 0;
  /** The next cell is this `bit` of this `column` of 32 cells, and `word` holds the live cells before it. */
  #column: number = 0;
  #bit: number = 0;
  #word: number = 0;

  constructor(text: string, start: number, line: number, onComment?: OnComment) {
    this.#onComment = onComment;
    this.#text = text;
    this.at = start;
    this.#line = line;
    this.builder = builderFor(text);
    this.builder.line = line;
  }

  /** Returns whether the body ends with `!`. */
  read(shortRuns?: ShortRuns): boolean {
    let closed = false;
    while (this.at < this.#text.length && !closed) {
      // A text with more states has few such runs, and asking for each costs more than it saves.
      if (shortRuns && this.stateLines.size === 0) this.#readShortRuns(shortRuns);
      closed = this.#readToken();
    }
    this.#flush();
    return closed;
  }

  #readShortRuns(shortRuns: ShortRuns): void {
    const { end, lineBreaks, filled, word, bit } = shortRuns.read(this.at, this.#word, this.#bit);
    this.at = end;
    this.#word = word;
    this.#bit = bit;
    this.#line += lineBreaks;
    this.builder.line = this.#line;
    this.builder.addWords(this.#column, this.#y, shortRuns.words, filled);
    this.#column += filled;
  }

  /** Takes one token of any kind, or the space before it, and returns whether that closes the body. */
  #readToken(): boolean {
    const text = this.#text;
    let count = 0;
    while (this.at < text.length) {
      const code = text.charCodeAt(this.at++);
      if (code >= ZERO && code <= NINE) {
        count = 10 * count + (code - ZERO);
        if (count > MAX_COORDINATE) throw malformed('a run count is past the limit of 1e15', this.#line);
      } else if (code === NEWLINE) {
        this.builder.line = ++this.#line;
        if (count === 0) return false;
      } else if (code === HASH) {
        this.#skipComment();
      } else if (code === BANG) {
        return true;
      } else if (code === DOLLAR) {
        this.#flush();
        this.#y += count || 1;
        this.#column = 0;
        this.#bit = 0;
        return false;
      } else if (code !== SPACE && code !== TAB && (code < 0x80 || /\S/.test(text[this.at - 1]))) {
        this.#addRun(count || 1, this.#stateOf(code));
        return false;
      }
    }
    return false;
  }

  #skipComment(): void {
    const start = this.at - 1;
    const newline = this.#text.indexOf('\n', start);
    this.at = newline < 0 ? this.#text.length : newline;
    if (this.#text[start - 1] === '\n') this.#onComment?.(this.#text.slice(start, this.at), this.#line);
  }

  #stateOf(code: number): number {
    if (code === LOWER_B || code === DOT) return 0;
    if (code === LOWER_O) return 1;
    if (code >= UPPER_A && code <= UPPER_X) return code - UPPER_A + 1;
    if (code < LOWER_P || code > LOWER_Y) {
      const [character] = this.#text.slice(this.at - 1, this.at + 1);
      throw malformed(`${quote(character)} has no meaning in RLE, whose cells are b and o`, this.#line);
    }
    const letter = this.#text.charCodeAt(this.at);
    if (!(letter >= UPPER_A && letter <= UPPER_X)) return 1;
    this.at++;
    return (code - LOWER_O) * STATES_PER_LETTER + letter - UPPER_A + 1;
  }

  #addRun(count: number, state: number): void {
    const x = 32 * this.#column + this.#bit;
    if (state > 1 && !this.stateLines.has(state)) this.stateLines.set(state, this.#line);
    if (state > 0) this.builder.addRun(x, this.#y, count, state);
    if (this.#bit + count >= 32) this.#flush();
    this.#column = Math.floor((x + count) / 32);
    this.#bit = (x + count) & 31;
  }

  #flush(): void {
    this.builder.addWord(this.#column, this.#y, this.#word);
    this.#word = 0;
  }
}

/** Reads the cells of an RLE body that begins at `start`, on the given line. The first cell is (0, 0). */
export function readBody(text: string, start: number, line: number, onComment?: OnComment): Body {
  const reader = new BodyReader(text, start, line, onComment);
  const isLong = text.length - start > LONG_TEXT;
  const isClosed = isLong ? withMemory((memory) => reader.read(new ShortRuns(text, memory))) : reader.read();
  const end = isClosed ? reader.at : undefined;
  return {
    cells: new Cells(reader.builder.build()),
    stateLines: reader.stateLines,
    end,
    lastLine: reader.builder.line ?? line,
  };
}

export function stateSymbol(state: number): string {
  if (state === 0) return '.';
  const page = Math.floor((state - 1) / STATES_PER_LETTER);
  return (
    (page ? String.fromCharCode(LOWER_O + page) : '') + String.fromCharCode(UPPER_A + ((state - 1) % STATES_PER_LETTER))
  );
}
