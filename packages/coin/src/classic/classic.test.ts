import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as coin from '../index';

const { Random } = coin;
const [A, B, C] = ['0c0MPNN0OC', '0cMIMNIO0P', '0cM0OCCIOI'];
const TOO = `${A}-${B}-${B}`;

describe('worked examples', () => {
  test('coins and numbers', () => {
    expect(coin.base10To202(202)).toBe('0c00000OC2');
    expect(coin.base202To10('0C00000oc2')).toBe(202);
    expect(coin.base202To10(coin.base10To202(coin.MAX_BASE10_COIN))).toBe(16777215);
    expect([A, '0c123', `${A}0`, '0c0MPNN0OX', '0cXMPNN0OC'].map(coin.isBase202)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(coin.getAllCoins(`pay ${A}${B.toLowerCase()}, 0c12`)).toEqual([A, B.toLowerCase()]);
  });

  test("random draws agree with Python's", () => {
    expect(coin.getRandomComp202Coin(0, new Random(1338))).toBe('0cPMO2C2C0');
    expect(coin.getRandomCharacter(0, new Random(1338))).toBe('!');
    const random = new Random(9001);
    const key = coin.getCryptDictionary(['a', 'b', 'c'], (index) => coin.getRandomComp202Coin(index, random));
    expect([...key.values()]).toEqual([A, B, C]);
    expect(coin.encryptText('Too', new Random(9001))).toEqual([TOO, new Map(Object.entries({ t: A, o: B }))]);
    expect(coin.randomDecrypt(TOO, 1000, ['too'], new Random(49))).toBe('too');
    expect(coin.randomDecrypt(TOO, 100, ['too'], new Random(49))).toBe('f33');
  });

  test('lists and dictionaries', () => {
    expect(coin.getUniqueElements([1, '1', [1, [2]], [1, [2]], ['1', [2]], 1])).toEqual([1, '1', [1, [2]], ['1', [2]]]);
    expect([...coin.getFrequencies(['a', 'b', 'a', 'a'])].flat()).toEqual(['a', 0.75, 'b', 0.25]);
    expect([...coin.reverseDict({ a: 1, b: 3 })].flat()).toEqual([1, 'a', 3, 'b']);
    expect(coin.sortKeysByValues({ mmm: 5, top: 6, zzz: 5, '😀': 5, '\uffff': 5 })).toEqual([
      'top',
      '😀',
      '\uffff',
      'zzz',
      'mmm',
    ]);
    expect(coin.sortKeysByValues(new Map([9, 10].map((key) => [key, 1])))).toEqual([10, 9]);
  });

  test('words and letters', () => {
    expect(coin.getPctCommonWords('The quick brown fox jumps over the lazy dog.')).toBe(10 / 44);
    expect([coin.getPctCommonWords(''), coin.getPctCommonWords('😀 Fox', ['FOX'])]).toEqual([0, 3 / 5]);
    expect(coin.swapLetters('ABCDEF abcdef', 'a', 'f')).toBe('ABCDEF fbcdea');
    expect([5, 9000].map(coin.getLetterOfPopularityOrder)).toEqual(['R', '9000']);
  });

  test('the swap dialogue', async () => {
    const answers = ['no', ' ', 'O', 'no', 'E', 'T', 'yes'];
    const shown = [];
    const result = await coin.decryptWithUserInput(TOO, {
      ask: async () => answers.shift(),
      print: (line) => shown.push(line),
    });
    expect(shown).toEqual(['Decrypted string: E  ', 'Decrypted string: EOO', 'Decrypted string: TOO']);
    expect(result).toBe('TOO');
  });
});

test('any text over the alphabet comes back', () => {
  const texts = fc.string({ unit: fc.constantFrom(...coin.ALL_CHARACTERS), maxLength: 200 });
  const comesBack = (text) => {
    const [ciphertext, key] = coin.encryptText(text, new Random(1));
    return coin.decryptText(ciphertext, coin.reverseDict(key)) === text;
  };
  fc.assert(fc.property(texts, comesBack), { seed: 1, numRuns: 40, examples: [[coin.ALL_CHARACTERS]] });
});

describe('bad arguments', () => {
  const loop = [];
  loop.push(loop);
  test.each([
    [() => coin.reverseDict({ a: 3, b: 3 }), /3 is repeated/],
    [() => coin.getCryptDictionary(['a', 'a'], String), /distinct/],
    [() => coin.getCryptDictionary(['a', 'b'], () => 'x'), /only repeats itself/],
    [() => coin.getCryptDictionary([...Array(79).keys()], String), /78 at most/],
    [() => coin.encryptText('ж'), /"ж"/],
    [() => coin.decryptText(A, {}), A],
    [() => coin.getUniqueElements(loop), /holds itself/],
    [() => coin.base10To202(2 ** 24), /16777216/],
  ])('are named: %s', (call, message) => expect(call).toThrow(message));

  const classic = Object.entries(coin).filter(([name]) =>
    /^(get|is|base|reverse|sort|swap|random|..crypt[TW])/.test(name),
  );
  const dialogue = { ask: () => 'yes', print: () => {} };
  const strange = [undefined, null, -1, 1.5, 7n, Symbol(), [null], loop, Object.create(null), { a: [] }];
  const ordinary = [2, 'a', 'ab', A, TOO, [], {}, { [A]: 't', [B]: 'o' }, String, dialogue];
  const values = [...strange, ...ordinary];
  const argumentLists = values.flatMap((a) =>
    values.flatMap((b) => [
      [a, b],
      [TOO, a, b],
      [TOO, 1, a, b],
    ]),
  );

  test('are tried on all 18 functions', () => expect(classic).toHaveLength(18));

  test.each(classic)('%s accepts some and throws only AssertionError for the rest', async (_, call) => {
    const outcomes = new Set();
    for (const args of argumentLists) {
      try {
        await call(...args);
        outcomes.add('accepted');
      } catch (error) {
        outcomes.add(error.name);
      }
    }
    expect([...outcomes].sort()).toEqual(['AssertionError', 'accepted']);
  });
});

test('lists that share their parts are compared without unfolding them', () => {
  const doubled = (leaf) => Array.from({ length: 60 }).reduce((list) => [list, { list }], leaf);
  expect(coin.getUniqueElements([doubled(1), doubled(1), doubled('1')]).length).toBe(2);
});
