import { Kernel } from '../wasm/kernel';
import { SHORT_RUNS } from '../wasm/kernels.generated';

/** The exports of assembly/short-runs.ts. */
interface Exports {
  WINDOW_BYTES: WebAssembly.Global;
  text: WebAssembly.Global;
  words: WebAssembly.Global;
  state: WebAssembly.Global;
  readShortRuns(start: number, end: number): number;
}

/** What a stretch of short runs came to. */
export interface Stretch {
  /** Where the text goes on. */
  end: number;
  lineBreaks: number;
  /** How many of `words` were filled. */
  filled: number;
  /** The word being filled, and the number of cells in it. */
  word: number;
  bit: number;
}

/** The room that the kernel has for filled words. */
const WORDS: number = 2 ** 13;

const KERNEL: Kernel = /* @__PURE__ */ new Kernel(SHORT_RUNS);

/** Reads the commonest tokens of an RLE body in WebAssembly, several times as fast as one by one. */
export class ShortRuns {
  readonly words: Int32Array;
  readonly #text: string;
  readonly #kernel: Exports;
  readonly #window: Uint8Array;
  readonly #state: Int32Array;
  readonly #encoder: TextEncoder = new TextEncoder();
  #windowStart: number = 0;
  #windowEnd: number = 0;

  constructor(text: string, memory: WebAssembly.Memory) {
    const kernel = new WebAssembly.Instance(KERNEL.module, { env: { memory } }).exports as unknown as Exports;
    this.#text = text;
    this.#kernel = kernel;
    this.#window = new Uint8Array(memory.buffer, kernel.text.value, kernel.WINDOW_BYTES.value);
    this.#state = new Int32Array(memory.buffer, kernel.state.value, 4);
    this.words = new Int32Array(memory.buffer, kernel.words.value, WORDS);
  }

  /** Goes on from `at`, adding to a `word` that holds `bit` cells. */
  read(at: number, word: number, bit: number): Stretch {
    if (at + 1 >= this.#windowEnd) this.#moveWindow(at);
    const state = this.#state;
    state[0] = word;
    state[1] = bit;
    const end =
      this.#windowStart + this.#kernel.readShortRuns(at - this.#windowStart, this.#windowEnd - this.#windowStart);
    return { end, word: state[0], bit: state[1], filled: state[2], lineBreaks: state[3] };
  }

  #moveWindow(start: number): void {
    const text = this.#text.slice(start, start + this.#window.length);
    const { read, written } = this.#encoder.encodeInto(text, this.#window);
    if (read !== written || read < text.length) {
      this.#encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '?'), this.#window);
    }
    this.#windowStart = start;
    this.#windowEnd = start + text.length;
  }
}
