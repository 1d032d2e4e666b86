import { fromCodeUnits } from './code-units';
import { UNKNOWN_CHARACTER } from './key';

export const LETTERS: string = 'abcdefghijklmnopqrstuvwxyz';

/** Replaces the letters from a to z, keeping their case. One with no pair becomes the unknown character. */
export function letterReplacer(pairs: Iterable<[from: string, to: string]>): (text: string) => string {
  const table = Uint16Array.from({ length: 128 }, (_, code) =>
    /[a-z]/i.test(String.fromCharCode(code)) ? UNKNOWN_CHARACTER.charCodeAt(0) : code,
  );
  for (const [from, to] of pairs) {
    table[from.toLowerCase().charCodeAt(0)] = to.toLowerCase().charCodeAt(0);
    table[from.toUpperCase().charCodeAt(0)] = to.toUpperCase().charCodeAt(0);
  }
  return (text: string): string => {
    const units = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      units[at] = code < 128 ? table[code] : code;
    }
    return fromCodeUnits(units);
  };
}
