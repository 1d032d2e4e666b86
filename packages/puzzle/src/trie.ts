export const ROOT = 0;
export const NONE = -1;

// A node is two numbers: its bits, and its first child. Nodes are laid out level by level, with children side by side
// in the order of their letters, so the levels that every walk visits stay in the cache.
/** Bit 0 says that a word ends here. Each of the next 30 says that a letter leads on. */
const ENDS_WORD = 1;
/** This bit stands for all the higher letters, which are found by binary search. */
const HIGH_LETTERS = 31;
/** A word's sort key is its next letter times this number, plus its index. So a plain numeric sort groups by letter. */
const INDEXES = 2 ** 32;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A trie over letters numbered from 1, for an alphabet of any size. Words are known by their indexes. */
export class Trie {
  /** For each word, the next with the same letters, or `NONE`. */
  readonly twins: Int32Array;
  readonly #nodes: Int32Array;
  readonly #letters: Uint16Array;
  readonly #words: Int32Array;

  /** `text` holds the words one after another, each closed by a 0. */
  constructor(text: Uint16Array) {
    const starts: number[] = [];
    for (let at = 0; at < text.length; at = text.indexOf(0, at) + 1) starts.push(at);
    const mostNodes = text.length - starts.length + 2;
    this.twins = new Int32Array(starts.length).fill(NONE);
    this.#nodes = new Int32Array(2 * mostNodes);
    this.#letters = new Uint16Array(mostNodes);
    this.#words = new Int32Array(mostNodes);
    this.#build(text, starts);
  }

  /** The node one letter further on, or `NONE`. Letter 0 leads nowhere. */
  child(node: number, letter: number): number {
    const bits = this.#nodes[2 * node] & ~ENDS_WORD;
    if (letter >= HIGH_LETTERS) return bits < 0 ? this.#search(node, letter) : NONE;
    if ((bits & (1 << letter)) === 0) return NONE;
    return this.#nodes[2 * node + 1] + countBits(bits & ~(-1 << letter));
  }

  /** The first word that ends at a node, or `NONE`. */
  wordAt(node: number): number {
    return this.#nodes[2 * node] & ENDS_WORD ? this.#words[node] : NONE;
  }

  #search(node: number, letter: number): number {
    // A node's children end where those of the next node begin.
    let low = this.#nodes[2 * node + 1];
    let high = this.#nodes[2 * (node + 1) + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#letters[middle] === letter) return middle;
      if (this.#letters[middle] < letter) low = middle + 1;
      else high = middle;
    }
    return NONE;
  }

  /**
   * Builds the nodes level by level. Each node owns a stretch of `order`, which holds the words that pass through it.
   * Sorting the stretch by the words' next letters splits it among the children. `cursors` point at those letters.
   */
  #build(text: Uint16Array, cursors: number[]): void {
    const nodes = this.#nodes;
    const order = Float64Array.from(cursors.keys());
    // Until a node's turn comes, its two numbers are the ends of its stretch.
    nodes[2 * ROOT + 1] = order.length;
    let count = 1;
    for (let node = ROOT; node < count; node++) {
      const start = nodes[2 * node];
      const end = nodes[2 * node + 1];
      for (let at = start; at < end; at++) {
        const word = order[at] >>> 0;
        order[at] = text[cursors[word]] * INDEXES + word;
        cursors[word]++;
      }
      if (end - start > 1) order.subarray(start, end).sort();
      nodes[2 * node + 1] = count;
      let bits = 0;
      let previous = NONE;
      for (let at = start; at < end; at++) {
        const letter = Math.floor(order[at] / INDEXES);
        if (letter === 0) {
          // The word ends here, so its sort key is just its index.
          if (previous === 0) this.twins[order[at - 1]] = order[at];
          else this.#words[node] = order[at];
        } else if (letter === previous) {
          // The word joins the stretch of the newest child.
          nodes[2 * (count - 1) + 1]++;
        } else {
          // The word starts the stretch of a new child.
          nodes[2 * count] = at;
          nodes[2 * count + 1] = at + 1;
          this.#letters[count] = letter;
          count++;
        }
        bits |= 1 << Math.min(letter, HIGH_LETTERS);
        previous = letter;
      }
      nodes[2 * node] = bits;
    }
    nodes[2 * count + 1] = count;
  }
}
