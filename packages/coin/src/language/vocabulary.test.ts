import { expect, test } from 'vitest';
import { english } from '../english';
import { NONE } from './vocabulary';

test('the trie finds each token, the range of those that start with it, and no token where one is cut short', () => {
  const { vocabulary } = english.open().words();
  const tokens = [];
  vocabulary.forEach((_, codes) => void tokens.push(String.fromCharCode(...codes)));
  const numbers = new Map(tokens.map((token, number) => [token, number]));
  const wrong = tokens.filter((token, number) => {
    const codes = Uint8Array.from(token, (character) => character.charCodeAt(0));
    const last = vocabulary.last[vocabulary.find(codes, 0, codes.length)];
    const hasRange = tokens[last].startsWith(token) && !tokens[last + 1]?.startsWith(token);
    const [shorter, longer] = [token.slice(0, -1), `${token}q`];
    const areOthersRight = [shorter, longer].every((other) => vocabulary.idOf(other) === (numbers.get(other) ?? NONE));
    return vocabulary.idOf(token) !== number || !hasRange || !areOthersRight;
  });
  expect(wrong).toEqual([]);
});
