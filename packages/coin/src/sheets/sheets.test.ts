import { finish } from '@lab/core';
import { expect, test } from 'vitest';
import { CIPHER_NAMES, decrypt, HandSolver, Random } from '../index';
import { worksheetPdf } from '../pdf';
import { makeWorksheet, worksheetSvg } from '../sheet';
import { layOut } from './layout';

const QUOTATIONS = 'The tide waits for nobody, not even in 1987.\n\n  Ça coûte <cher>, die Straße!\r\n';
const make = (options, text = QUOTATIONS) => makeWorksheet(text, options, new Random(1));

function pagesOf(worksheet, options = {}) {
  const pages = [];
  finish(
    layOut(worksheet, options).draw({ measure: (text) => 0.6 * text.length, addPage: (page) => pages.push(page) }),
  );
  return pages;
}
const textsOf = (page) => page.filter(({ kind }) => kind === 'text');

test.each(['affine', 'caesar', 'k1', 'letters', 'numbers', 'symbols', 'vigenere'])(
  'a %s sheet has a blank for each letter',
  (cipher) => {
    const worksheet = make({ cipher, reveal: 2 });
    const [first, second] = worksheet.puzzles;
    expect(decrypt(second.ciphertext, second.key).toLowerCase()).toBe('ca coute <cher>, die strasse!');
    expect(new Set(first.revealed.values()).size).toBe(2);
    const [pupils, answers, ...more] = pagesOf(worksheet, { frequencies: true });
    expect(pupils.filter(({ path }) => /^M[\d. ]+h[\d.]+$/.test(path))).toHaveLength(30 + 21);
    expect(JSON.stringify(pupils)).not.toMatch(/tide|shift \d|keyword [a-z]+"/);
    expect(textsOf(answers).map(({ text }) => text)).toContain('Ça coûte <cher>, die Straße!');
    expect(more).toEqual([]);
  },
);

test('each puzzle has its own key, unless one is given, and its revealed letters are true', () => {
  const [first, second] = make({ reveal: 3 }).puzzles;
  expect(first.key).not.toEqual(second.key);
  expect(make({ key: first.key }).puzzles[1].key).toEqual(first.key);
  const reading = new HandSolver(first.ciphertext, { guesses: first.revealed }).preview();
  expect(first.answer.toUpperCase()).toMatch(new RegExp(reading.replaceAll('\ufffd', '.')));
});

test.each(['a4', '100x100mm'])('on %s no word is split and nothing leaves the page', (paper) => {
  const worksheet = make({ cipher: 'atbash' }, `${'abcdefg '.repeat(150)}\n`.repeat(2));
  const { width, height } = layOut(worksheet, { paper }).paper;
  const pages = pagesOf(worksheet, { paper, part: 'puzzles' });
  const lines = new Map();
  for (const [number, page] of pages.entries()) {
    for (const { text, x, y, size } of textsOf(page)) {
      expect(x > 0 && x < width && y > 0 && y < height).toBe(true);
      if (size === 12 && text.length === 1) lines.set(`${number} ${y}`, (lines.get(`${number} ${y}`) ?? '') + text);
    }
  }
  expect([...lines.values()].filter((line) => !/^(ZYXWVUT)+$/.test(line))).toEqual([]);
  expect([...lines.values()].join('')).toHaveLength(2 * 150 * 7);
});

test('a list of quotations gives what its lines give, and a quotation in it may have several lines', () => {
  expect(make({}, QUOTATIONS.split('\n'))).toEqual(make({}));
  expect(make({}, ['Go\non']).puzzles.map(({ answer }) => answer)).toEqual(['Go on']);
});

test('one letter is always left to find', () => {
  const notices = [];
  const [{ revealed }] = make({ reveal: 9, onNotice: (message) => notices.push(message) }, 'abba cc').puzzles;
  expect([revealed.size, notices]).toEqual([2, ['line 1: only 2 letters are given, so that one is left to find']]);
});

test.each([
  ['\n', {}, 'there are no quotations'],
  ['a\n1234', {}, 'line 2: "1234" has no letters'],
  ['a'.repeat(5001), {}, 'up to 5,000 characters'],
  ['a\n'.repeat(1001), { cipher: 'atbash' }, 'up to 1,000 quotations'],
  ['a', { cipher: 'coins' }, 'too long for a worksheet'],
])('a bad list is refused: %#', (text, options, message) => expect(() => make(options, text)).toThrow(message));

test('the font has every symbol, and the SVG escapes its text', async () => {
  const worksheet = make({ cipher: 'symbols' });
  const pdf = await worksheetPdf(worksheet, { onNotice: expect.unreachable });
  expect(Buffer.from(pdf.subarray(0, 5)).toString()).toBe('%PDF-');
  expect(worksheetSvg(worksheet)).not.toContain('<cher>');
});

test.each([
  ['1. Go on\n\n2) Stop', ['Go on', 'Stop']],
  ['• Go on\n- Stop', ['Go on', 'Stop']],
  ['1984. A year\nStop', ['1984. A year', 'Stop']],
])('the marks of the list %j are no part of its quotations', (text, answers) => {
  expect(make({}, text).puzzles.map(({ answer }) => answer)).toEqual(answers);
});

test('a Spanish sheet has 27 letters, no sheet turns ñ into n, and a German one spells its umlauts out', () => {
  const set = (language, text) => make({ cipher: 'caesar', shift: 1, language }, text).puzzles[0].ciphertext;
  expect([set('es', 'Año más'), set('en', 'Año'), set('de', 'schön')]).toEqual(['BOP NBT', 'BÑP', 'TDIPFO']);
});

test.each([',', ';', '\t'])('a spreadsheet parted by %j makes a test', (delimiter) => {
  const rows = [
    ['Points', 'Quotation', 'cipher', 'Key', 'Hint'],
    ['100', '"Go, ""now""\nplease"', 'Rail fence', '4', 'Be quick'],
    ['', '', '', '', ''],
    ['', 'Stay', 'Vigenère', 'lemon tree', ''],
    ['5', 'Wait', 'affine', '5 8', ''],
    ['', 'Run', 'nihilist', '"square=zebra, sign"', ''],
    ['', 'Walk', 'K2', 'lemon 3', ''],
    ['', 'Sit', 'Aristocrat', '', ''],
  ];
  const worksheet = make({}, rows.map((row) => row.join(delimiter)).join('\r\n'));
  expect(worksheet.puzzles).toMatchObject([
    { cipher: 'railfence', rails: 4, points: 100, hint: 'Be quick', answer: 'Go, "now" please' },
    { cipher: 'vigenere', keyword: 'lemontree' },
    { cipher: 'affine', multiplier: 5, shift: 8 },
    { cipher: 'nihilist', keyword: 'sign', square: 'zebra' },
    { cipher: 'k2', keyword: 'lemon', shift: 3 },
    { cipher: 'letters' },
  ]);
  const printed = JSON.stringify(pagesOf(worksheet, { part: 'puzzles' }));
  for (const told of ['(100 points)', 'in all: 105', '4 rails', 'Hint: Be quick', 'LEMONTREE'])
    expect(printed).toContain(told);
});

test.each([
  ['a,enigma', 'line 2: "enigma" is no cipher'],
  ['"a\nb"\na,atbash,3', 'line 4: atbash takes no key'],
  ['a,hill,abc', 'line 2: the keyword must be 4 or 9 letters'],
  ['a,caesar,,many', 'line 2: the points must be a number'],
  ['a, b, c, d, e', 'line 2: this row does not fit'],
  ['a,coins', 'line 2: coins are too long'],
])('the row %j is refused', (row, message) =>
  expect(() => make({}, `Quotation,Cipher,Key,Points\n${row}`)).toThrow(message),
);

test('a long question in any cipher stays on the paper', () => {
  const rows = CIPHER_NAMES.filter((name) => name !== 'coins').map((name) => `${'go on now '.repeat(40)},${name}`);
  const worksheet = make({ reveal: 1 }, ['Quotation,Cipher', ...rows].join('\n'));
  const { width, height } = layOut(worksheet, { paper: 'a5' }).paper;
  const marks = pagesOf(worksheet, { paper: 'a5' }).flatMap(textsOf);
  expect(marks.filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
});
