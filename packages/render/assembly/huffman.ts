// Huffman codes, in deflate's canonical form. For each symbol, an alphabet holds how often it is used (32 bits), and its
// code and the code's length (16 bits each).
import { NODES } from './memory';

const NODE_BYTES: usize = 8;

function usesOf(alphabet: usize, symbol: u32): u32 {
  return load<u32>(alphabet + 8 * symbol);
}

export function countUse(alphabet: usize, symbol: u32): void {
  store<u32>(alphabet + 8 * symbol, usesOf(alphabet, symbol) + 1);
}

/** Its first bit is the lowest, ready to be written. */
export function codeOf(alphabet: usize, symbol: u32): u32 {
  return load<u16>(alphabet + 8 * symbol, 4);
}

/** It is 0 for a symbol that is not used. */
export function codeLengthOf(alphabet: usize, symbol: u32): u32 {
  return load<u16>(alphabet + 8 * symbol, 6);
}

// A node is its weight (32 bits), a leaf's symbol (16), and a link (16): first to its parent, and later its depth.

function weightOf(node: u32): u32 {
  return load<u32>(NODES + NODE_BYTES * node);
}

function setWeight(node: u32, weight: u32): void {
  store<u32>(NODES + NODE_BYTES * node, weight);
}

function linkOf(node: u32): u32 {
  return load<u16>(NODES + NODE_BYTES * node, 6);
}

function setLink(node: u32, link: u32): void {
  store<u16>(NODES + NODE_BYTES * node, link, 6);
}

/** Lists the symbols that are used as leaves, the lightest first, and returns their number. */
function listLeaves(alphabet: usize, symbols: u32): u32 {
  let leaves: u32 = 0;
  for (let symbol: u32 = 0; symbol < symbols; symbol++) {
    const uses = usesOf(alphabet, symbol);
    if (uses === 0) continue;
    let at = NODES + NODE_BYTES * leaves++;
    for (; at > NODES && load<u32>(at - NODE_BYTES) > uses; at -= NODE_BYTES) {
      store<u64>(at, load<u64>(at - NODE_BYTES));
    }
    store<u64>(at, (u64(symbol) << 32) | uses);
  }
  return leaves;
}

/** Joins the two lightest nodes until one is left, and gives each node its depth. Returns the greatest. */
function growTree(leaves: u32): u32 {
  const root: u32 = 2 * leaves - 2;
  // Joined nodes come out in order of weight, so the lightest node is the next leaf or the next of those.
  let leaf: u32 = 0;
  let joined = leaves;
  for (let parent = leaves; parent <= root; parent++) {
    let weight: u32 = 0;
    for (let side = 0; side < 2; side++) {
      const isLeaf = leaf < leaves && (joined === parent || weightOf(leaf) <= weightOf(joined));
      const child = isLeaf ? leaf++ : joined++;
      weight += weightOf(child);
      setLink(child, parent);
    }
    setWeight(parent, weight);
  }
  setLink(root, 0);
  for (let node = i32(root) - 1; node >= 0; node--) setLink(node, linkOf(linkOf(node)) + 1);
  return linkOf(0);
}

function reversed(code: u32, length: u32): u32 {
  let bits: u32 = 0;
  for (let bit: u32 = 0; bit < length; bit++) bits = (bits << 1) | ((code >> bit) & 1);
  return bits;
}

/** Gives each symbol that is used a code of at most `mostBits`. The alphabet has been zeroed before its uses were counted. */
export function chooseCodes(alphabet: usize, symbols: u32, mostBits: u32): void {
  let leaves = listLeaves(alphabet, symbols);
  // A code must be complete, which takes two symbols.
  for (let spare: u32 = 0; leaves < 2; spare++) {
    countUse(alphabet, spare);
    leaves = listLeaves(alphabet, symbols);
  }
  // Halving the weights, rounded up, evens them out and so flattens the tree.
  while (growTree(leaves) > mostBits) {
    for (let leaf: u32 = 0; leaf < leaves; leaf++) setWeight(leaf, (weightOf(leaf) + 1) >> 1);
  }
  for (let leaf: u32 = 0; leaf < leaves; leaf++) {
    store<u16>(alphabet + 8 * u32(load<u16>(NODES + NODE_BYTES * leaf, 4)), linkOf(leaf), 6);
  }
  for (let length: u32 = 1, code: u32 = 0; length <= linkOf(0); length++, code <<= 1) {
    for (let symbol: u32 = 0; symbol < symbols; symbol++) {
      if (codeLengthOf(alphabet, symbol) === length) store<u16>(alphabet + 8 * symbol, reversed(code++, length), 4);
    }
  }
}
