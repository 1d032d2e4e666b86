import { LEAF_SIDE, type Quadtree, withRoom } from './quadtree';

/** Makes a tree from the bottom up. A node with nothing in it is not added, and gets the number 0. */
export class TreeWriter {
  readonly #planes: number;
  readonly #branches: number[] = [0, 0, 0, 0];
  #leaves: Int32Array;
  #leafCount: number = 1;

  constructor(planes: number) {
    this.#planes = planes;
    this.#leaves = new Int32Array(planes * LEAF_SIDE);
  }

  /** `wordAt` gives the rows of the first plane, then those of the next. */
  addLeaf(wordAt: (word: number) => number): number {
    const words = this.#planes * LEAF_SIDE;
    const start = this.#leafCount * words;
    this.#leaves = withRoom(this.#leaves, start + words);
    let anyCells = 0;
    for (let word = 0; word < words; word++) {
      this.#leaves[start + word] = wordAt(word);
      anyCells |= this.#leaves[start + word];
    }
    return anyCells ? this.#leafCount++ : 0;
  }

  addBranch(children: readonly number[]): number {
    if (!children.some(Boolean)) return 0;
    this.#branches.push(...children);
    return this.#branches.length / 4 - 1;
  }

  finish(root: number, level: number, x: bigint, y: bigint): Quadtree {
    const leaves = this.#leaves.subarray(0, this.#leafCount * this.#planes * LEAF_SIDE);
    return { planes: this.#planes, leaves, branches: new Int32Array(this.#branches), root, level, x, y };
  }
}
