import { expect, test } from 'vitest';
import { createDecryptor, decrypt, encipher, formatKey, parseCipherKey } from '../index';

const file = (fields) =>
  JSON.stringify({ format: 'lab-coin-key', version: 1, cipher: 'chain', plainLines: [0, 0], ...fields });
const LEMON = { cipher: 'vigenere', keyword: 'lemon' };

// These are stored in key files, so what each reads must never change.
test.each([
  [{ cipher: 'letters-only' }, 'a, B 1', 'aB'],
  [{ cipher: 'no-blanks' }, 'a, B\n1', 'a,B1'],
  [{ cipher: 'reversed-words' }, 'teeM em.', 'Meet me.'],
  [
    {
      cipher: 'replacements',
      pairs: [
        ['A', 'h'],
        ['a', 'i'],
      ],
    },
    'Aa!',
    'hi!',
  ],
  [{ cipher: 'morse-signs', signs: 'ad', gaps: 'blanks' }, 'AAA DDD  DDDD', 'so ch'],
  [{ cipher: 'morse-signs', signs: '10/', gaps: 'slashes' }, '111/ 000/ / 1/', 's o e'],
  [{ cipher: 'morse-signs', signs: '012', gaps: 'slashes-alone' }, '00021 11220', 'so e'],
  [{ cipher: 'bits', one: 'y', width: 5, alphabet: ' ab' }, 'XXXXY XXXYX', 'ab'],
  [{ cipher: 'bits', one: '1', width: 7 }, '10010001101001', 'Hi'],
  [{ cipher: 'character-codes', base: 10 }, '72, 105', 'Hi'],
  [{ cipher: 'character-codes', base: 16 }, '0x48 0x69', 'Hi'],
  [{ cipher: 'shifted-codes', shift: 3, movesSpace: true }, 'Kl#|rx', 'Hi you'],
  [{ cipher: 'coordinates', rows: 'ab', columns: '12', square: 'note' }, 'A1 A2 B1 B2', 'note'],
  [{ cipher: 'route', shape: 'rails', order: [1, 0, 2], offset: 0 }, 'bdfaec', 'abcdef'],
  [{ cipher: 'route', shape: 'rails', order: [0, 1], offset: 1 }, 'bdace', 'abcde'],
  [{ cipher: 'route', shape: 'columns', order: [2, 0, 1], offset: 0 }, 'cadbe\n', 'abcde'],
  [{ cipher: 'route', shape: 'blocks', order: [2, 0, 1], offset: 0 }, 'cabde', 'abcde'],
  [{ cipher: 'route', shape: 'across', order: [0, 1], offset: 0 }, 'adbec', 'abcde'],
  [{ cipher: 'route', shape: 'amsco', order: [1, 0], offset: 0 }, 'bcfadeg', 'abcdefg'],
  [{ cipher: 'route', shape: 'snake', order: [0, 1], offset: 0 }, 'acedb', 'abcde'],
  [{ cipher: 'digit-pairs' }, '08050 9', '08 05 09'],
  [{ cipher: 'tallies', sign: '.' }, '.. ... / . .....', '2315'],
  [{ cipher: 'running-vigenere', keyword: 'abc' }, 'Ab ab', 'Aa aa'],
  [
    { cipher: 'mixed-alphabets', alphabets: ['zyxwvutsrqponmlkjihgfedcba', 'abcdefghijklmnopqrstuvwxyz'] },
    'Si, si',
    'Hi, hi',
  ],
  [{ cipher: 'four-square', squares: ['examplbcdfghiknoqrstuvwyz', 'keywordabcfghilmnpqstuvxz'] }, 'FY', 'he'],
])('%j is undone from a key file', (layer, ciphertext, plaintext) => {
  const key = parseCipherKey(file({ layers: [layer] }));
  expect(decrypt(ciphertext, parseCipherKey(formatKey(key)))).toBe(plaintext);
});

test('a chain keeps its plain lines, and takes its text in pieces', () => {
  const { write, end } = createDecryptor(
    parseCipherKey(file({ layers: [{ cipher: 'reverse' }, LEMON], plainLines: [1, 1] })),
  );
  expect(write('Orders\nrhnr fe') + write(' vpofxl\nAda') + end()).toBe('Orders\nattack at dawn\nAda');
});

test('only a chain of one cipher encrypts', () => {
  expect(encipher('attack', { key: parseCipherKey(file({ layers: [LEMON] })) }).ciphertext).toBe('lxfopv');
  expect(() => encipher('attack', { key: parseCipherKey(file({ layers: [LEMON, LEMON] })) })).toThrow(
    /can only decrypt/,
  );
});

test.each([
  [{}, /a chain needs a list/],
  [{ layers: [LEMON], plainLines: [-1, 0] }, /two whole numbers/],
  [{ layers: [{ cipher: 'enigma' }] }, /"cipher" is one of/],
  [{ layers: [{ cipher: 'route', shape: 'rails', order: [0, 2], offset: 0 }] }, /route has no valid "order"/],
  [{ layers: [LEMON], version: 2 }, /version is 2/],
])('%j is refused', (fields, message) => {
  expect(() => parseCipherKey(file(fields))).toThrow(message);
});
