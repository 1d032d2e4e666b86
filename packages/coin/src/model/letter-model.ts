/** Costs are negative logarithms of probabilities. Stored ones are whole numbers, in these parts of a nat. */
export const UNITS_PER_NAT: number = 8;
export const CLASS_COUNT: number = 32;
export const MAX_CONTEXT: number = 4;

/** A context is a 1 followed by five bits for each class, oldest first. */
export const EMPTY_CONTEXT: number = 1;
export const CONTEXT_LIMIT: number = 2 << (5 * MAX_CONTEXT);

/** The context without its oldest class. */
export function shorten(context: number): number {
  const top = 1 << (26 - Math.clz32(context));
  return top | (context & (top - 1));
}

/** The context after one more class. */
export function advance(context: number, next: number): number {
  const longer = (context << 5) | next;
  return longer < CONTEXT_LIMIT ? longer : (longer & (CONTEXT_LIMIT / 2 - 1)) | (CONTEXT_LIMIT / 2);
}

/**
 * Character 5-grams. The stored form lists the contexts that were seen, shortest first and in rising order. For each,
 * `masks` has 32 bits that tell which classes followed it, and `costs` has the cost of falling back to the shorter
 * context and then the cost of each of those classes.
 */
export class LetterModel {
  /** Where each context's row starts in `costs`. One that was never seen shares the row of a shorter one. */
  readonly rows: Int32Array = new Int32Array(CONTEXT_LIMIT);
  readonly costs: Uint8Array;

  constructor(masks: Uint8Array, stored: Uint8Array) {
    const { rows } = this;
    const maskView = new DataView(masks.buffer, masks.byteOffset, masks.length);
    const costs = new Uint8Array((masks.length / 4 + 1) * CLASS_COUNT);
    const seen = new Uint8Array(CONTEXT_LIMIT).fill(1, EMPTY_CONTEXT, EMPTY_CONTEXT + 1);
    let row = 0;
    let read = 0;
    for (let first = EMPTY_CONTEXT; first < CONTEXT_LIMIT; first <<= 5) {
      for (let context = first; context < 2 * first; context++) {
        const shorter = context === EMPTY_CONTEXT ? 0 : rows[shorten(context)];
        rows[context] = shorter;
        if (!seen[context]) continue;
        const mask = maskView.getInt32((4 * row) / CLASS_COUNT, true);
        const fallback = stored[read++];
        row += CLASS_COUNT;
        rows[context] = row;
        for (let next = 0; next < CLASS_COUNT; next++) {
          const followed = (mask >>> next) & 1;
          costs[row + next] = followed ? stored[read++] : Math.min(255, costs[shorter + next] + fallback);
          if (followed && first << 5 < CONTEXT_LIMIT) seen[(context << 5) | next] = 1;
        }
      }
    }
    this.costs = costs;
  }

  /** In units. */
  cost(context: number, next: number): number {
    return this.costs[this.rows[context] + next];
  }
}
