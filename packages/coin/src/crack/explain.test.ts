import { expect, test } from 'vitest';
import { encipher, explainCrack, markUnsure, Random } from '../index';

const key = { cipher: 'letters', symbols: new Map(Object.entries({ X: 't', Y: 'o', Z: 'p' })) };
const result = {
  kind: 'unspaced',
  plaintext: 'totop',
  segmented: 'to top',
  key,
  confidence: 0.679,
  unsure: ['Z'],
  warning: 'it may be wrong',
  alternatives: [
    { plaintext: 'totoy', key, probability: 0.2 },
    { plaintext: 'totow', key, probability: 0.001 },
  ],
};
const lines = (remarks) => remarks.map(({ label, text }) => `${label}: ${text}`);

test('the remarks leave out unlikely alternatives, unless all are asked for', () => {
  expect(lines(explainCrack(result))).toEqual([
    'In words: to top',
    'Confidence: 67%',
    'Unsure: Z=p',
    'Or (20%): totoy',
    'Warning: it may be wrong.',
  ]);
  expect(lines(explainCrack(result, { allAlternatives: true }))).toContain('Or (<1%): totow');
});

test('alternatives that look like the reading are left out, and those that look like each other are one', () => {
  const endings = [' ', '\r', '.', '.\n'];
  const alternatives = endings.map((ending) => ({ plaintext: `to\ntop${ending}`, key, probability: 0.05 }));
  const remarks = explainCrack({ ...result, plaintext: 'to top\n', alternatives }, { allAlternatives: true });
  expect(lines(remarks.filter(({ topic }) => topic === 'alternative'))).toEqual(['Or (10%): to top.']);
});

test('a long alternative is shown where it differs', () => {
  const around = (middle) => `${'a'.repeat(300)}${middle}${'b'.repeat(300)}`;
  const alternatives = [{ plaintext: around('Y'), key, probability: 0.5 }];
  const remarks = explainCrack({ ...result, plaintext: around('X'), alternatives });
  expect(remarks.find(({ topic }) => topic === 'alternative').text).toMatch(/^…a{50}Yb{49}…$/);
});

test('unsure symbols are marked in a cryptogram, in either case', () => {
  expect(markUnsure('Zyz, xyy!', result)).toEqual([
    { text: 'P', isUnsure: true },
    { text: 'o', isUnsure: false },
    { text: 'p', isUnsure: true },
    { text: ', too!', isUnsure: false },
  ]);
});

test('and in coins that stand for characters of two code units', () => {
  const made = encipher('a😀😀b', {}, new Random(1));
  expect(markUnsure(made.ciphertext, { key: made.key, unsure: [made.ciphertext.slice(11, 21)] })).toEqual([
    { text: 'a', isUnsure: false },
    { text: '😀😀', isUnsure: true },
    { text: 'b', isUnsure: false },
  ]);
});
