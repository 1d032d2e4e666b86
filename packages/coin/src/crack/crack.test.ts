import { readFileSync } from 'node:fs';
import { finish } from '@lab/core';
import { describe, expect, test } from 'vitest';
import { english } from '../english';
import { decrypt, encipher, Random } from '../index';
import { solveWork } from '../solve';

const crack = (text, options) => finish(solveWork(text, [english], options));
const PASSAGES = readFileSync('bench/passages.txt', 'utf8');
const TEXT = 'Nobody had told him that the last train left at nine. He stood on the empty platform with a suitcase.';
const letters = (text) => encipher(text, { cipher: 'letters', keepCase: true }, new Random(1));
const coins = (text, keepCase = false) => encipher(text, { keepCase }, new Random(1));

describe('recovers', () => {
  test('a cryptogram, with its case and layout', () => {
    const text = `  ${TEXT.replace('. ', '.\n\n“Café” 42: ')}\n`;
    const result = crack(letters(text).ciphertext);
    expect(result).toMatchObject({ kind: 'spaced', plaintext: text, warning: null });
    expect(result.confidence).toBeGreaterThan(0.95);
  });

  test('groups of five, and parts the words', () => {
    const grouped = TEXT.toUpperCase().replace(/\W/g, '').replace(/.{5}/g, '$& ');
    const segmented = TEXT.toUpperCase().replaceAll('.', '');
    expect(crack(letters(grouped).ciphertext)).toMatchObject({ kind: 'unspaced', plaintext: grouped, segmented });
  });

  test('coins with odd letter frequencies', () => {
    const text = 'this sentence has a weird letter frequency so it is hard to decrypt. good luck!';
    expect(crack(coins(text).ciphertext).plaintext.slice(0, -1)).toBe(text.slice(0, -1));
  });

  test('an accented letter among coins', () => {
    const text = 'she sent her résumé to the manager, who was her fiancé, and waited for an answer';
    expect(crack(coins(text).ciphertext).plaintext).toBe(text);
  });

  test('a text that is cut off', () => {
    const text = 'the government announced that the elections would be postpo';
    expect(crack(letters(text).ciphertext).plaintext).toBe(text);
  });

  test('every small letter of a long text with capitals, from a sample', () => {
    const { ciphertext } = coins(PASSAGES, true);
    const { plaintext, key } = crack(ciphertext);
    expect(plaintext.replace(/[^a-z ]/g, '_')).toBe(PASSAGES.replace(/[^a-z ]/g, '_'));
    expect(decrypt(ciphertext, key)).toBe(plaintext);
  });
});

test('digits are unsure, and the alternatives are ranked', () => {
  const { ciphertext, key } = coins(`${TEXT} It was the winter of 1987.`);
  const { unsure, alternatives } = crack(ciphertext, { alternatives: 3 });
  const doubted = unsure.map((symbol) => key.symbols.get(symbol));
  expect(doubted).toEqual(expect.arrayContaining([...'1987']));
  expect(doubted).not.toContain('e');
  const shares = alternatives.map(({ probability }) => probability);
  expect(shares).toHaveLength(3);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
});

describe('hints', () => {
  test('a pair is obeyed', () => {
    expect(crack('Gsv xzg', { hints: ['x=b', 'GSV=the'] }).plaintext).toMatch(/^The b.t$/);
    const { ciphertext } = coins('a cat');
    expect(crack(ciphertext, { hints: [`${ciphertext.slice(0, 10)}=ж`] }).plaintext).toMatch(/^ж..ж.$/);
  });

  test.each([
    ['spaced', letters('my zebu ate a fig'), 'my zebu ate a fig'],
    ['unspaced', letters('myzebuateafig'), 'myzebuateafig'],
    ['coins', coins('my zebu ate a fig'), 'my zebu ate a fig'],
  ])('words find their places in %s text', (_, { ciphertext }, text) => {
    expect(crack(ciphertext).plaintext).not.toBe(text);
    expect(crack(ciphertext, { hints: ['zebu ate', 'fig'] }).plaintext).toMatch(/zebu ?ate.*fig|fig.*zebu ?ate/);
  });

  test.each([
    [['G=t', 'S=t'], /contradicts G=t/],
    [['Q=e'], /not a symbol of this text/],
    [['G=th'], /one character/],
    [['elephant'], /fits nowhere/],
  ])('%j is refused', (hints, message) => expect(() => crack('Gsv xzg', { hints })).toThrow(message));
});

test.each([
  ['a wider search', 'xq zzkj wvq pqkkx jjw zxqv', {}],
  ['known words', letters('There is no place like home').ciphertext, { hints: ['home', 'place'] }],
])('the generator pauses often and never goes back, through %s', (_, text, options) => {
  const work = solveWork(text, [english], options);
  const fractions = [];
  let step = work.next();
  for (; !step.done; step = work.next()) fractions.push(step.value);
  expect(fractions.length).toBeGreaterThan(20);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1) <= 1]).toEqual([0, true]);
  expect(step.value).toEqual(crack(text, options));
});

const random = new Random(3);
test.each([
  ['random letters', TEXT.replace(/\w/g, () => random.choice('abcdefghijklmnopqrstuvwxyz'))],
  ['French', 'le petit chat de ma voisine dort toute la journee sur le rebord de la fenetre de sa cuisine'],
  ['one letter', 'a'.repeat(300)],
  ['no letters', '12 34 ж'],
])('%s gets a warning', (_, text) => {
  const { confidence, warning } = crack(text);
  expect(confidence).toBeLessThan(0.2);
  expect(warning).toMatch(/English|nothing to crack/);
});
