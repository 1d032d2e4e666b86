import { checkArgument, checkString } from '@lab/core';
import { checkListOf } from './arguments';

/** Past this length, V8 no longer makes an array in one piece, and soon runs out of memory. */
const MAX_ZZS = 2 ** 25;

/** `n` strings of `n` z's. */
export function zzs(n: number): string[] {
  checkArgument(Number.isInteger(n) && n >= 0 && n <= MAX_ZZS, 'n', `a whole number from 0 to ${MAX_ZZS}`, n);
  return Array(n).fill('z'.repeat(n));
}

/** How many leading characters (code points) agree. */
export function matchLength(a: string, b: string): number {
  checkString('a', a);
  checkString('b', b);
  const others = b[Symbol.iterator]();
  let length = 0;
  for (const character of a) {
    if (character !== others.next().value) break;
    length++;
  }
  return length;
}

function countWords(text: string): Map<string, number> {
  // Going through capitals makes "straße" and "STRASSE" one word.
  const folded = text.toLowerCase().toUpperCase().normalize();
  const counts = new Map<string, number>();
  for (const word of folded.match(/\S+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The lines that hold every query word at least as often as the query does, whatever the case. */
export function wordFinder(lines: readonly string[], words: readonly string[]): string[] {
  checkListOf('string', 'lines', lines);
  checkListOf('string', 'words', words);
  const wanted = [...countWords(words.join(' '))];
  return lines.filter((line) => {
    const found = countWords(line);
    return wanted.every(([word, count]) => (found.get(word) ?? 0) >= count);
  });
}

/** The parts between runs of any of the delimiting characters, none empty; `[text]` if no delimiter occurs. */
export function splitAny(text: string, delimiters: string): string[] {
  checkString('text', text);
  checkString('delimiters', delimiters);
  const delimiting = new Set(delimiters);
  const parts = [''];
  for (const character of text) {
    if (delimiting.has(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.length === 1 ? parts : parts.filter((part) => part !== '');
}
