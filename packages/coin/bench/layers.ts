// How many puzzles of each layered kind are read, by length, when only the language is told.
import { parseArgs } from 'node:util';
import { type CipherName, Random } from '../src/index';
import { solve } from '../src/solve';
import { isRead, puzzleMaker } from './layered-puzzles';
import { printHeader, printRow } from './trials';

const CHAINS = `reverse railfence columnar permutation beaufort porta autokey hill playfair bifid fractionated-morse polybius
  nihilist adfgvx homophonic letters+reverse letters+columnar letters+permutation letters+vigenere columnar+vigenere
  vigenere+columnar vigenere+morse vigenere+binary columnar+morse`;

const { values } = parseArgs({
  options: {
    passages: { type: 'string', default: 'bench/passages.txt' },
    lengths: { type: 'string', default: '40,80,150,300' },
    count: { type: 'string', default: '5' },
    kinds: { type: 'string', default: CHAINS },
    keywords: { type: 'string', default: 'nonsense' },
  },
});
const lengths: number[] = values.lengths.split(',').map(Number);
const makePuzzle = puzzleMaker(values.passages, values.keywords);

printHeader('Kind', ...lengths.map(String));
for (const chain of values.kinds.split(/[\s,]+/)) {
  const random = new Random(1);
  const cells: number[] = [];
  for (const length of lengths) {
    let read = 0;
    for (let trial = 0; trial < Number(values.count); trial++) {
      const puzzle = makePuzzle(chain.split('+') as CipherName[], length, random);
      read += Number(isRead(puzzle, (await solve(puzzle.ciphertext, { language: 'en' })).plaintext));
    }
    cells.push(read);
  }
  printRow(chain.replace('+', ', then '), ...cells);
}
