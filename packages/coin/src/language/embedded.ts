import { inflateSync } from 'fflate';
import { type Manifest, once, openLanguage } from './language';
import type { LanguageCode, LanguageModel } from './model';

/** A table of a model, which is deflated if its `stored` bytes are fewer than its `size`. */
export interface EmbeddedTable {
  /** In base 64. Each is in a function, so that it is copied out of the module's text only when it is wanted. */
  pieces: (() => string)[];
  stored: number;
  size: number;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => Math.max(0, DIGITS.indexOf(String.fromCharCode(code))));

/** `atob` would leave a second copy of each table as garbage, which is a twentieth of a short puzzle's memory. */
function decodeInto(bytes: Uint8Array, start: number, digits: string): number {
  let end = start;
  for (let at = 0; at < digits.length; at += 4) {
    const high = (VALUES[digits.charCodeAt(at)] << 6) | VALUES[digits.charCodeAt(at + 1)];
    const low = (VALUES[digits.charCodeAt(at + 2)] << 6) | VALUES[digits.charCodeAt(at + 3)];
    bytes[end++] = high >> 4;
    bytes[end++] = (high << 4) | (low >> 8);
    bytes[end++] = low;
  }
  return end;
}

function unpack({ pieces, stored, size }: EmbeddedTable): Uint8Array {
  // The padding at the end gives up to two bytes more.
  const room = new Uint8Array(stored + 2);
  pieces.reduce((end, piece) => decodeInto(room, end, piece()), 0);
  const bytes = room.subarray(0, stored);
  return stored === size ? bytes : inflateSync(bytes, { out: new Uint8Array(size) });
}

/** A language that `scripts/embed-models.ts` wrote into a module. */
export function embeddedModel(
  code: LanguageCode,
  manifest: Manifest,
  tables: Record<string, EmbeddedTable>,
): LanguageModel {
  return { code, name: manifest.name, open: once(() => openLanguage(manifest, (name) => unpack(tables[name]))) };
}
