import { type Change, type Coding, MASKINGS, type Masking } from '../change';

/** Frames that pack to fewer bytes than this are cheap enough to try every masking on. */
const SMALL_BYTES = 3000;
/** On larger frames, a masking that lost waits this many frames for each hundredth that it lost by, within limits. */
const WAIT_PER_HUNDREDTH = 4;
const SHORTEST_WAIT = 12;
const LONGEST_WAIT = 64;

/** Compresses each change with the masking that has lately given the fewest bytes. */
export class Packer {
  #best: Masking = 'transparent';
  #frame: number = 0;
  readonly #nextTrial: Record<Masking, number> = { opaque: 0, transparent: 0, blended: 0 };

  /** The data lasts until something else is compressed. */
  pack(change: Change, coding: Coding): Uint8Array {
    this.#frame++;
    const usual = change.gifData(this.#best, coding);
    const isDue = (masking: Masking): boolean => usual.length < SMALL_BYTES || this.#nextTrial[masking] <= this.#frame;
    const rivals = MASKINGS.filter((masking) => masking !== this.#best && isDue(masking));
    if (rivals.length === 0) return usual;

    let data = usual.slice();
    const sizes = new Map([[this.#best, data.length]]);
    for (const masking of rivals) {
      const rival = change.gifData(masking, coding);
      sizes.set(masking, rival.length);
      if (rival.length >= data.length) continue;
      data = rival.slice();
      this.#best = masking;
    }
    for (const [masking, size] of sizes) this.#nextTrial[masking] = this.#frame + this.#wait(size / data.length - 1);
    return data;
  }

  /** The frames until a masking is tried again that took this share more bytes than the best. */
  #wait(excess: number): number {
    const deserved = Math.max(SHORTEST_WAIT, WAIT_PER_HUNDREDTH * 100 * excess);
    // Early waits are short, since a pattern changes character fastest at the start.
    return Math.min(deserved, LONGEST_WAIT, 2 * this.#frame);
  }
}
