import { commonWordShare } from '../attacks/common-words';
import { swapped } from '../attacks/swap';
import { COMMON_WORDS } from '../languages/english/habits';
import { demand, demandString } from './assert';

/** A caller's list of common words, checked and in lower case. */
export function commonWordSet(words: Iterable<string> = COMMON_WORDS): Set<string> {
  const isList = typeof words === 'object' && typeof words?.[Symbol.iterator] === 'function';
  demand(isList, 'the words', 'a list (for the path of a file, use @lab/coin/node)', words);
  const common = new Set<string>();
  for (const word of words) {
    demandString('each word', word);
    common.add(word.toLowerCase());
  }
  return common;
}

/** The share, from 0 to 1, of all characters that lie in common words. Case is ignored. */
export function getPctCommonWords(text: string, words?: Iterable<string>): number {
  demandString('the text', text);
  return commonWordShare(text, commonWordSet(words));
}

/** Exchanges two characters throughout a text. Case matters. */
export function swapLetters(text: string, first: string, second: string): string {
  demandString('the text', text);
  for (const letter of [first, second]) {
    demand(typeof letter === 'string' && /^.$/su.test(letter), 'a letter to swap', 'one character', letter);
  }
  return Array.from(text, (letter) => swapped(letter, first, second)).join('');
}
