import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellsOf, decrypt, encipher, explainCrack, formatKey, markUnsure, parseCipherKey, Random } from '../index';
import { sourcesOf } from '../keys/routes';
import { solve } from '../solve';

const PROSE = readFileSync(new URL('../../bench/passages.txt', import.meta.url), 'utf8')
  .slice(0, 820)
  .replace(/[^a-z,.]+/gi, ' ')
  .toLowerCase();
const SHORT = 'Please meet me by the second bridge at noon, and bring the key to the old mill with you.';
const lettersOf = (text) =>
  text
    .toLowerCase()
    .replaceAll('j', 'i')
    .replace(/[^a-wyz]/g, '');
const through = (text, ...layers) =>
  layers.reduce((top, options) => encipher(top, options, new Random(3)).ciphertext, text);
const namesOf = ({ steps }) => steps.map(({ cipher }) => cipher).join(' ');
const keyed = (cipher, keyword = 'planet') => ({ cipher, keyword });
const LETTERS = { cipher: 'letters' };

test.each([
  ['beaufort', keyed('beaufort')],
  ['porta', keyed('porta')],
  ['autokey', keyed('autokey')],
  ['railfence', { cipher: 'railfence', rails: 7 }],
  ['columnar', keyed('columnar', 'wheelbarrow')],
  ['permutation', keyed('permutation')],
  ['playfair', keyed('playfair')],
  ['bifid', { ...keyed('bifid'), period: 7 }],
  ['hill', keyed('hill', 'gybnqkurp')],
  ['homophonic', { cipher: 'homophonic', groups: 5 }],
  ['nihilist', { ...keyed('nihilist'), square: 'zebra' }],
  ['columnar polybius', { ...keyed('adfgvx', 'cargo'), square: 'zebra' }],
  ['fractionated-morse', keyed('fractionated-morse', 'xqbvkt')],
  ['columnar vigenere', keyed('vigenere', 'lemon'), keyed('columnar', 'wheelchair')],
  ['permutation beaufort', keyed('beaufort', 'lemon'), keyed('permutation')],
  ['vigenere letters', LETTERS, keyed('vigenere', 'lemon')],
  ['vigenere hill', keyed('hill', 'hill'), keyed('vigenere', 'ox')],
  ['reverse playfair', keyed('playfair'), { cipher: 'reverse' }],
  ['vigenere reverse', { cipher: 'reverse' }, keyed('vigenere')],
  ['morse vigenere', keyed('vigenere'), { cipher: 'morse' }],
  ['binary columnar', keyed('columnar'), { cipher: 'binary' }],
  ['reverse letters', LETTERS, { cipher: 'reverse' }],
  ['columnar letters', LETTERS, keyed('columnar')],
  ['railfence vigenere', keyed('vigenere'), { cipher: 'railfence', rails: 4 }],
  ['vigenere columnar', keyed('columnar'), keyed('vigenere', 'lemon')],
])('%s is peeled', async (names, ...layers) => {
  const puzzle = through(PROSE, ...layers);
  const result = await solve(puzzle, { language: 'en' });
  expect(namesOf(result)).toBe(names);
  expect(lettersOf(result.plaintext)).toBe(lettersOf(PROSE));
  expect(result.warning).toBeNull();
  expect(decrypt(result.inner.ciphertext, result.key)).toBe(result.plaintext);
  expect(decrypt(puzzle, parseCipherKey(formatKey(result.chain)))).toBe(result.plaintext);
  const spans = markUnsure(puzzle, result);
  expect(spans.map(({ text }) => text).join('')).toBe(result.plaintext);
  expect(cellsOf(puzzle, result).length).toBeGreaterThan(600);
});

describe('a sentence is enough', () => {
  const codes = [...SHORT].map((character) => character.charCodeAt(0));
  const morse = through(SHORT, { cipher: 'morse' });
  test.each([
    ['morse', morse],
    ['morse', morse.replace(/ \/ /g, '  ').replaceAll('.', 'A').replaceAll('-', 'D')],
    ['morse', morse.replace(/[ /]+/g, '2').replaceAll('.', '1').replaceAll('-', '0').replace(/.{5}/g, '$& ')],
    ['reverse morse', through(morse, { cipher: 'reverse' })],
    ['tallies polybius', through(SHORT, keyed('polybius', 'a')).replace(/\d/g, (count) => `${'.'.repeat(count)} `)],
    [
      'digit-pairs numbers',
      [...lettersOf(SHORT)]
        .map((letter) => `${letter.charCodeAt(0) - 96}`.padStart(2, '0'))
        .join('')
        .replace(/.{5}/g, '$& '),
    ],
    ['bacon', through(SHORT, { cipher: 'bacon' })],
    ['character-codes', codes.join(' ')],
    ['character-codes', codes.map((code) => code.toString(16)).join('')],
    ['character-codes', codes.map((code) => code.toString(2).padStart(8, '0')).join(' ')],
    ['shifted-codes', String.fromCharCode(...codes.map((code) => code + 3))],
    ['reversed-words', SHORT.replace(/\w+/g, (word) => [...word].reverse().join(''))],
    ['reverse caesar', through(SHORT, { cipher: 'caesar', shift: 5 }, { cipher: 'reverse' })],
    ['playfair', through(SHORT, keyed('playfair'))],
    ['bifid', through(SHORT, keyed('bifid', 'jigsaw'))],
    ['fractionated-morse', through(SHORT, keyed('fractionated-morse'))],
    ['railfence', through(SHORT, { cipher: 'railfence', rails: 3 })],
  ])('for %s: %#', async (names, puzzle) => {
    const result = await solve(puzzle, { language: 'en' });
    expect([namesOf(result), lettersOf(result.plaintext)]).toEqual([names, lettersOf(SHORT)]);
    expect(decrypt(puzzle, result.chain)).toBe(result.plaintext);
  });
});

test.each([
  [{ cipher: 'k1', keyword: 'harvest', shift: 7 }],
  [{ cipher: 'k2', keyword: 'mqfxb', shift: 20 }],
  [{ cipher: 'k3', keyword: 'window', shift: 5 }],
  [keyed('polybius', 'wheelbarrow')],
  [{ ...keyed('nihilist'), square: 'zebra' }],
  [keyed('playfair', 'hammer')],
  [{ ...keyed('bifid', 'orchard'), period: 5 }],
  [keyed('columnar', 'telegraph')],
  [keyed('porta', 'october')],
])('the keyword of %j shows', async (settings) => {
  expect((await solve(through(PROSE, settings), { language: 'en' })).steps).toMatchObject([settings]);
});

test('so does a keyword after which the alphabet goes on from its last letter', async () => {
  const { steps } = await solve(through(PROSE, keyed('keyword', 'lighthousefjkmnpqrvwxyz')), { language: 'en' });
  expect(steps).toMatchObject([{ keyword: 'lighthouse', key: expect.stringContaining('from F on') }]);
});

test.each([
  ['amsco', { shape: 'amsco', order: [3, 0, 4, 2, 5, 1], offset: 1 }],
  ['grid', { shape: 'snake', order: [0, 1, 2, 3, 4, 5, 6], offset: 0 }],
  ['reversed-blocks', { shape: 'blocks', order: [...Array(25).keys()].reverse(), offset: 0 }],
  ['redefence', { shape: 'rails', order: [2, 0, 3, 1], offset: 0 }],
])('%s is peeled', async (name, route) => {
  const letters = [...lettersOf(PROSE)];
  const puzzle = [];
  for (const [at, source] of sourcesOf(route, letters.length).entries()) puzzle[source] = letters[at];
  const result = await solve(puzzle.join(''), { language: 'en' });
  expect([namesOf(result), result.plaintext]).toEqual([name, letters.join('')]);
});

test('the steps are explained, and a title above them is kept', async () => {
  const puzzle = `A note from the mill\n\n${through(PROSE, keyed('playfair'), { cipher: 'morse' })}`;
  const result = await solve(puzzle, { language: 'en' });
  expect(decrypt(puzzle, result.chain)).toBe(result.plaintext);
  expect(result.plaintext).toMatch(/^A note from the mill\n\n/);
  const steps = explainCrack(result).filter(({ topic }) => topic === 'step');
  expect(steps.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Morse/),
    expect.stringMatching(/keyword planet$/),
  ]);
});

test('alphabets that take turns need no rule', async () => {
  const keys = [1, 2, 3].map((seed) => encipher('a', LETTERS, new Random(seed)).key);
  const text = lettersOf(readFileSync(new URL('../../bench/passages.txt', import.meta.url), 'utf8')).slice(0, 1200);
  const puzzle = Array.from(text, (letter, at) => encipher(letter, { key: keys[at % 3] }).ciphertext).join('');
  const { steps, plaintext } = await solve(puzzle, { language: 'en' });
  expect(steps).toMatchObject([{ cipher: 'mixed-alphabets', key: '3 alphabets' }]);
  expect([...text].filter((letter, at) => plaintext[at] !== letter).length).toBeLessThan(12);
});

test('a code with too few letters to judge is read as it stands', async () => {
  expect(await solve('... --- ...', { language: 'en' })).toMatchObject({ plaintext: 'sos', cipher: 'morse' });
});

test('Spanish is shifted on its 27 letters', async () => {
  expect((await solve('tvz clsvz shuhth lt lr whyxbl')).plaintext).toBe('nos vemos mañana en el parque');
});

test('a cipher that is named is the only one looked for', async () => {
  const puzzle = through(PROSE, keyed('polybius'));
  expect(lettersOf((await solve(puzzle, { cipher: 'polybius' })).plaintext)).toBe(lettersOf(PROSE));
  await expect(solve(SHORT, { cipher: 'playfair', language: 'en' })).rejects.toMatchObject({ option: 'cipher' });
});

test('a text that nothing reads is described', async () => {
  const random = new Random(1);
  const noise = Array.from({ length: 300 }, () => random.choice([...'abcdefghijklmnopqrstuvwxyz'])).join('');
  expect((await solve(noise, { language: 'en' })).warning).toMatch(/probably wrong; its letters are too even/);
});

test('the longest text that is searched for layers is read, and a longer one is told of the limit', async () => {
  const message = lettersOf(PROSE).repeat(200).slice(0, 100_000);
  const puzzle = through(message, keyed('columnar'));
  expect((await solve(puzzle, { language: 'en' })).plaintext).toBe(message);
  expect((await solve(`${puzzle}x`, { language: 'en' })).warning).toMatch(/only in up to 100,000 characters/);
});
