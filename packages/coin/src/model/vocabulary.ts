export const ROOT: number = 0;
export const NONE: number = -1;

const SLOT_BITS = 20;
const NEWLINE = 10;

/** The known tokens, as a trie. Tokens are numbered in sorted order, so those below a node form a range. */
export class Vocabulary {
  readonly size: number;
  /** For each node, the token that ends there, or `NONE`. */
  readonly token: Int32Array;
  /** For each node, the range of tokens that start with its text. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** An open-addressed table of pairs: an edge (node and character), and the node that it leads to. */
  readonly #edges: Int32Array = new Int32Array(2 << SLOT_BITS);

  /** Each line of `lines` is one byte, 32 plus the length shared with the token before, and then the rest. */
  constructor(lines: Uint8Array) {
    this.token = new Int32Array(lines.length).fill(NONE);
    this.first = new Int32Array(lines.length);
    this.last = new Int32Array(lines.length);
    const path: number[] = [ROOT];
    let nodes = 1;
    let id = 0;
    for (let at = 0; at < lines.length; at++, id++) {
      let depth = lines[at++] - 32;
      for (; lines[at] !== NEWLINE; at++) {
        const edge = (path[depth] << 7) | lines[at];
        const slot = this.#slot(edge);
        this.#edges[slot] = edge;
        this.#edges[slot + 1] = nodes;
        this.first[nodes] = id;
        path[++depth] = nodes++;
      }
      this.token[path[depth]] = id;
      for (; depth >= 0; depth--) this.last[path[depth]] = id;
    }
    this.size = id;
  }

  child(node: number, code: number): number {
    return this.#edges[this.#slot((node << 7) | code) + 1] || NONE;
  }

  /** The node that some character codes lead to, or `NONE`. */
  find(codes: Uint8Array, start: number, end: number): number {
    let node = ROOT;
    for (let at = start; at < end && node !== NONE; at++) node = this.child(node, codes[at]);
    return node;
  }

  /** The number of a token that is known to be there. */
  idOf(token: string): number {
    return this.token[this.find(new TextEncoder().encode(token), 0, token.length)];
  }

  #slot(edge: number): number {
    const edges = this.#edges;
    let slot = (Math.imul(edge, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 1;
    while (edges[slot] !== edge && edges[slot] !== 0) slot = (slot + 2) & (edges.length - 1);
    return slot;
  }
}
