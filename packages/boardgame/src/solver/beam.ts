import type { Work } from '@lab/core';
import type { Move } from '../rules/board';
import type { Grid } from '../rules/grid';
import type { Budget } from './budget';
import { Estimator } from './estimate';
import { type Aim, Explorer } from './explorer';
import { RecentHashes, Shortlist } from './shortlist';
import { Trail } from './trail';

/** A beam that has not bettered its best estimate for so many moves is going round in circles. */
const PATIENCE = 60;
/** A search accepts about this many positions for each place in the beam. It sizes the table of those seen. */
const TURNOVER = 256;

export interface Attempt {
  isWin: boolean;
  /** The win, or else the way to the most promising position. */
  moves: Move[];
}

/** The positions that a beam holds at one depth. */
interface Layer {
  words: Int32Array;
  costs: number[];
  hashes: number[];
  /** The number that the layer's first position has in the trail. The others follow in order. */
  firstInTrail: number;
}

/** Beam search: breadth first, but keeping only the `width` most promising positions after each move. */
export class Beam {
  readonly #start: Grid;
  readonly #budget: Budget;
  readonly #explorer: Explorer;
  /** Estimates what a move changes when it makes no square. */
  readonly #ofSwap: Estimator;
  /** Estimates a whole position after its squares have gone. */
  readonly #ofSettled: Estimator;

  constructor(start: Grid, budget: Budget, aim: Aim = 'goal') {
    this.#start = start;
    this.#budget = budget;
    this.#explorer = new Explorer(start, budget, aim);
    this.#ofSwap = new Estimator(this.#explorer.grid, budget);
    this.#ofSettled = new Estimator(this.#explorer.settled, budget);
  }

  /** Looks for a win of at most `maxMoves` moves, until the budget has spent `limit` steps. */
  *search(width: number, maxMoves: number, limit: number): Work<Attempt> {
    const budget = this.#budget;
    const explorer = this.#explorer;
    const trail = new Trail();
    const shortlist = new Shortlist(width);
    const seen = new RecentHashes(width * TURNOVER);
    let layer = this.#firstLayer();
    let best = { cost: Infinity, depth: 0, position: 0 };
    seen.add(layer.hashes[0]);
    for (let depth = 1; depth <= Math.min(maxMoves, best.depth + PATIENCE) && !budget.isPast(limit); depth++) {
      for (let parent = 0; parent < layer.costs.length && !budget.isPast(limit); parent++) {
        explorer.open(layer.words, parent * this.#start.words.length, layer.hashes[parent], depth === 1);
        this.#ofSwap.survey();
        for (;;) {
          const outcome = this.#offerMoves(layer.costs[parent], parent, shortlist, seen);
          if (outcome === 'finished') break;
          yield budget.pause();
          if (budget.isPast(limit)) break;
        }
        if (explorer.isWin) {
          const won = trail.add(layer.firstInTrail + parent, explorer.swap);
          return { isWin: true, moves: trail.movesTo(won, explorer) };
        }
      }
      layer = this.#nextLayer(layer, shortlist, trail);
      if (layer.costs[0] < best.cost) best = { cost: layer.costs[0], depth, position: layer.firstInTrail };
    }
    return { isWin: false, moves: trail.movesTo(best.position, explorer) };
  }

  #firstLayer(): Layer {
    const { words } = this.#start;
    this.#explorer.settled.load(words);
    return { words, costs: [this.#ofSettled.total()], hashes: [this.#explorer.hashOf(this.#start)], firstInTrail: 0 };
  }

  /**
   * Offers the open position's moves to the shortlist, and stops at a win. After `paused`, the next call goes on from
   * the same move. This loop is the hot one, so it is kept out of the generator.
   */
  #offerMoves(parentCost: number, parent: number, shortlist: Shortlist, seen: RecentHashes): 'finished' | 'paused' {
    const explorer = this.#explorer;
    while (!this.#budget.isPauseDue) {
      const hasMove = explorer.next();
      if (!hasMove || explorer.isWin) return 'finished';
      const makesSquare = explorer.child === explorer.settled;
      const cost = makesSquare ? this.#ofSettled.total() : parentCost + this.#ofSwap.change(explorer.from, explorer.to);
      if (!shortlist.accepts(cost) || seen.has(explorer.childHash)) continue;
      seen.add(explorer.childHash);
      shortlist.add(cost, explorer.childHash, parent, explorer.swap, makesSquare);
    }
    return 'paused';
  }

  #nextLayer(before: Layer, shortlist: Shortlist, trail: Trail): Layer {
    const { length } = this.#start.words;
    const moves = shortlist.take();
    const layer: Layer = {
      words: new Int32Array(moves.length * length),
      costs: moves.map((move) => shortlist.costs[move]),
      hashes: moves.map((move) => shortlist.hashes[move]),
      firstInTrail: trail.length,
    };
    moves.forEach((move, index) => {
      const parent = shortlist.parents[move];
      const swap = shortlist.swaps[move];
      const child = this.#explorer.replay(before.words, parent * length, swap, shortlist.makesSquare[move] === 1);
      layer.words.set(child.words, index * length);
      trail.add(before.firstInTrail + parent, swap);
    });
    return layer;
  }
}
