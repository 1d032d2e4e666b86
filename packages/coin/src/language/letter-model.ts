import { Contexts, EMPTY_CONTEXT } from './contexts';

/** A cost is the negative logarithm of a probability. Stored costs are whole numbers, in these parts of a nat. */
export const UNITS_PER_NAT: number = 8;
export const MAX_UNITS: number = 255;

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
    const isStored = new Uint8Array(contexts.count);
    isStored[EMPTY_CONTEXT] = 1;
    let row = 0;
    let maskAt = 0;
    let costAt = 0;
    for (let context = EMPTY_CONTEXT; context < contexts.count; context++) {
      const shorterRow = context === EMPTY_CONTEXT ? 0 : rows[contexts.shorten(context)];
      if (!isStored[context]) {
        rows[context] = shorterRow;
        continue;
      }
      row += classCount;
      rows[context] = row;
      const fallbackCost = stored.costs[costAt++];
      for (let next = 0; next < classCount; next++) {
        const hasFollowed = (stored.masks[maskAt + (next >> 3)] >> (next & 7)) & 1;
        if (hasFollowed) {
          costs[row + next] = stored.costs[costAt++];
          if (!contexts.isFull(context)) isStored[contexts.extend(context, next)] = 1;
        } else {
          costs[row + next] = Math.min(MAX_UNITS, costs[shorterRow + next] + fallbackCost);
        }
      }
      maskAt += maskLength;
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
