import type { RandomSource } from '@lab/core';
import { AXES } from '../directions';
import { NONE } from '../trie';
import type { Board } from './board';
import { cellOf, directionOf, type Spot, toSpot } from './spot';
import type { Strays } from './strays';

export interface PackingRules {
  /** Indexes of the allowed directions. */
  directions: number[];
  strays: Strays;
  /** Cells to leave empty, for a message. */
  reserve: number;
}

const MOST_CROSSINGS = 4;
/** Up to this load words are scattered, and only some look for a crossing. */
const ROOMY_LOAD = 0.65;
const CROSSING_SHARE = 0.5;
/** Spots that would spell a stray are passed over, up to this many for one word. */
const MAX_BANNED = 8;
/** The whole search ends after this many times its patience, progress or not. */
const MAX_PATIENCES = 4;
const SPOTS_SAMPLED = 60;
/** Each move also gives a few waiting words another try, and a few placed ones the chance of a tighter spot. */
const RETRIED_WORDS = 3;
const SHAKEN_WORDS = 2;
/** A move may lose up to this much, in the units of `#cost`, and still be kept. */
const TOLERANCE = 2.5;
const WAITING_LETTER_COST = 2;

/**
 * Puts words on a board without making a stray. It lays them longest first, each in the least used direction that has
 * room. Words left waiting then push their way in, and those they displace look for other spots; a move is undone if
 * it leaves things much worse.
 */
export class Packer {
  readonly #board: Board;
  readonly #rules: PackingRules;
  readonly #random: RandomSource;
  #waiting: number[] = [];
  /** Pairs of a word and its earlier spot, for undoing the current move. */
  readonly #journal: number[] = [];

  constructor(board: Board, rules: PackingRules, random: RandomSource) {
    this.#board = board;
    this.#rules = rules;
    this.#random = random;
  }

  /** Returns the words left over at the best moment: none, unless `patience` work went by without progress. */
  pack(patience: number, onProgress: (fraction: number) => void): number[] {
    const board = this.#board;
    const { words } = board;
    const isRoomy = words.reduce((total, letters) => total + letters.length, 0) <= ROOMY_LOAD * board.cells.length;
    for (const [done, word] of this.#longestFirst([...words.keys()]).entries()) {
      const enough = isRoomy ? Number(this.#random.random() < CROSSING_SHARE) : MOST_CROSSINGS;
      if (!this.#placeEvenly(word, enough, Infinity)) this.#waiting.push(word);
      onProgress((done - this.#waiting.length) / words.length);
    }
    const lastDeadline = board.work + MAX_PATIENCES * patience;
    let deadline = 0;
    let fewest: number[] | undefined;
    for (;;) {
      if (this.#waiting.length === 0) {
        this.#evenOut();
        if (!this.#liftStray()) return [];
      }
      if (!fewest || this.#waiting.length < fewest.length) {
        fewest = [...this.#waiting];
        deadline = Math.min(board.work + patience, lastDeadline);
      }
      if (board.work >= deadline) return fewest;
      onProgress(1 - fewest.length / words.length);
      this.#pushIn(this.#random.choice(this.#waiting));
    }
  }

  #longestFirst(words: number[]): number[] {
    this.#random.shuffle(words);
    return words.sort((a, b) => this.#board.words[b].length - this.#board.words[a].length);
  }

  /** Puts a word on a free spot, unless that spells a stray or eats into the reserve. */
  #tryPut(word: number, spot: Spot): boolean {
    const board = this.#board;
    const step = board.steps[directionOf(spot)];
    board.put(word, spot);
    let isSound = board.emptyCells >= this.#rules.reserve;
    for (let left = board.words[word].length, cell = cellOf(spot); isSound && left > 0; left--, cell += step) {
      isSound = !this.#rules.strays.crosses(board, cell);
    }
    if (isSound) this.#journal.push(word, NONE);
    else board.remove(word);
    return isSound;
  }

  /** Takes the spot with the most crossings in any of these directions; in a tie, the least used direction. */
  #place(word: number, directions: number[], enough: number): boolean {
    const board = this.#board;
    for (const banned: Spot[] = []; banned.length < MAX_BANNED; ) {
      let best = NONE;
      let bestWorth = -Infinity;
      for (const direction of directions) {
        const spot = board.findSpot(word, direction, enough, banned, this.#random);
        if (spot === NONE) continue;
        const worth = board.crossings - (board.directionCounts[direction] + this.#random.random()) / board.words.length;
        if (worth <= bestWorth) continue;
        best = spot;
        bestWorth = worth;
      }
      if (best === NONE) return false;
      if (this.#tryPut(word, best)) return true;
      banned.push(best);
    }
    return false;
  }

  /** Tries the directions that have fewer than `limit` words, the least used first. */
  #placeEvenly(word: number, enough: number, limit: number): boolean {
    const counts = this.#board.directionCounts;
    const directions = this.#rules.directions.filter((direction) => counts[direction] < limit);
    this.#random.shuffle(directions);
    directions.sort((a, b) => counts[a] - counts[b]);
    return directions.some((direction) => this.#place(word, [direction], enough));
  }

  /** Moves words from much used directions to less used ones, where there is room. */
  #evenOut(): void {
    const board = this.#board;
    for (let word = 0; word < board.words.length; word++) {
      const spot = board.spots[word];
      board.remove(word);
      if (!this.#placeEvenly(word, MOST_CROSSINGS, board.directionCounts[directionOf(spot)])) board.put(word, spot);
    }
  }

  /** A word that is taken out can leave its letters behind, on the words that crossed it. Lifts one of those. */
  #liftStray(): boolean {
    const board = this.#board;
    const cell = board.cells.find((candidate) => this.#rules.strays.crosses(board, candidate));
    if (cell === undefined) return false;
    for (let axis = 0; axis < AXES; axis++) {
      const word = board.ownerOf(cell, axis);
      if (word === NONE) continue;
      board.remove(word);
      this.#waiting.push(word);
    }
    return true;
  }

  #lift(word: number): void {
    this.#journal.push(word, this.#board.spots[word]);
    this.#board.remove(word);
  }

  /** Letters still to be placed weigh most; among equals, the more empty cells the better. */
  #cost(waiting: number[]): number {
    const letters = waiting.reduce((total, word) => total + this.#board.words[word].length, 0);
    return letters * WAITING_LETTER_COST - this.#board.emptyCells;
  }

  /** Of a few random spots, the one whose blockers have the fewest letters. */
  #cheapestSpot(word: number): Spot {
    const board = this.#board;
    const { directions } = this.#rules;
    const blockers: number[] = [];
    let best = NONE;
    let fewest = Infinity;
    for (let left = SPOTS_SAMPLED; left > 0; left--) {
      const bits = this.#random.uint32();
      const spot = toSpot(board.cells[(bits >>> 8) % board.cells.length], directions[(bits & 255) % directions.length]);
      if (!board.findBlockers(word, spot, blockers)) continue;
      let letters = 0;
      for (const blocker of blockers) letters += board.words[blocker].length;
      if (letters >= fewest) continue;
      best = spot;
      fewest = letters;
    }
    return best;
  }

  #pushIn(word: number): void {
    const board = this.#board;
    const spot = this.#cheapestSpot(word);
    if (spot === NONE) return;
    const limit = this.#cost(this.#waiting) + TOLERANCE * this.#random.random();
    const lifted: number[] = [];
    board.findBlockers(word, spot, lifted);
    for (let left = SHAKEN_WORDS; left > 0; left--) {
      const other = this.#random.uint32() % board.words.length;
      if (board.spots[other] !== NONE && !lifted.includes(other)) lifted.push(other);
    }
    this.#journal.length = 0;
    for (const other of lifted) this.#lift(other);
    if (this.#tryPut(word, spot)) {
      const others = this.#waiting.filter((other) => other !== word);
      const retried = others.splice(0, RETRIED_WORDS);
      for (const other of this.#longestFirst([...lifted, ...retried])) {
        if (!this.#place(other, this.#rules.directions, MOST_CROSSINGS)) others.push(other);
      }
      if (others.length === 0 || this.#cost(others) <= limit) {
        this.#waiting = others;
        return;
      }
    }
    this.#undo();
  }

  #undo(): void {
    for (let at = this.#journal.length - 2; at >= 0; at -= 2) {
      if (this.#journal[at + 1] === NONE) this.#board.remove(this.#journal[at]);
      else this.#board.put(this.#journal[at], this.#journal[at + 1]);
    }
  }
}
