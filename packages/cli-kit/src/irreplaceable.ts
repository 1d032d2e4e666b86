// The files that cannot be made again. Every command asks here, so they are told by how they begin, with no world loaded.
import { closeSync, openSync, readSync, statSync } from 'node:fs';

const START_BYTES = 4096;

/** A file counts if it has all the signs of its kind, in any version, even if the rest of it is damaged. */
const KINDS: { name: string; signs: RegExp[] }[] = [
  { name: 'a key', signs: [/^\W*\{/, /"format"\s*:\s*"lab-coin-key"/] },
  { name: 'a saved search', signs: [/^\W*\{/, /"version"\s*:/, /"(?:soups|census)"\s*:/] },
  { name: 'a saved game', signs: [/^\W*lab-board save\b/im] },
];

/** The start of an ordinary file. The signs are ASCII, which all our encodings spell alike but for UTF-16's zeros. */
function startOf(path: string): string {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return '';
    descriptor = openSync(path, 'r');
    const bytes = Buffer.alloc(START_BYTES);
    return bytes.toString('latin1', 0, readSync(descriptor, bytes)).replaceAll('\0', '');
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** What a file holds, such as "a key", if that cannot be made again. */
export function irreplaceableIn(path: string): string | undefined {
  const start = startOf(path);
  return KINDS.find(({ signs }) => signs.every((sign) => sign.test(start)))?.name;
}
