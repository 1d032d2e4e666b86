import { RowBuilder } from '../runs';
import { type Change, changedPixels, type Masking } from './changes';
import type { Compressor } from './lzw';

const MASKINGS: Masking[] = ['transparent', 'opaque', 'blended'];
/** Frames that pack to fewer bytes than this are cheap enough to try every masking on. */
const SMALL_BYTES = 3000;
/** Larger frames keep the masking that won the last trial, for up to this many frames. */
const FRAMES_BETWEEN_TRIALS = 16;

/** Compresses each change with the masking that has lately given the fewest bytes. */
export class Packer {
  readonly #compressor: Compressor;
  readonly #builder: RowBuilder = new RowBuilder(0);
  #best: Masking = 'transparent';
  #framesUntilTrial: number = 0;
  #trials: number = 0;

  constructor(compressor: Compressor) {
    this.#compressor = compressor;
  }

  pack(change: Change): Uint8Array {
    const packed = (masking: Masking): Uint8Array =>
      this.#compressor.compress(changedPixels(change, masking, this.#builder));
    let data = packed(this.#best);
    this.#framesUntilTrial--;
    if (this.#framesUntilTrial > 0 && data.length >= SMALL_BYTES) return data;
    // The gap between trials starts at one frame and grows, since a pattern changes character fastest at the start.
    this.#trials++;
    this.#framesUntilTrial = Math.min(FRAMES_BETWEEN_TRIALS, this.#trials);
    for (const masking of MASKINGS.filter((other) => other !== this.#best)) {
      const rival = packed(masking);
      if (rival.length < data.length) {
        data = rival;
        this.#best = masking;
      }
    }
    return data;
  }
}
