import { finish } from '@lab/core';
import { describe, expect, test } from 'vitest';
import { english } from './english';
import { cellsOf, decrypt, encipher, explainCrack, markUnsure, Random } from './index';
import { fittingWords, solve, solveWork } from './solve';

const TEXT = 'Nobody had told him that the last train left at nine. He stood on the empty platform with a suitcase.';
const hide = (text, options = {}) => encipher(text, { cipher: 'letters', keepCase: true, ...options }, new Random(1));
const inEnglish = (text, options) => finish(solveWork(text, [english], options));
const lettersOf = (text) => text.toLowerCase().replace(/\P{L}/gu, '');

describe('the cipher and its key are named', () => {
  test.each([
    ['Feed the cat', { cipher: 'caesar', shift: 11 }],
    ['blue bicycle', { cipher: 'atbash' }],
    ['Meet me by the old oak', { cipher: 'affine', multiplier: 5, shift: 8 }],
    ['The gold is under the third stone', { cipher: 'keyword', keyword: 'volcano' }],
    [`${TEXT} It was quite a journey, vexing and zigzag.`, { cipher: 'keyword', keyword: 'wqzuik' }],
    ['We leave when the moon is up', { cipher: 'vigenere', keyword: 'lemon' }],
    [TEXT, { cipher: 'vigenere', keyword: 'xqjzrrv' }],
    [TEXT, { cipher: 'letters' }],
    [TEXT.toLowerCase(), { cipher: 'numbers' }],
    [TEXT.toLowerCase(), { cipher: 'symbols' }],
  ])('%j in %j', (text, settings) => {
    const { ciphertext } = hide(text, settings);
    const solution = inEnglish(ciphertext);
    const { keyword, ...others } = settings;
    expect(solution).toMatchObject({ plaintext: text, language: 'en', ...others });
    expect(decrypt(ciphertext, solution.key)).toBe(text);
    if (keyword) expect(hide(text, { ...others, keyword: solution.keyword }).ciphertext).toBe(ciphertext);
  });

  test('Vigenère in groups, with its words parted', () => {
    const { ciphertext } = hide(TEXT, { cipher: 'vigenere', keyword: 'qrxk', groups: 5 });
    expect(inEnglish(ciphertext)).toMatchObject({ keyword: 'qrxk', segmented: TEXT.replaceAll('.', '') });
  });

  test.each([
    '8-5-12-12-15 23-15-18-12-4',
    '8/5/12/12/15 23/15/18/12/4',
    '8;5;12;12;15 23;15;18;12;4',
    '8 5 12 12 15 / 23 15 18 12 4',
    '0805121215 2315181204',
  ])('%s', (text) => {
    expect(inEnglish(text)).toMatchObject({ plaintext: 'hello world', cipher: 'numbers' });
  });

  test('unless the caller insists', () => {
    expect(inEnglish('KHOOR ZRUOG', { cipher: 'affine' })).toMatchObject({ cipher: 'affine', multiplier: 1, shift: 3 });
    expect(inEnglish('KHOOR ZRUOG', { cipher: 'atbash' }).warning).toContain('in the cipher atbash');
    expect(() => inEnglish('KHOOR', { cipher: 'atbash', hints: ['K=h'] })).toThrow('no key of this cipher agrees');
  });
});

describe('languages', () => {
  test.each([
    ['es', 'el niño pequeño de mi vecina duerme toda la mañana junto a la ventana de su cocina'],
    ['fr', "le petit chat de ma voisine dort toute la journee et n'a jamais vu la couleur d'une souris"],
    ['de', 'der kleine Hund meiner Nachbarin schlaeft den ganzen Tag und hat noch nie eine Maus gesehen'],
  ])('%s is found', async (language, text) => {
    const { ciphertext } = hide(text);
    expect(await solve(ciphertext)).toMatchObject({ plaintext: text, language, warning: null });
  });

  test.each([
    ['es', 'el niño pequeño de mi señora duerme toda la mañana junto a la ventana', 'abcdefghijklmnñopqrstuvwxyz'],
    [
      'de',
      'die große straße führt über den fluss, und wir müssen sie für immer schließen',
      'abcdefghijklmnopqrstuvwxyzüß',
    ],
  ])('%s may have letters of its own, in the text and in the cipher', async (language, text, alphabet) => {
    const shift = (letter) => alphabet[(alphabet.indexOf(letter) + 9) % alphabet.length];
    const ciphertext = text.replace(/\p{L}/gu, shift);
    const solution = await solve(ciphertext, { language });
    expect(solution.plaintext).toBe(text);
    const cells = cellsOf(ciphertext, solution);
    expect(cells.map((cell) => cell.letter ?? cell.text).join('')).toBe(text);
  });

  test('a language is opened only while no reading convinces', () => {
    const unwanted = { code: 'de', name: 'German', open: () => expect.unreachable() };
    expect(finish(solveWork(hide(TEXT).ciphertext, [english, unwanted])).plaintext).toBe(TEXT);
  });
});

describe('a pasted puzzle', () => {
  test.each([
    'Extraordinary pa-\ntience is the begin\u00adning of under-\r\n  standing diffi\u00ad\ncult languages.',
    'You can´t say we didn`t try, and it isn´t as if they´ve done what I couldn´t.',
    'When the wether is terribul we all stay in the howse and tell each other stories abowt the old days.',
  ])('%j', (text) => expect(inEnglish(hide(text).ciphertext).plaintext).toBe(text));

  test('with spaces in false places', () => {
    const text = lettersOf(TEXT).replace(/(..)(.{5})(...)/g, '$1 $2 $3 ');
    expect(inEnglish(hide(text).ciphertext)).toMatchObject({ plaintext: text, kind: 'unspaced' });
  });

  test('with a clue, which is obeyed and left out', () => {
    const notices = [];
    const onNotice = (message) => notices.push(message);
    const pasted = "Gsv xzg\nToday's clue: X equals B, Q equals E\n";
    const solution = inEnglish(pasted, { hints: ['GSV=the'], onNotice });
    expect(solution.plaintext).toMatch(/^The b.t\n$/);
    expect(notices).toEqual(['took the clue X=b', 'passed over the clue Q=e, which does not fit the text']);
    const spans = markUnsure(pasted, solution);
    expect(spans.map(({ text }) => text).join('')).toBe(solution.plaintext);
  });

  test("with an author's name, whose own letters are never sure", () => {
    const { ciphertext, key } = hide(`${TEXT} — Jan Kovik`);
    const { plaintext, confidence, unsure } = inEnglish(ciphertext);
    expect(plaintext.slice(0, TEXT.length)).toBe(TEXT);
    expect(unsure.map((symbol) => key.symbols.get(symbol)).sort()).toEqual(['j', 'k', 'v']);
    expect(confidence).toBeGreaterThan(0.8);
    expect(confidence).toBeLessThan(0.9);
  });

  test.each([
    ['my zebu ate a fig', 'myzebuate', {}],
    ['we ate a fig', 'weatea', { cipher: 'coins' }],
    ['my zebu ate a fig', 'zebu ate', { groups: 5 }],
    ['my zebu ate a fig today', 'zebu ate a', { cipher: 'vigenere', keyword: 'qxzj' }],
  ])('%j with the crib %j, in %j', (text, crib, options) => {
    const { plaintext } = inEnglish(hide(text, options).ciphertext, { hints: [crib] });
    expect(lettersOf(plaintext)).toContain(lettersOf(crib));
  });

  test('with hints that name places, under Vigenère', () => {
    const { ciphertext } = hide('attack at dawn', { cipher: 'vigenere', keyword: 'qxz' });
    const hints = [`${ciphertext.slice(0, 2)}=at`, '#3=t'];
    const solution = inEnglish(ciphertext, { hints });
    expect(solution).toMatchObject({ plaintext: 'attack at dawn', keyword: 'qxz' });
    expect(explainCrack({ ...solution, unsure: ['2'] })[1].text).toBe('2=x in the keyword');
    expect(markUnsure(ciphertext, { ...solution, unsure: ['2'] })[1]).toEqual({ text: 't', isUnsure: true });
  });
});

test.each([
  [TEXT, 'this text is not in cipher: it reads as English as it stands'],
  ['… 42 ?!', expect.stringContaining('so there is nothing to crack')],
])('%j has no cipher in it, and is told so', async (text, warning) => {
  expect(await solve(text)).toMatchObject({ plaintext: text, warning });
});

test('a reading with one doubtful letter stays under 0.9', () => {
  const { confidence, unsure } = inEnglish(hide(`${TEXT} He had a jog.`).ciphertext);
  expect(unsure.length).toBeGreaterThan(0);
  expect(confidence).toBeLessThan(0.9);
});

test('words fit a pattern and the guesses', () => {
  const cells = (word, guesses = {}) =>
    Array.from(word, (text) => (/[A-Z]/.test(text) ? { text, symbol: text, letter: guesses[text] } : { text }));
  expect(fittingWords(english, cells('XYZXQY'))).toContain('people');
  expect(fittingWords(english, cells('XYZX', { X: 't' }), { taken: ['h'] })).toEqual(expect.arrayContaining(['text']));
  expect(fittingWords(english, cells('XYZX', { X: 't' }), { taken: ['h'] })).not.toContain('that');
  expect(fittingWords(english, cells("XYXZ'Q"))).toContain("didn't");
  expect(fittingWords(english, cells("doesn'Q"))).toEqual(["doesn't"]);
  expect(fittingWords(english, cells('th_s'), { limit: 2 })).toEqual(['this', 'thus']);
});
