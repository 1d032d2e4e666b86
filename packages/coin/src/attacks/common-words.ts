import { PUNCTUATION } from '../notations/coins/alphabet';

/** The share, from 0 to 1, of a text's characters that lie in common words. The set holds them in lower case. */
export function commonWordShare(text: string, commonWords: ReadonlySet<string>): number {
  if (text === '') return 0;
  let characterCount = 0;
  let inCommonWords = 0;
  let word = '';
  // This counts code points, which `word.length` does not.
  let wordLength = 0;
  const endWord = (): void => {
    if (commonWords.has(word.toLowerCase())) inCommonWords += wordLength;
    word = '';
    wordLength = 0;
  };
  for (const character of text) {
    characterCount++;
    if (PUNCTUATION.includes(character)) {
      endWord();
    } else {
      word += character;
      wordLength++;
    }
  }
  endWord();
  return inCommonWords / characterCount;
}
