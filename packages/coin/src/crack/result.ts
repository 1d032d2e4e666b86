import type { ChainKey } from '../keys/chain';
import type { CipherKey, KeySettings } from '../keys/table';
import type { LanguageCode } from '../language/model';
import type { Step } from '../layers/peel';
import type { Framed } from '../texts/framed';

/** A reading of a text, with the cipher and language that give it. */
interface Interpretation extends KeySettings {
  /** What the text says. */
  plaintext: string;
  /** The language that it says it in. */
  language: LanguageCode;
  /** What `decrypt` reads it with. */
  key: CipherKey;
}

/** A reading other than the chosen one. Its `plaintext` holds the first 2,000 characters. */
export interface OtherReading extends Interpretation {
  /** Its share among all the readings that were found. */
  probability: number;
}

/** The likeliest reading of a text, and how far to trust it. */
export interface Solution extends Cracked {
  /** Each layer in the order in which it was undone. `cipher` and `key` are those of the last. */
  steps: Step[];
  /** What `key` reads, if that is not the whole text: the text has a plain title, or further layers. */
  inner?: Framed;
  /** In that case, what `decrypt` reads the whole text with. */
  chain?: ChainKey;
}

/** What one key makes of a text. */
export interface Cracked extends Interpretation {
  /** `spaced` or `unspaced`; or `coins`, which hide their spaces. */
  kind: string;
  /** For unspaced text, the first 200,000 letters with the words parted. */
  segmented?: string;
  /**
   * From 0 to 1: the share of the symbols that is expected to be right. It reaches 0.9 only as far as the reading is
   * likely to be wholly right.
   */
  confidence: number;
  /** The parts of the key that are guesses: symbols or, under Vigenère, places of the keyword from `1`. */
  unsure: string[];
  /** A sentence if the confidence is below 0.8, or the text is not in cipher. */
  warning: string | null;
  /** Other readings, likeliest first. */
  alternatives: OtherReading[];
}
