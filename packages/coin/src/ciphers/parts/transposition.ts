// The ciphers that only change the order of a text's letters.
import { dropping, type Lose } from './whole-text';

/** For each place in a ciphertext of some length, the place in the plaintext that its character comes from. */
export type Route<Key> = (length: number, key: Key) => number[];

/** The letters and digits of a text. */
export function movedCharacters(text: string, lose: Lose): string[] {
  if (text !== text.normalize('NFC')) lose('joins the accents to their letters');
  return [...dropping(text.normalize('NFC'), /[^\p{L}\p{N}]/gu, lose)];
}

export function sent<Key>(characters: string[], route: Route<Key>, key: Key): string {
  return route(characters.length, key)
    .map((from) => characters[from])
    .join('');
}

export function returned<Key>(symbols: string[], route: Route<Key>, key: Key): string[] {
  const reading = symbols.slice();
  for (const [at, from] of route(symbols.length, key).entries()) reading[from] = symbols[at];
  return reading;
}

/** The places of a keyword, in the alphabetical order of its letters. Of two equal letters the first comes first. */
export function columnOrder(keyword: string): number[] {
  const rank = (at: number): number => (keyword[at] === 'ñ' ? 'n'.charCodeAt(0) + 0.5 : keyword.charCodeAt(at));
  return Array.from(keyword, (_, at) => at).sort((a, b) => rank(a) - rank(b));
}

/** The text is written in rows under a keyword, and read off column by column. */
export function byColumns(length: number, { keyword }: { keyword: string }): number[] {
  const route: number[] = [];
  for (const column of columnOrder(keyword)) {
    for (let at = column; at < length; at += keyword.length) route.push(at);
  }
  return route;
}
