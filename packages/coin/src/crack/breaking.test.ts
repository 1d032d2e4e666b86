import { expect, test } from 'vitest';
import { cellsOf, encipher, markUnsure, Random } from '../index';
import { makeWorksheet } from '../sheet';
import { findSecondReadings, solve } from '../solve';

const TEXT =
  'The parcel you asked about arrived on Monday morning, but the guard would not hand it over without a letter from your father.\n';
const hidden = (text, options) => encipher(text, { ...options, keepCase: true }).ciphertext;
const SHIFT = { cipher: 'caesar', shift: 3 };

test.each([SHIFT, { cipher: 'vigenere', keyword: 'lemon' }])('a title and a signature stay: %j', async (options) => {
  const [title, signature] = ['A message from the station\n\n', '\nYour loving sister\n'];
  const puzzle = title + hidden(TEXT, options) + signature;
  const result = await solve(puzzle);
  expect(result).toMatchObject({ ...options, plaintext: title + TEXT + signature, warning: null });
  const spans = markUnsure(puzzle, result);
  expect(spans.map(({ text }) => text).join('')).toBe(result.plaintext);
  expect(cellsOf(puzzle, result)[0]).toEqual({ text: 'A' });
});

test.each(['Challenge 7B', 'Part B', 'Question 4a', 'Exercise 2(b)', 'No. 5', '1945'])(
  'the label %s stays',
  async (label) => {
    const result = await solve(`${label}\n\n${hidden(TEXT, { cipher: 'vigenere', keyword: 'lemon' })}`);
    expect(result).toMatchObject({ keyword: 'lemon', plaintext: `${label}\n\n${TEXT}` });
  },
);

test.each(['Chapter 1', 'Part B', 'Day 12'])('the label %s is read if it is in cipher too', async (label) => {
  const text = `${label}\n\n${TEXT}`;
  for (const options of [SHIFT, { cipher: 'vigenere', keyword: 'lemon' }]) {
    expect((await solve(hidden(text, options))).plaintext).toBe(text);
  }
});

test('lines that a weak key hardly changes are no title', async () => {
  const text = `There will be nothing left in the morning\n${'a bad cab can back a crab, '.repeat(2)}\n${TEXT}`;
  expect((await solve(hidden(text, { cipher: 'keyword', keyword: 'cab' }), { language: 'en' })).plaintext).toBe(text);
});

const random = new Random(1);
const drawn = (signs, length) => Array.from({ length }, (_, at) => (at % 6 === 5 ? ' ' : random.choice([...signs])));

test.each([
  ['digits on the line of a title', `A message from the old station: ${drawn('12345', 50).join('')}`],
  ['a passage under another key', hidden(TEXT.repeat(9), SHIFT) + hidden(TEXT.repeat(4), { cipher: 'atbash' })],
  ['signs between the words', hidden(TEXT, SHIFT).replaceAll(' ', '#')],
  ['another script', `${TEXT.trim()} ${drawn('абвгдежзик', 60).join('')}`],
])('what was not read lowers the confidence: %s', async (_, text) => {
  const { confidence, warning } = await solve(text, { language: 'en', cipher: 'caesar' });
  expect(confidence).toBeLessThan(0.9);
  expect(warning).toMatch(/not read|probably wrong/);
});

test('a setter is told of a cryptogram with two solutions', async () => {
  const worksheet = makeWorksheet(
    ['He was jutting out of the corner of the room at the time.', TEXT],
    {},
    new Random(1),
  );
  expect(await findSecondReadings(worksheet)).toEqual([expect.stringMatching(/^question 1: it also reads as/)]);
});
