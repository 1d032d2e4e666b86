// Wrong letters and time by kind of cipher and length, beside the guess by frequency.
// Usage: bench [--passages FILE] [--kind KIND]. The file has one passage on each line.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { finish } from '@lab/core';
import { english } from '../src/english';
import { decrypt, encipher, guessKey, Random } from '../src/index';
import { solveWork } from '../src/solve';

const KINDS = ['spaced', 'unspaced', 'coins'];
const LENGTHS: number[] = [32, 64, 128, 256];

interface Trial {
  percentWrong: number;
  seconds: number;
  percentWrongByFrequency: number;
}

function percentWrong(plaintext: string, guess: string): number {
  const letters = [...plaintext.matchAll(/[a-z]/g)];
  const wrong = letters.filter(({ 0: letter, index }) => guess[index].toLowerCase() !== letter);
  return (100 * wrong.length) / letters.length;
}

function runTrial(passage: string, kind: string, random: Random): Trial {
  const plaintext = kind === 'unspaced' ? passage.replace(/[^a-z]/g, '') : passage;
  const { ciphertext } = encipher(plaintext, { cipher: kind === 'coins' ? 'coins' : 'letters' }, random);
  const before = process.cpuUsage();
  const cracked = finish(solveWork(ciphertext, [english])).plaintext;
  const { user, system } = process.cpuUsage(before);
  return {
    percentWrong: percentWrong(plaintext, cracked),
    seconds: (user + system) / 1e6,
    percentWrongByFrequency: percentWrong(plaintext, decrypt(ciphertext, guessKey(ciphertext))),
  };
}

/** The figures of one row of the table. */
function measure(passages: string[], kind: string, length: number): string[] {
  const random = new Random(1);
  const trials = passages.map((passage) => runTrial(passage.slice(0, length).trim().toLowerCase(), kind, random));
  const mean = (field: keyof Trial): number => trials.reduce((sum, trial) => sum + trial[field], 0) / trials.length;
  const exact = trials.filter((trial) => trial.percentWrong === 0);
  return [
    mean('percentWrong').toFixed(2),
    `${exact.length}/${trials.length}`,
    mean('seconds').toFixed(2),
    mean('percentWrongByFrequency').toFixed(0),
  ];
}

const { values } = parseArgs({
  options: { passages: { type: 'string', default: 'bench/passages.txt' }, kind: { type: 'string' } },
});
const passages: string[] = readFileSync(values.passages, 'utf8').trim().split('\n');
// The model is unpacked on first use, which must not count towards the first row.
for (const kind of KINDS) finish(solveWork(kind === 'coins' ? encipher('a').ciphertext : 'a', [english], { kind }));
console.log('| Kind | Length | Wrong letters, % | Exact | CPU seconds each | Wrong by frequency, % |');
console.log('|---|---|---|---|---|---|');
for (const kind of values.kind ? [values.kind] : KINDS) {
  for (const length of LENGTHS) console.log(`| ${[kind, length, ...measure(passages, kind, length)].join(' | ')} |`);
}
