import { LabError } from '@lab/core';
import type { Bounds } from '../../cells/bounds';
import { Cells } from '../../cells/cells';
import { crop } from '../../cells/crop';
import { countLeaves } from '../../cells/measure';
import { fromRoot, LEAF_LEVEL, LEAF_SIDE, planesFor, type Quadtree, withRoom } from '../../cells/quadtree';
import { fromTheBottomUp } from '../../cells/recursion';
import { floorLog2, greatest, least } from '../../numbers';
import type { ParsedPattern } from '../../pattern/pattern';
import type { BitTransition, LookupTransition } from '../../rules/parsed-rule';
import type { Workspace } from '../../wasm/workspace';
import type { Engine } from '../engine';
import type { Team } from '../team';

/** The exports of assembly/hashlife. A node is its address. */
export interface HashLifeKernel {
  transfer: WebAssembly.Global;
  reset(states: number, neighbours: number, memoryLimit: number): number;
  hasRoom(): number;
  empty(level: number): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  putBlock(): number;
  takeBlock(node: number): void;
  setRoot(node: number, level: number): void;
  getRoot(): number;
  getRootLevel(): number;
  step(exponent: number, budget: number, isHelped: boolean): number;
  leadersResults(): number;
  leadersBatches(): number;
  leadersBlocks(): number;
  helpersResults(): number;
}

const OUTCOME = { done: 0, unfinished: 1, outOfMemory: 2, tooLarge: 3 } as const;
/** A node's last word, which the kernel leaves to us. */
const SPARE_WORD = 7;
/** A few milliseconds' worth between looks at the clock. */
const NODES_PER_CALL = 16_384;
/** A job that has taken this many nodes is likely to last long enough to pay for a helper. */
const NODES_BEFORE_HELP = 40_000;
/** With fewer nodes side by side, a pattern does one thing at a time, and a helper would only do it again. */
const LEAST_SHARED_BATCH = 12;
/** The kernel's exponent for a single step from an odd generation, where that differs from one from an even one. */
const ODD_STEP = -1;
const FIRST_STEP = 8n;
const SLOW_STEP_MS = 1000;
/** In tile steps. A batch waits for memory, however few its nodes, and a node of four leaves also has its cells stepped. */
const WORK = { node: 5, batch: 12, block: 6 };

/** The kernel has room for 4096 levels, and needs a few above the root. */
const HIGHEST_ROOT = 4093;

function universeTooLarge(): LabError {
  return new LabError('too-large', 'the universe would grow past the limit of 2^4000 cells a side');
}

/** Remembers what each square of cells becomes, and so leaps through regular patterns. See assembly/hashlife. */
export class HashLifeEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #kernel: HashLifeKernel;
  readonly #planes: number;
  readonly #team: Team | undefined;
  /** The corner shared by the root's four quarters. */
  readonly #middle: { x: bigint; y: bigint };
  /** If there are walls, only the cells in here are the pattern's. */
  readonly #withinWalls: Bounds | undefined;
  /** Given if odd and even generations step differently. */
  readonly #firstGeneration: bigint | undefined;
  #done: bigint = 0n;
  #nodes: number = 0;
  #work: number = 0;
  /** How many nodes were worked out side by side in the last call. */
  #batchSize: number = 0;
  /** The time spent on the step under way. */
  #stepMs: number = 0;
  #stepsAreSlow: boolean = false;

  constructor(
    { cells: { tree }, rule, generation }: ParsedPattern<BitTransition | LookupTransition>,
    workspace: Workspace,
    kernel: HashLifeKernel,
    team?: Team,
    withinWalls?: Bounds,
  ) {
    if (tree.level > HIGHEST_ROOT) throw universeTooLarge();
    this.#team = team;
    this.#withinWalls = withinWalls;
    this.#firstGeneration = rule.backgroundPeriod > 1 ? generation : undefined;
    this.#workspace = workspace;
    this.#planes = planesFor(rule.states);
    this.#kernel = kernel;
    if (!this.#kernel.reset(rule.states, rule.transition.neighbours, workspace.bytes)) throw workspace.outOfMemory();
    const half = 1n << BigInt(tree.level - 1);
    this.#middle = { x: tree.x + half, y: tree.y + half };
    this.#load(tree);
  }

  get population(): number {
    return Number(this.cells().population);
  }

  get tileCount(): number {
    return countLeaves(this.cells().tree);
  }

  get work(): number {
    return this.#work;
  }

  advance(generations: bigint, milliseconds: number): bigint {
    let now = performance.now();
    const deadline = now + milliseconds;
    let left = generations;
    do {
      const exponent = this.#nextExponent(left);
      const outcome = this.#step(exponent);
      const before = now;
      now = performance.now();
      this.#stepMs += now - before;
      if (outcome === OUTCOME.done) {
        const length = 1n << BigInt(Math.max(0, exponent));
        left -= length;
        this.#done += length;
        this.#stepsAreSlow = this.#stepMs > SLOW_STEP_MS / (this.#stepsAreSlow ? 8 : 1);
        this.#stepMs = 0;
      } else if (outcome !== OUTCOME.unfinished) {
        if (left < generations) break;
        if (outcome === OUTCOME.outOfMemory) throw this.#workspace.outOfMemory();
        throw universeTooLarge();
      }
    } while (left > 0n && now < deadline);
    return generations - left;
  }

  /** Only the leader's nodes count as work, so a helper shows as a need for less of it. */
  #step(exponent: number): number {
    const threads =
      this.#team?.threadsFor(2, this.#batchSize < LEAST_SHARED_BATCH ? 1 : 2, this.#nodes / NODES_BEFORE_HELP) ?? 1;
    const started = performance.now();
    const outcome = this.#kernel.step(exponent, NODES_PER_CALL, threads > 1);
    const nodes = this.#kernel.leadersResults() + 1;
    const batches = this.#kernel.leadersBatches() + 1;
    this.#nodes += nodes;
    this.#work += nodes * WORK.node + batches * WORK.batch + this.#kernel.leadersBlocks() * WORK.block;
    this.#batchSize = nodes / batches;
    this.#team?.record(threads, nodes + (threads > 1 ? this.#kernel.helpersResults() : 0), performance.now() - started);
    return outcome;
  }

  /**
   * Small steps go first, while the pattern is young. Steps then double, so that there is always a recent generation
   * to report or to save, and a slow run makes four of each size.
   */
  #nextExponent(left: bigint): number {
    const longest = greatest(FIRST_STEP, this.#stepsAreSlow ? this.#done / 4n : 2n * this.#done);
    if (this.#firstGeneration === undefined) return floorLog2(least(left & -left, longest));
    // Leaps start from even generations.
    if ((this.#firstGeneration + this.#done) & 1n) return ODD_STEP;
    const even = left & ~1n;
    return even === 0n ? 0 : floorLog2(least(even & -even, longest));
  }

  cells(): Cells {
    const cells = this.#readCells();
    return this.#withinWalls ? crop(cells, this.#withinWalls) : cells;
  }

  #readCells(): Cells {
    const kernel = this.#kernel;
    const level = kernel.getRootLevel();
    const empties = Array.from({ length: level + 1 }, (_, at) => (at < LEAF_LEVEL ? 0 : kernel.empty(at)));
    const memory = new Int32Array(this.#workspace.buffer);
    const words = this.#planes * LEAF_SIDE;
    const block = memory.subarray(kernel.transfer.value / 4, kernel.transfer.value / 4 + words);
    let leaves: Int32Array = new Int32Array(words);
    let branches: Int32Array = new Int32Array(4);
    const leafNodes = [0];
    const branchNodes = [0];

    // A node's spare word holds its number in the tree, if the list of nodes copied so far agrees.
    const copy = (node: number, at: number): number => {
      if (node === empties[at]) return 0;
      const start = node >>> 2;
      const copied = at === LEAF_LEVEL ? leafNodes : branchNodes;
      const known = memory[start + SPARE_WORD];
      if (known < copied.length && copied[known] === node) return known;
      const number = copied.push(node) - 1;
      memory[start + SPARE_WORD] = number;
      if (at === LEAF_LEVEL) {
        kernel.takeBlock(node);
        leaves = withRoom(leaves, (number + 1) * words);
        leaves.set(block, number * words);
        return number;
      }
      branches = withRoom(branches, 4 * number + 4);
      for (let quarter = 0; quarter < 4; quarter++) {
        const child = copy(memory[start + quarter], at - 1);
        branches[4 * number + quarter] = child;
      }
      return number;
    };

    const root = fromTheBottomUp(kernel.getRoot(), level, (node, quarter) => memory[(node >>> 2) + quarter], copy);
    const half = 1n << BigInt(level - 1);
    return new Cells({
      planes: this.#planes,
      leaves: leaves.subarray(0, leafNodes.length * words),
      branches: branches.subarray(0, 4 * branchNodes.length),
      root,
      level,
      x: this.#middle.x - half,
      y: this.#middle.y - half,
    });
  }

  #load(tree: Quadtree): void {
    const { planes, leaves, branches } = tree;
    const kernel = this.#kernel;
    const words = Math.min(planes, this.#planes) * LEAF_SIDE;
    const [leafNodes, branchNodes] = [leaves.length / planes / LEAF_SIDE, branches.length / 4].map(
      (count) => new Int32Array(count),
    );
    let block = new Int32Array(0);

    const load = (number: number, at: number): number => {
      if (number === 0) return kernel.empty(at);
      const loaded = at === LEAF_LEVEL ? leafNodes : branchNodes;
      if (loaded[number] !== 0) return loaded[number];
      if (!kernel.hasRoom()) throw this.#workspace.outOfMemory();
      if (at === LEAF_LEVEL) {
        // The view empties when the memory grows.
        if (block.length === 0) block = new Int32Array(this.#workspace.buffer, kernel.transfer.value, words);
        block.set(leaves.subarray(number * planes * LEAF_SIDE, number * planes * LEAF_SIDE + words));
        loaded[number] = kernel.putBlock();
      } else {
        const nw = load(branches[4 * number], at - 1);
        const ne = load(branches[4 * number + 1], at - 1);
        loaded[number] = kernel.join(
          nw,
          ne,
          load(branches[4 * number + 2], at - 1),
          load(branches[4 * number + 3], at - 1),
        );
      }
      return loaded[number];
    };

    kernel.setRoot(fromRoot(tree, load), tree.level);
  }
}
