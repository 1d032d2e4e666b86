import { PUNCTUATION } from './alphabet';
import { demand, demandString } from './assert';

const FUNCTION_WORDS = `
  an the this that these those each every some any no all both few more most other such same own
  me my we us our you your he him his she her it its they them their who whom whose which what
  am is are was were be been being have has had do does did will would shall should can could may might must
  of to in on at by for with from into onto about over under above below between through before after
  against during without up down out off
  and but or nor so yet if as than because while until though when where why how
  not only very too just also again once here there now then`;

/** Measures texts against one list of words. */
export function commonWordMeasure(
  words: Iterable<string> = FUNCTION_WORDS.trim().split(/\s+/),
): (text: string) => number {
  const isList = typeof words === 'object' && typeof words?.[Symbol.iterator] === 'function';
  demand(isList, 'the words', 'a list (for the path of a file, use @lab/coin/node)', words);
  const common = new Set<string>();
  for (const word of words) {
    demandString('each word', word);
    common.add(word.toLowerCase());
  }
  return (text: string): number => {
    let total = 0;
    let inCommonWords = 0;
    let word = '';
    let length = 0;
    for (const character of `${text} `) {
      total++;
      if (PUNCTUATION.includes(character)) {
        if (common.has(word.toLowerCase())) inCommonWords += length;
        word = '';
        length = 0;
      } else {
        word += character;
        length++;
      }
    }
    return text === '' ? 0 : inCommonWords / (total - 1);
  };
}

/** The share, from 0 to 1, of all characters that lie in common words. Case is ignored. */
export function getPctCommonWords(text: string, words?: Iterable<string>): number {
  demandString('the text', text);
  return commonWordMeasure(words)(text);
}

/** Exchanges two characters throughout a text. Case matters. */
export function swapLetters(text: string, first: string, second: string): string {
  demandString('the text', text);
  for (const letter of [first, second]) {
    demand(typeof letter === 'string' && /^.$/su.test(letter), 'a letter to swap', 'one character', letter);
  }
  return Array.from(text, (letter) => (letter === first ? second : letter === second ? first : letter)).join('');
}
