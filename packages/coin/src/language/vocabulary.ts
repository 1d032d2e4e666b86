export const ROOT: number = 0;
/** In place of a node or a token that does not exist. */
export const NONE: number = -1;

/** In the stored form, this is added to a length to keep it apart from the line break. */
export const LENGTH_OFFSET: number = 32;
const NEWLINE = 10;

/**
 * The known tokens, as a trie: each node is the start of some token, and each edge adds one code to it. Tokens are
 * numbered in sorted order, so those below a node form a range.
 */
export class Vocabulary {
  /** The number of tokens. */
  readonly size: number;
  /** For each node, the first and the last of the tokens that start with its text. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** For each node, the edge that leads to it. A node's first child is the node after it. */
  readonly #incoming: Int32Array;
  /** The other children: a hash table with open addressing. Each slot is an edge, and the node that it leads to. */
  readonly #edges: Int32Array;
  /** How far a 32-bit hash is shifted down to give a slot. */
  readonly #hashShift: number;
  readonly #lines: Uint8Array;

  /** `lines` has a line for each token: one byte for the length that it shares with the token before, then the rest. */
  constructor(lines: Uint8Array) {
    let size = 0;
    for (let at = 0; at < lines.length; at++) size += Number(lines[at] === NEWLINE);
    this.size = size;
    this.#lines = lines;
    // A token branches off once, so the table always has free slots.
    this.#hashShift = Math.clz32(1.5 * size + 1);
    this.#edges = new Int32Array(2 << (32 - this.#hashShift));
    // There is a node for the root, one for each code that is written, and one after the last.
    const [first, last, incoming] = [0, 0, 0].map(() => new Int32Array(lines.length - 2 * size + 2));
    // The nodes from the root to the end of the present token.
    const path = new Int32Array(256);
    for (let at = 0, id = 0, node = ROOT; at < lines.length; at++, id++) {
      let depth = lines[at] - LENGTH_OFFSET;
      for (at++; lines[at] !== NEWLINE; at++) {
        const edge = (path[depth] << 8) | lines[at];
        if (path[depth] !== node++) this.#addEdge(edge, node);
        incoming[node] = edge;
        first[node] = id;
        path[++depth] = node;
      }
      for (; depth >= 0; depth--) last[path[depth]] = id;
    }
    [this.first, this.last, this.#incoming] = [first, last, incoming];
  }

  /** The token that ends at a node, or `NONE`. If none does, the next node goes on with the same token. */
  tokenAt(node: number): number {
    const { first } = this;
    return first[node + 1] === first[node] && this.#incoming[node + 1] !== 0 ? NONE : first[node];
  }

  /** The node that one more code leads to, or `NONE`. */
  child(node: number, code: number): number {
    const edge = (node << 8) | code;
    return this.#incoming[node + 1] === edge ? node + 1 : this.#edges[this.#slotOf(edge) + 1] || NONE;
  }

  /** The node that some codes lead to from the root, or `NONE`. */
  find(codes: Uint8Array, start: number, end: number): number {
    let node = ROOT;
    for (let at = start; at < end && node !== NONE; at++) node = this.child(node, codes[at]);
    return node;
  }

  /** The number of a token, given as a string with one character for each code, or `NONE`. */
  idOf(token: string): number {
    const codes = Uint8Array.from(token, (character) => character.charCodeAt(0));
    const node = this.find(codes, 0, codes.length);
    return node === NONE ? NONE : this.tokenAt(node);
  }

  /** Calls `visit` with each token and its codes. The list of codes is used again for the next token. */
  forEach(visit: (token: number, codes: readonly number[]) => void): void {
    const lines = this.#lines;
    const codes: number[] = [];
    for (let at = 0, id = 0; at < lines.length; at++, id++) {
      codes.length = lines[at] - LENGTH_OFFSET;
      for (at++; lines[at] !== NEWLINE; at++) codes.push(lines[at]);
      visit(id, codes);
    }
  }

  #addEdge(edge: number, to: number): void {
    const slot = this.#slotOf(edge);
    this.#edges[slot] = edge;
    this.#edges[slot + 1] = to;
  }

  /** The slot that holds an edge, or else the free one where it belongs. */
  #slotOf(edge: number): number {
    const edges = this.#edges;
    let slot = (Math.imul(edge, 0x9e3779b1) >>> this.#hashShift) << 1;
    while (edges[slot] !== edge && edges[slot] !== 0) slot = (slot + 2) & (edges.length - 1);
    return slot;
  }
}
