import { emptied, keywordGrid, ORDER_HOW, toldKeyword } from './parts/boxes';
import { KEYWORD } from './parts/fields';
import { columnOrder, movedCharacters, returned, sent } from './parts/transposition';
import { filled, runsOf, type WholeText, wholeText } from './parts/whole-text';

/** Other setters may leave the last block short. */
function byBlocks(length: number, { keyword }: { keyword: string }): number[] {
  const order = columnOrder(keyword);
  const route: number[] = [];
  for (let start = 0; start < length; start += order.length) {
    for (const column of order) if (start + column < length) route.push(start + column);
  }
  return route;
}

export const permutation: WholeText<'permutation', { keyword: string }> = {
  ...wholeText<'permutation', { keyword: string }>({
    name: 'permutation',
    fields: { keyword: KEYWORD },
    encode: (text, key, lose) => sent(filled(movedCharacters(text, lose), key.keyword.length, lose), byBlocks, key),
    decode: (symbols, key) => returned(symbols, byBlocks, key),
  }),
  title: 'Block permutation',
  summary: 'A keyword shuffles each block of letters in the same way.',
  instruction: `${ORDER_HOW} Fill one row after another with the code: first its box under 1, then that under 2, and so on. Read the rows. X may be a filler.`,
  told: toldKeyword,
  workingSpace: ({ key, ciphertext }) => [keywordGrid(key.keyword, emptied(runsOf(1)(ciphertext)))],
  workedAnswer: ({ key, ciphertext }) => [keywordGrid(key.keyword, returned(runsOf(1)(ciphertext), byBlocks, key))],
};
