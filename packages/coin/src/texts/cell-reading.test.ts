import { expect, test } from 'vitest';
import { cellsOf, encipher, HandSolver, Random, readingChecksum, wordAround } from '../index';
import { CIPHERS } from '../keys/table';

const MESSAGE = "Meet me at the well-known café in 1987, and don't be late.";

test.each(CIPHERS.filter(({ solvedBy }) => solvedBy === 'symbols').map(({ name }) => name))(
  'under %s, hints lead to the checksum of the answer, and no step before them does',
  (cipher) => {
    const made = encipher(MESSAGE, { cipher, keepCase: true }, new Random(1));
    const checksum = readingChecksum(cellsOf(made.ciphertext, made));
    const solver = new HandSolver(made.ciphertext, { cipher: made.key.cipher });
    solver.giveLetter(made);
    expect(readingChecksum(solver.cells())).not.toBe(checksum);
    for (let hints = 0; hints < MESSAGE.length; hints++) solver.giveLetter(made);
    expect(readingChecksum(solver.cells())).toBe(checksum);
    solver.swap('k', 'w');
    expect(readingChecksum(solver.cells())).not.toBe(checksum);
  },
);

test('a word keeps its apostrophe, and not the quotes round it', () => {
  const cells = new HandSolver("'WLM'G' TL").cells();
  const wordAt = (index) => wordAround(cells, index).reduce((word, { text }) => word + text, '');
  expect([1, 5, 9].map(wordAt)).toEqual(["WLM'G", "WLM'G", 'TL']);
});
