// The key to a puzzle that one cipher's key does not read: it has several layers, or plain lines round it.
import type { OtherLayer } from './layers';
import type { CipherKey } from './table';

/** What undoes one layer of a puzzle. */
export type Layer = CipherKey | OtherLayer;

/** The key that cracking gives for a layered puzzle. It decrypts, and cannot encrypt. */
export interface ChainKey {
  cipher: 'chain';
  /** In the order in which they are undone. */
  layers: Layer[];
  /** How many lines at the start and at the end are a title and a signature, which stay as they are. */
  plainLines: [above: number, below: number];
}

/** Any key that a key file can hold. */
export type StoredKey = CipherKey | ChainKey;

export function isChain(key: unknown): key is ChainKey {
  return (key as Partial<ChainKey> | undefined)?.cipher === 'chain';
}
