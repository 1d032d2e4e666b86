import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CIPHER_NAMES,
  cellsOf,
  createDecryptor,
  createEncipherer,
  decrypt,
  encipher,
  formatKey,
  keyFromSettings,
  markUnsure,
  parseCipherKey,
  Random,
} from '../index';

const piecesOf = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];

test.each([
  [{ cipher: 'caesar', shift: 3 }, 'hello', 'khoor'],
  [{ cipher: 'caesar', shift: -23, keepCase: true }, 'Xyz, é!', 'Abc, é!'],
  [{ cipher: 'atbash' }, 'hello', 'svool'],
  [{ cipher: 'affine', multiplier: 5, shift: 8 }, 'hello', 'rclla'],
  [{ cipher: 'keyword', keyword: 'zebras' }, 'hello', 'daiil'],
  [{ cipher: 'vigenere', keyword: 'Lé mon' }, 'attack at dawn', 'lxfopv ef rnhr'],
  [{ cipher: 'vigenere', keyword: 'lemon', groups: 5 }, 'Attack, at\ndawn: 5!', 'lxfop vefrn hr5'],
])('%j turns %j into %j', (options, text, ciphertext) => {
  expect(encipher(text, options).ciphertext).toBe(ciphertext);
  expect(encipher(text, options).key).toEqual(keyFromSettings(options));
});

test.each(CIPHER_NAMES)('any text comes back from %s through a key file, however it is cut', (cipher) => {
  const awkward = fc.constantFrom(...'abz-- \n[]019/.,é😀', '1'.repeat(25), '[t]', '[ab]', '[4]');
  const texts = fc.string({ unit: awkward, maxLength: 80, size: 'max' });
  const sizes = fc.integer({ min: 1, max: 60 });
  const comesBack = (text, writeSize, readSize, seed) => {
    const { key, write, end } = createEncipherer({ cipher }, new Random(seed));
    const ciphertext = Buffer.concat([...piecesOf(text, writeSize).map(write), end()]).toString();
    const decryptor = createDecryptor(parseCipherKey(formatKey(key)));
    expect(piecesOf(ciphertext, readSize).map(decryptor.write).join('') + decryptor.end()).toBe(text);
  };
  fc.assert(fc.property(texts, sizes, sizes, fc.nat(), comesBack), { seed: 1 });
});

test.each(CIPHER_NAMES)('a %s key is drawn from the seed, hides the text and can be used again', (cipher) => {
  const first = encipher('hello', { cipher }, new Random(4));
  expect(first).toEqual(encipher('hello', { cipher }, new Random(4)));
  expect(first.ciphertext).not.toBe('hello');
  expect(encipher('hello', { key: first.key }).ciphertext).toBe(first.ciphertext);
});

test.each(CIPHER_NAMES)('under %s, the cells and the marked spans spell the reading', (cipher) => {
  const { ciphertext, key } = encipher('Meet me, at 9: café 😀!', { cipher, keepCase: true }, new Random(1));
  const plaintext = decrypt(ciphertext, key);
  const cells = cellsOf(ciphertext, { key });
  expect(
    cells
      .map(({ letter, text }) => letter ?? text)
      .join('')
      .toLowerCase(),
  ).toBe(plaintext.toLowerCase());
  const unsure = [cells[0].symbol, '1'];
  const spans = markUnsure(ciphertext, { key, unsure });
  expect(spans.map(({ text }) => text).join('')).toBe(plaintext);
  expect(spans[0]).toMatchObject({ text: plaintext[0], isUnsure: true });
});

test('a letter with several symbols takes them in turn', () => {
  const made = encipher('eee', { key: { cipher: 'numbers', symbols: { 40: 'e', 41: 'e' } } });
  expect([made.ciphertext, decrypt(made.ciphertext, made.key)]).toEqual(['40-41-40', 'eee']);
});

test('a key that lacks a letter is completed in a copy', () => {
  for (const key of [encipher('he').key, { cipher: 'letters', symbols: new Map([['X', 'h']]) }]) {
    const before = formatKey(key);
    const made = encipher('hello', { key });
    expect(formatKey(key)).toBe(before);
    expect(decrypt(made.ciphertext, made.key)).toBe('hello');
    expect(decrypt(made.ciphertext, key, { lenient: true })[0]).toBe('h');
  }
});

test('numbers are joined inside a word, and digits of the text stand in brackets', () => {
  const key = { cipher: 'numbers', symbols: new Map(Object.entries({ 1: 'a', 2: 'b' })) };
  expect(encipher('ab a-b 12', { key }).ciphertext).toBe('1-2 1--2 [12]');
  expect(decrypt('01 2 / 2 1', { ...key, joiner: ' ' })).toBe('ab ba');
  expect(() => decrypt('1\n1-7', key)).toThrow('line 2: the number 7 is not in the key');
});

test.each([
  [() => encipher('a', { cipher: 'affine', multiplier: 13 }), 'two letters one symbol'],
  [() => encipher('a', { cipher: 'caesar', shift: 1.5 }), 'a whole number'],
  [() => encipher('a', { cipher: 'atbash', shift: 1 }), 'shift is for the cipher affine or caesar'],
  [() => encipher('a', { cipher: 'keyword', keyword: '123' }), 'letters from A to Z'],
  [() => encipher('a', { groups: 5 }), 'coins hide their spaces'],
  [() => encipher('a', { cipher: 'caesar', key: encipher('a').key }), 'leave the other settings out'],
  [() => encipher('a ★', { cipher: 'symbols' }), 'the text holds ★'],
  [() => decrypt('plain', encipher('a', { cipher: 'symbols' }).key), 'holds none'],
  [() => decrypt('plain', encipher('a', { cipher: 'numbers' }).key), 'holds none'],
])('%s is refused', (call, message) => expect(call).toThrow(message));

test('cells name what a hint would fix', () => {
  expect(cellsOf('b, b', { key: { cipher: 'vigenere', keyword: 'ab' }, unsure: ['2'] })).toEqual([
    { text: 'B', symbol: '#1', letter: 'b', isUnsure: false },
    { text: ',' },
    { text: ' ' },
    { text: 'B', symbol: '#2', letter: 'a', isUnsure: true },
  ]);
  const key = { cipher: 'numbers', symbols: new Map([['12', 'a']]) };
  expect(cellsOf('12-3\nClue: 12 = A', { key }).map(({ symbol, letter }) => [symbol, letter])).toEqual([
    ['12', 'a'],
    ['3', undefined],
    [undefined, undefined],
  ]);
});

test('one letter in brackets is told from a digit, and what was stored reads as before', () => {
  const key = { cipher: 'numbers', symbols: { 1: 'a', 2: 'b' } };
  expect(encipher('[a] [ab] [1] [a-]', { key }).ciphertext).toBe('[1-] [1-2] [[1]] [1--]');
  expect(decrypt('[1-] [1] [1--]', key)).toBe('[a] 1 [a-]');
});

test.each(CIPHER_NAMES)('a %s key survives JSON.stringify and structuredClone', (cipher) => {
  const { key } = encipher('hello', { cipher });
  for (const each of [key, parseCipherKey(formatKey(key))]) expect(parseCipherKey(JSON.stringify(each))).toEqual(key);
  expect(formatKey(JSON.parse(JSON.stringify({ ...key })))).toBe(formatKey(structuredClone(key)));
});

test.each([{ Ñ: 'o' }, { X: 'ñ' }])('a key with an eñe on one side only, %j, keeps it apart', (symbols) => {
  const { ciphertext, key } = encipher('año ñoño x', { key: { cipher: 'letters', symbols } });
  expect(decrypt(ciphertext, key)).toBe('año ñoño x');
});
