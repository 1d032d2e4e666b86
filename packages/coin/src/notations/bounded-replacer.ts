import type { Decryptor } from './notation';

/**
 * Replaces the matches of a global pattern in a text that comes in pieces, as if it had come whole. A match, with all
 * that the pattern looks at after it, must be shorter than `reach`. So much of each piece is held back for the next.
 */
export function boundedReplacer(
  pattern: RegExp,
  reach: number,
  replace: (match: RegExpMatchArray) => string,
): Decryptor {
  let held = '';
  const replaceUpTo = (text: string, limit: number): string => {
    let result = '';
    let done = 0;
    for (const match of text.matchAll(pattern)) {
      if (match.index >= limit) break;
      result += text.slice(done, match.index) + replace(match);
      done = match.index + match[0].length;
    }
    // The two halves of a surrogate pair stay together, since each piece may be written out by itself.
    const splitsPair = limit > 0 && (text.codePointAt(limit - 1) as number) > 0xffff;
    const end = Math.max(done, splitsPair ? limit - 1 : limit);
    held = text.slice(end);
    return result + text.slice(done, end);
  };
  return {
    write: (piece: string): string => replaceUpTo(held + piece, held.length + piece.length - reach),
    end: (): string => replaceUpTo(held, held.length),
  };
}

/** A text as a pattern that matches only itself. */
export function escapeForPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
