import { Contexts, EMPTY_CONTEXT } from './contexts';

/** A cost is the negative logarithm of a probability. Stored costs are whole numbers, in these parts of a nat. */
export const UNITS_PER_NAT: number = 8;
export const MAX_UNITS: number = 255;
const STORED = -1;

/** A letter model as it is stored. Both arrays go through the contexts that were seen in training, in rising order. */
export interface StoredLetters {
  /** For each context, `maskBytes` bytes with one bit for each class that followed it, low bits first. */
  masks: Uint8Array;
  /** For each context, the cost of falling back to the shorter context, then the cost of each class that followed. */
  costs: Uint8Array;
}

export function maskBytes(classCount: number): number {
  return Math.ceil(classCount / 8);
}

/** The cost of each class after each context: character 5-grams, unpacked so that any cost is two look-ups away. */
export class LetterModel {
  readonly contexts: Contexts;
  /** Where each context's row starts in `costs`. A context that was never seen shares the row of a shorter one. */
  readonly rows: Int32Array;
  /** Rows with one cost for each class. The first row is all zeros: the empty context has nothing to fall back to. */
  readonly costs: Uint8Array;

  constructor(classCount: number, stored: StoredLetters) {
    const contexts = new Contexts(classCount);
    const maskLength = maskBytes(classCount);
    const rows = new Int32Array(contexts.count);
    const costs = new Uint8Array((stored.masks.length / maskLength + 1) * classCount);
    // A context was seen if its last class followed the rest of it, so the masks also tell which contexts are stored.
    // Until its own turn comes, such a context is marked in `rows`.
    rows[EMPTY_CONTEXT] = STORED;
    const { masks, costs: storedCosts } = stored;
    let row = 0;
    let maskAt = 0;
    let costAt = 0;
    for (let context = EMPTY_CONTEXT, shorter = 0; context < contexts.count; context++, shorter++) {
      // Neighbours differ in their last class alone, as do their shorter contexts, until that has been through them all.
      if (context <= classCount + 1 || (context - 1) % classCount === 0) shorter = context && contexts.shorten(context);
      const shorterRow = context === EMPTY_CONTEXT ? 0 : rows[shorter];
      if (rows[context] !== STORED) {
        rows[context] = shorterRow;
        continue;
      }
      row += classCount;
      rows[context] = row;
      const fallbackCost = storedCosts[costAt++];
      for (let next = 0; next < classCount; next++) {
        costs[row + next] = Math.min(MAX_UNITS, costs[shorterRow + next] + fallbackCost);
      }
      for (let first = 0; first < classCount; first += 8) {
        for (let bits = masks[maskAt++]; bits !== 0; bits &= bits - 1) {
          const next = first + 31 - Math.clz32(bits & -bits);
          costs[row + next] = storedCosts[costAt++];
          if (!contexts.isFull(context)) rows[contexts.extend(context, next)] = STORED;
        }
      }
    }
    this.contexts = contexts;
    this.rows = rows;
    this.costs = costs;
  }

  /** The cost, in units, of the class `next` after a context. */
  cost(context: number, next: number): number {
    return this.costs[this.rows[context] + next];
  }
}
