// The word model reads a text as tokens. A token is a word, a clitic (an apostrophe inside a word and the letters after
// it), or all that lies between two words, such as ", ". A lone space is a token that the model passes over.
import { APOSTROPHE, isWordCode, SPACE } from './alphabet';

/** The token between two sentences, and the one between two clauses. */
export const STOP: string = '. ';
export const PAUSE: string = ', ';
/** A token that no folded text holds. It stands in for the words whose followers are not known. */
export const RARE_WORD: string = '<rare>';

/** Where the token that starts at `start` ends, in a text of `length` codes. */
export function tokenEnd(codes: Uint8Array, start: number, length: number): number {
  let end = start + 1;
  const isClitic = codes[start] === APOSTROPHE && start > 0 && end < length && isWordCode(codes[end]);
  const isWord = isClitic || isWordCode(codes[start]);
  while (end < length && isWordCode(codes[end]) === isWord) end++;
  return end;
}

export function isLoneSpace(codes: Uint8Array, start: number, end: number): boolean {
  return end === start + 1 && codes[start] === SPACE;
}
