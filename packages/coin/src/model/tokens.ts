// How text is simplified before the models see it, in training and in cracking alike.

export const SPACE: number = 32;
export const APOSTROPHE: number = 39;
/** A token that no folded text holds. It stands in for words whose followers are not known. */
export const RARE_WORD: string = '<rare>';

const LOOKALIKES: [RegExp, string][] = [
  [/\p{M}/gu, ''],
  [/æ/g, 'ae'],
  [/œ/g, 'oe'],
  [/[‘’`]/g, "'"],
  [/[“”«»]/g, '"'],
  [/[‐–—]/g, '-'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/\d/g, '0'],
  [/\s/g, ' '],
  [/[^a-z0 .!?,;:'"()$%-]/gu, '*'],
];

/** Lower-case ASCII with no accents, every digit as `0`, every blank as a space, and `*` for whatever is rare. */
export function fold(text: string): string {
  return LOOKALIKES.reduce((folded, [from, to]) => folded.replace(from, to), text.normalize('NFKD').toLowerCase());
}

/** The letter models know 32 classes: a to z, then these, then all other marks. */
const MARK_CLASSES: string[] = [' ', '.!?', ',;:', "'", '0'];

/** The class of each folded character, by its code. */
export const CLASS_OF_CODE: Uint8Array = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code >= 97 && code <= 122) return code - 97;
  const index = MARK_CLASSES.findIndex((marks) => marks.includes(String.fromCharCode(code)));
  return index < 0 ? 31 : 26 + index;
});

export function isWordCode(code: number): boolean {
  return code >= 97 || code === 48;
}

/**
 * Where the token that starts at `start` ends. A token is a word, a clitic (`'s`, `'ll`) or all that lies between two
 * words (`, `). A lone space is a token that the word model passes over.
 */
export function tokenEnd(codes: Uint8Array, start: number, length: number): number {
  let end = start + 1;
  const isClitic = codes[start] === APOSTROPHE && start > 0 && end < length && isWordCode(codes[end]);
  const isWord = isClitic || isWordCode(codes[start]);
  while (end < length && isWordCode(codes[end]) === isWord) end++;
  return end;
}
