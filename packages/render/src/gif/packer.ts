import { RowBuilder } from '../runs';
import { type Change, changedPixels, type Masking } from './changes';
import type { Compressor } from './lzw';

const MASKINGS: Masking[] = ['transparent', 'opaque', 'blended'];
/** Frames that pack to fewer bytes than this are cheap enough to try every way. */
const SMALL_BYTES = 3000;
/** Larger ones keep the way that last won for this many frames. */
const FRAMES_BETWEEN_TRIALS = 16;

/** Compresses each change in the way that has lately given the fewest bytes. */
export class Packer {
  readonly #compressor: Compressor;
  readonly #builder: RowBuilder = new RowBuilder(0);
  #best: Masking = 'transparent';
  #untilTrial: number = 0;
  #trials: number = 0;

  constructor(compressor: Compressor) {
    this.#compressor = compressor;
  }

  pack(change: Change): Uint8Array {
    const packed = (masking: Masking): Uint8Array =>
      this.#compressor.compress(changedPixels(change, masking, this.#builder));
    let data = packed(this.#best);
    if (--this.#untilTrial > 0 && data.length >= SMALL_BYTES) return data;
    // A pattern changes its ways fastest at the start.
    this.#untilTrial = Math.min(FRAMES_BETWEEN_TRIALS, ++this.#trials);
    for (const masking of MASKINGS.filter((other) => other !== this.#best)) {
      const rival = packed(masking);
      if (rival.length < data.length) [data, this.#best] = [rival, masking];
    }
    return data;
  }
}
