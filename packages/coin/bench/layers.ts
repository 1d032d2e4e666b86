// How many puzzles of each layered kind are read, by length, when only the language is told.
import { parseArgs } from 'node:util';
import { type CipherName, encipher, Random } from '../src/index';
import { solve } from '../src/solve';
import { readLines } from './trials';

const CHAINS = `reverse railfence columnar permutation beaufort porta autokey hill playfair bifid polybius nihilist adfgvx
  homophonic letters+reverse letters+columnar letters+permutation vigenere+morse vigenere+binary columnar+morse`;
/** A puzzle is read if this share of its runs of six letters is in the reading. */
const READ = 0.85;

const { values } = parseArgs({
  options: {
    passages: { type: 'string', default: 'bench/passages.txt' },
    lengths: { type: 'string', default: '40,80,150,300' },
    count: { type: 'string', default: '5' },
    kinds: { type: 'string', default: CHAINS },
  },
});
const lengths: number[] = values.lengths.split(',').map(Number);
const count: number = Number(values.count);
const prose: string = readLines(values.passages)
  .join('')
  .replace(/[^a-z]/g, '');

/** Without fillers, and with I for J. */
function compared(text: string): string {
  return text.replaceAll('j', 'i').replace(/[^a-wyz]/g, '');
}

async function isRead(chain: string, length: number, random: Random): Promise<boolean> {
  const start = random.randint(0, prose.length - length);
  const message = prose.slice(start, start + length);
  const ciphers = chain.split('+') as CipherName[];
  const puzzle = ciphers.reduce((text, cipher) => encipher(text, { cipher }, random).ciphertext, message);
  const reading = compared((await solve(puzzle, { language: 'en' })).plaintext);
  const wanted = compared(message);
  return [...wanted].filter((_, at) => reading.includes(wanted.slice(at, at + 6))).length >= READ * wanted.length;
}

console.log(`| Kind | ${lengths.join(' | ')} |\n|${' --- |'.repeat(lengths.length + 1)}`);
for (const chain of values.kinds.split(/[\s,]+/)) {
  const random = new Random(1);
  const cells: number[] = [];
  for (const length of lengths) {
    let read = 0;
    for (let trial = 0; trial < count; trial++) read += Number(await isRead(chain, length, random));
    cells.push(read);
  }
  console.log(`| ${chain.replace('+', ', then ')} | ${cells.join(' | ')} |`);
}
