import { expect, test } from 'vitest';
import { encipher, Random } from '../index';
import { isSamePuzzle, notesFor } from './same-puzzle';

const [FIRST, SECOND] = ['DH BXV KMSP PX ZX HMEP, ZX MUXSR.', 'ZIT LTEKTZ GY UTZZOFU QITQR OL'];
const HEADING = 'The daily brain teaser of the Evening Standard, by our own correspondent in Oxford\n';

/** What is kept after each of these texts is typed in turn, starting from guesses on the first. */
function keptAfter(first, ...texts) {
  let [before, setAside] = [{ text: first, kept: 'guesses' }, []];
  return texts.map((text) => {
    const next = JSON.parse(JSON.stringify(notesFor(text, before, setAside, '')));
    [before, setAside] = [{ text, kept: next.kept }, next.setAside];
    return next.kept;
  });
}

test.each(['letters', 'numbers', 'symbols', 'coins'])(
  'in %s, any one slip keeps a puzzle, and another key does not',
  (cipher) => {
    const [text, other] = [1, 2].map(
      (seed) => encipher('the early bird catches the worm', { cipher }, new Random(seed)).ciphertext,
    );
    for (let at = 0; at < text.length; at++)
      expect(isSamePuzzle(text, text.slice(0, at) + text.slice(at + 1))).toBe(true);
    expect(isSamePuzzle(text, `${text}\n${other}`)).toBe(true);
    for (const heading of ['', 'CRYPTOQUOTE\n', HEADING])
      expect(isSamePuzzle(heading + text, heading + other)).toBe(false);
  },
);

test('guesses come back with their text', () => {
  expect(keptAfter(FIRST, 'Q', FIRST, '', FIRST, SECOND, FIRST)).toEqual(['', 'guesses', '', 'guesses', '', 'guesses']);
});

test('a puzzle that is rubbed out down to its heading leaves nothing to the next', () => {
  const shorter = [...FIRST].map((_, at) => HEADING + FIRST.slice(0, -at - 1));
  expect(keptAfter(HEADING + FIRST, ...shorter, HEADING + SECOND).at(-1)).toBe('');
});

test('hints may come before their puzzle', () => {
  expect(keptAfter('', FIRST, `${FIRST}X`)).toEqual(['guesses', 'guesses']);
});
