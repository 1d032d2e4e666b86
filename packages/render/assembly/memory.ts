// Where the kernel keeps its tables. What the caller copies in, and what it reads back, lies from `FREE` on.

export const MAX_CODES: u32 = 4096;
/** From one colour's chains to the next's. At a power of two, all would compete for one place in the cache. */
export const CHAINS_PER_COLOR: u32 = MAX_CODES + 16;
/** The most pixels in a line, with room for a vector to run over its end. */
const LINE_ROOM: usize = 8192 + 32;

/** For each colour and code, where its chain starts in `LINKS` and how long it is; 32 bits each. */
export const CHAINS: usize = 0;
/** The codes of all chains, 16 bits each. A full chain moves to twice the room, so a code takes fewer than four places. */
export const LINKS: usize = CHAINS + 4 * 256 * CHAINS_PER_COLOR;
/** For each code, the address of its chain, so that a reset wipes only the chains in use; 32 bits each. */
export const PARENTS: usize = LINKS + 2 * 4 * MAX_CODES + 16;
/** The runs of one line, with room for one more before them. runs.ts says what each holds. */
export const RUN_BYTES: usize = 16;
export const RUNS: usize = PARENTS + 4 * MAX_CODES + RUN_BYTES;
/** One line while it is masked for a GIF, or packed for a PNG. */
export const WORKING_LINE: usize = RUNS + RUN_BYTES * LINE_ROOM;

/** How far back deflate can copy from. */
export const WINDOW: u32 = 32768;
export const HASH_BITS: u32 = 14;
export const BLOCK_TOKENS: u32 = 32768;
/** Room for the symbols of any of deflate's alphabets. */
const MAX_SYMBOLS: u32 = 288;
/** huffman.ts says what an alphabet holds. */
export const ALPHABET_BYTES: usize = 8 * MAX_SYMBOLS;

/** For each hash, the last address that had it; and for each address in the window, the one before. 32 bits each. */
export const LAST_SEEN: usize = WORKING_LINE + LINE_ROOM;
export const SEEN_BEFORE: usize = LAST_SEEN + (4 << HASH_BITS);
/** The literals and copies of one block, 32 bits each. */
export const TOKENS: usize = SEEN_BEFORE + 4 * WINDOW;
/** The alphabets of a block: for literals and the lengths of copies, for distances, and for its heading. */
export const LITERALS: usize = TOKENS + 4 * BLOCK_TOKENS;
export const DISTANCES: usize = LITERALS + ALPHABET_BYTES;
export const HEADING: usize = DISTANCES + ALPHABET_BYTES;
/** The leaves of a Huffman tree, and then its other nodes; 8 bytes each. */
export const NODES: usize = HEADING + ALPHABET_BYTES;
export const FREE: usize = NODES + 8 * 2 * MAX_SYMBOLS;
