import { expect, test } from 'vitest';
import { cellsOf, encipher, HandSolver, Random } from '../index';
import { crackersOffer, settersOffer, takeKeyLetter, takeLetter } from './letter-hints';

const lettersKey = (symbols) => ({ cipher: 'letters', symbols: new Map(Object.entries(symbols)) });

test.each(['letters', 'caesar', 'numbers', 'symbols', 'coins'])(
  "in %s, a setter's hints are right and leave most to find",
  (cipher) => {
    const { ciphertext, key } = encipher('quiz my jovial fox', { cipher }, new Random(1));
    const cells = cellsOf(ciphertext, { key }).filter(({ symbol }) => symbol);
    const offer = JSON.parse(
      JSON.stringify(
        settersOffer(
          key,
          cells.map(({ symbol }) => symbol),
        ),
      ),
    );
    const solver = new HandSolver(ciphertext, { cipher: key.cipher });
    solver.guess(Object.keys(offer.letters)[0], 'k');
    const remarks = cells.map(() => takeLetter(solver, offer));
    expect(remarks.at(-1)).toBe('There are no more hints for this puzzle.');
    expect([4, 5]).toContain(solver.guesses.size);
    for (const [symbol, letter] of solver.guesses) expect(letter).toBe(key.symbols.get(symbol));
  },
);

test('a cracker changes no guess, and gives no letter that it is unsure of', () => {
  const solver = new HandSolver('WXYZ', { guesses: { W: 'b', X: 'a' } });
  const offer = crackersOffer({ key: lettersKey({ W: 'c', X: 'a', Y: 'r', Z: 'd' }), unsure: ['Z'] });
  expect(takeLetter(solver, offer)).toMatch(/^The cracker reads Y as r\. .*W as c, but it can be wrong/);
  takeLetter(solver, offer);
  expect(solver.preview()).toBe('BAR\ufffd');
});

test('the same holds of a keyword', () => {
  const key = { cipher: 'vigenere', keyword: 'lemon' };
  const after = (offer, start) => Array.from({ length: 7 }).reduce((each) => takeKeyLetter(each, offer).keyword, start);
  expect(after(settersOffer(key, []), 'lime')).toBe('le???');
  const offer = crackersOffer({ key, unsure: ['5'] });
  expect(['', 'd????', 'lime'].map((start) => after(offer, start))).toEqual(['lemo?', 'demo?', 'lime']);
});
