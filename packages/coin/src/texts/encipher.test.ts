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
  [{ cipher: 'reverse' }, 'no, stop\n', 'pots ,on\n'],
  [{ cipher: 'railfence', rails: 3, groups: 5 }, 'we are discovered', 'wecre rdsoe eaivd'],
  [{ cipher: 'columnar', keyword: 'zebras' }, 'we are discovered flee at once', 'evlnacdtesearofodeecwiree'],
  [{ cipher: 'permutation', keyword: 'cab' }, 'hello', 'elhoxl'],
  [{ cipher: 'beaufort', keyword: 'fortification' }, 'defend the', 'ckmpvc pvw'],
  [{ cipher: 'porta', keyword: 'fortification' }, 'defend the', 'synnjs cvr'],
  [{ cipher: 'autokey', keyword: 'queenly' }, 'attack at dawn', 'qnxepv yt wtwp'],
  [
    { cipher: 'playfair', keyword: 'playfair example' },
    'hide the gold in the tree stump',
    'bmodzbxdnabekudmuixmmouvif',
  ],
  [{ cipher: 'hill', keyword: 'gybnqkurp' }, 'act cat', 'pohfin'],
  [{ cipher: 'bifid', keyword: 'bgwkzqpndsioaxefclumthyvr', period: 10 }, 'flee at once', 'uaeolwrins'],
  [{ cipher: 'polybius', keyword: 'a' }, 'jazz', '24 11 55 55'],
  [{ cipher: 'nihilist', keyword: 'russian', square: 'zebras' }, 'dynamite', '37 106 62 36 67 47 86 26'],
  [{ cipher: 'adfgvx', keyword: 'ba' }, 'b9', 'dxax'],
  [{ cipher: 'k1', keyword: 'poultry', shift: 2 }, 'poultry', 'cdefghi'],
  [{ cipher: 'k2', keyword: 'keyboard', shift: 1 }, 'bcdefghi', 'keyboard'],
  [{ cipher: 'k3', keyword: 'conquest', shift: 1 }, 'conques', 'onquest'],
  [{ cipher: 'morse' }, 'sos 1', '... --- ... / .----'],
  [{ cipher: 'fractionated-morse', keyword: 'roundtable' }, 'come at once', 'cbiiltmhvvfl'],
  [{ cipher: 'bacon' }, 'jaz', 'abaaa aaaaa babbb'],
  [{ cipher: 'binary' }, 'bz', '00001 11001'],
  [{ cipher: 'caesar', shift: 1, language: 'es' }, 'feliz año nuevo', 'gfmja bop ñvfwp'],
  [{ cipher: 'vigenere', keyword: 'ñb', language: 'es', keepCase: true }, 'Anaz', 'Ññña'],
  [{ cipher: 'atbash' }, 'hello', 'svool'],
  [{ cipher: 'affine', multiplier: 5, shift: 8 }, 'hello', 'rclla'],
  [{ cipher: 'keyword', keyword: 'zebras' }, 'hello', 'daiil'],
  [{ cipher: 'vigenere', keyword: 'Lé mon' }, 'attack at dawn', 'lxfopv ef rnhr'],
  [{ cipher: 'vigenere', keyword: 'lemon', groups: 5 }, 'Attack, at\ndawn: 5!', 'lxfop vefrn hr5'],
])('%j turns %j into %j', (options, text, ciphertext) => {
  expect(encipher(text, options).ciphertext).toBe(ciphertext);
  expect(encipher(text, options).key).toEqual(keyFromSettings(options, options.language));
});

test.each(CIPHER_NAMES)('any text comes back from %s however it is cut, or the loss is told', (cipher) => {
  const awkward = fc.constantFrom(...'abz-- \n[]019/.,éñjvx😀', '1'.repeat(25), '[t]', '[ab]', '[4]');
  const texts = fc
    .string({ unit: awkward, maxLength: 80, size: 'max' })
    .chain((text) => fc.constantFrom(text, text.replace(/[^a-zñ]/g, '')));
  const sizes = fc.integer({ min: 1, max: 60 });
  const comesBack = (text, language, writeSize, readSize, seed) => {
    const notices = [];
    const options = { cipher, language, onNotice: (message) => notices.push(message) };
    const { key, write, end } = createEncipherer(options, new Random(seed));
    const ciphertext = Buffer.concat([...piecesOf(text, writeSize).map(write), end()]).toString();
    const decryptor = createDecryptor(parseCipherKey(formatKey(key)));
    const back = piecesOf(ciphertext, readSize).map(decryptor.write).join('') + decryptor.end();
    expect(back === text).toBe(!notices.some((notice) => notice.includes('will not come back')));
    const commonLetters = (some) => some.replace(/é/g, 'e').replace(/[^abez]/g, '');
    expect(commonLetters(back)).toBe(commonLetters(text));
  };
  fc.assert(fc.property(texts, fc.constantFrom('en', 'es'), sizes, sizes, fc.nat(), comesBack), { seed: 1 });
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
  expect(spans[0]).toMatchObject({ isUnsure: true });
  expect(spans[0].text.length).toBeLessThan(3);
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
  [() => encipher('a', { cipher: 'atbash', shift: 1 }), 'shift is for the cipher affine, caesar, k1'],
  [() => encipher('a', { cipher: 'keyword', keyword: '123' }), 'letters from A to Z'],
  [() => encipher('a', { cipher: 'hill', keyword: 'abcd' }), 'whose matrix can be undone'],
  [() => encipher('a', { cipher: 'morse', groups: 5 }), 'needs its spaces'],
  [() => decrypt('11 19', { cipher: 'polybius', keyword: 'a' }), 'symbol 2, "19", cannot be read'],
  [() => decrypt('a', { cipher: 'railfence', rails: 1 }), 'the key\'s "rails" must be'],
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
