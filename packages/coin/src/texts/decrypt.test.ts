import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDecryptor, decrypt, encipher, formatKey, parseCipherKey, Random } from '../index';

const TEXT = 'meet me by the old oak at half past nine';
const { ciphertext, key } = encipher(TEXT, {}, new Random(1));

test('any text comes back through a key file, however the coins are wrapped and cut', () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' });
  const breaks = fc.constantFrom('\n', '\r\n', ' \n  ', '\n> ');
  const comesBack = (text, width, lineBreak, size) => {
    const made = encipher(text, { keepCase: true }, new Random(2));
    const wrapped = made.ciphertext.replace(new RegExp(`.{${width}}`, 'g'), `$&${lineBreak}`);
    const decryptor = createDecryptor(parseCipherKey(formatKey(made.key)));
    const pieces = wrapped.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
    expect(pieces.map(decryptor.write).join('') + decryptor.end()).toBe(text);
  };
  fc.assert(fc.property(texts, fc.integer({ min: 1, max: 80 }), breaks, fc.integer({ min: 1, max: 400 }), comesBack), {
    seed: 1,
  });
});

test.each([' ', ', ', '\n', '', ' - ', '–'])('coins may be parted by %j, in either case', (separator) => {
  expect(decrypt(ciphertext.replaceAll('-', separator).toLowerCase(), key)).toBe(TEXT);
});

test('prose is passed over, with a notice', () => {
  const notices = [];
  const letter = `In my opinion, COMP202COIN is fun at 0C:\n"${ciphertext}".\n-- Sam`;
  expect(decrypt(letter, key, { onNotice: (message) => notices.push(message) })).toBe(TEXT);
  expect(notices).toEqual(['passed over 9 words that are no coins, from "In" on line 1']);
});

describe('damage', () => {
  test('one character changed, lost or added is never read as a shorter text', () => {
    for (let at = 0; at < ciphertext.length; at++) {
      if (ciphertext[at] === '-') continue;
      for (const put of ['', 'X', '?', ' ', `${ciphertext[at]}N`]) {
        const damaged = ciphertext.slice(0, at) + put + ciphertext.slice(at + 1);
        expect(() => decrypt(damaged, key), damaged).toThrow(/damaged|not in the key/);
      }
    }
  });

  test('is named with its position', () => {
    const damaged = `\n${ciphertext.slice(0, 22)}0c12-${ciphertext.slice(33)}`;
    expect(() => decrypt(damaged, key)).toThrow('line 2: coin 3, "0c12" at column 23, is damaged');
    expect(decrypt(damaged, key, { lenient: true })).toBe(TEXT.replace('mee', 'me\ufffd'));
  });

  test('a wrong key is named', () => {
    expect(() => decrypt(ciphertext, encipher('x', {}, new Random(5)).key)).toThrow(
      /coin 1, 0c.{8} at column 1, is not in/,
    );
    expect(() => decrypt('plain words', key)).toThrow(/holds none/);
    expect(() => decrypt(ciphertext, encipher('', { cipher: 'letters' }).key)).toThrow(/holds coins/);
    const partial = { cipher: 'letters', symbols: new Map([['A', 'b']]) };
    expect(() => decrypt('a\naQ', partial)).toThrow('line 2: the letter Q at column 2 is not in the key');
  });
});

test('a cryptogram keeps its layout, and no letter stands for itself', () => {
  for (let seed = 0; seed < 50; seed++) {
    const made = encipher('Café, 9 “Oaks”!', { cipher: 'letters', keepCase: true }, new Random(seed));
    expect(made.ciphertext).toMatch(/^[A-Z][a-z]{2}é, 9 “[A-Z][a-z]{3}”!$/);
    expect([...made.key.symbols].filter(([symbol, letter]) => symbol.toLowerCase() === letter)).toEqual([]);
    expect(decrypt(made.ciphertext, made.key)).toBe('Café, 9 “Oaks”!');
  }
});

test.each([
  ['{', /damaged/],
  ['null', /not a key file/],
  [formatKey(key).replace('"version": 1', '"version": 2'), /version is 2/],
  [formatKey(key).replace('"m"', '"mm"'), /one character/],
  [formatKey(key).replace('"0c', '"1c'), /not a coin/],
])('a bad key file is refused: %#', (file, message) => expect(() => parseCipherKey(file)).toThrow(message));

test.each(['-', ' ', ', ', ''])('a stray character in a coin is named when coins are parted by "%s"', (gap) => {
  const coins = ciphertext.split('-').slice(0, 3);
  for (const [which, coin] of coins.entries()) {
    for (let at = 1; at < 9; at++) {
      for (const stray of ['x', '#', ' ', '\ufffd']) {
        for (const lost of [0, 1]) {
          const text = coins.with(which, coin.slice(0, at) + stray + coin.slice(at + lost)).join(gap);
          expect(() => decrypt(text, key), text).toThrow(new RegExp(`coin ${which + 1}, .* is damaged`));
        }
      }
    }
  }
  expect(decrypt(`COMP202COIN at 0C, 0 common, tel. 02020 202020: ${coins.join(gap)}`, key)).toBe('mee');
});

test.each(['', '?? !'])('"%s" is not taken for an empty message in silence', (text) => {
  const notices = [];
  expect(decrypt(text, key, { onNotice: (message) => notices.push(message) })).toBe('');
  expect(notices).toEqual(['this text holds no coins']);
});
