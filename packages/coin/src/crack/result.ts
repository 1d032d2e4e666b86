import type { Key } from '../cipher/key';
import type { CipherKind } from '../cipher/kind';

export interface Alternative {
  /** The first 2,000 characters. */
  plaintext: string;
  key: Key;
  /** Its share among all the readings that were found. */
  probability: number;
}

export interface CrackResult {
  kind: CipherKind;
  /** One character for each of the cipher's. */
  plaintext: string;
  /** For unspaced text, the first 200,000 letters with the words parted. */
  segmented?: string;
  key: Key;
  /** From 0 to 1: the share of the symbols that is expected to be right. */
  confidence: number;
  /** The coins or cipher letters whose reading is a guess. */
  unsure: string[];
  warning: string | null;
  alternatives: Alternative[];
}
