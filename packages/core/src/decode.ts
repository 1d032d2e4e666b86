import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/**
 * The encoding of some bytes: the one that their byte-order mark names, or else UTF-8 if they are valid as such, and
 * otherwise Windows-1252. A part of a file may end in the middle of a character, and has a mark only if it is the first.
 */
export function labelFor(bytes: Uint8Array, isFirst: boolean = true, moreFollow: boolean = false): string {
  const marked = isFirst && getBOMEncoding(bytes);
  if (marked) return marked;
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: moreFollow });
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** A file's text. A byte-order mark, which is dropped, names UTF-8 or UTF-16. No content makes this throw. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  // Finding the label costs as much as decoding, and only text with a replacement character can need another.
  return text.includes('\ufffd') ? legacyHookDecode(bytes, labelFor(bytes)) : text;
}

/** Text with every line ending written as `\n`. */
export function normalizeLineEndings(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Text or a file's bytes as text with `\n` line endings and no byte-order mark. */
export function normalizeText(input: string | Uint8Array): string {
  return normalizeLineEndings(typeof input === 'string' ? input.replace(/^\ufeff/, '') : decodeText(input));
}
