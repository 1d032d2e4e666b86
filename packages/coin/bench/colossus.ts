// Times `lab coin crack`, which is told nothing, beside colossus, which is told the type, as whole processes in turn.
// Its argument is the built colossus, in the folder that has its `english_quadgrams.txt`. Needs a built workspace.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type CipherName, Random } from '../src/index';
import { isRead, type Puzzle, puzzleMaker } from './layered-puzzles';
import { printHeader, printRow } from './trials';

/** The type, and the effort that colossus's README or own tests give it. A type with none has a tuned default. */
const TYPES: Partial<Record<CipherName, string>> = {
  letters: 'patristocrat -logprob',
  vigenere: 'vig -nrestarts 100 -nhillclimbs 500',
  beaufort: 'beaufort -nrestarts 100 -nhillclimbs 500',
  porta: 'porta -nrestarts 100 -nhillclimbs 250',
  autokey: 'autokey -nrestarts 1000 -nhillclimbs 500',
  railfence: 'railfence -maxcols 12',
  columnar: 'transcol -nrestarts 40 -nhillclimbs 8000 -maxcols 12',
  hill: 'hill -logprob',
  playfair: 'playfair -logprob',
  bifid: 'bifid -logprob',
  'fractionated-morse': 'fracmorse -logprob',
  homophonic: 'homophonic -logprob -nrestarts 12 -nhillclimbs 30000',
  nihilist: 'nihilist-sub -logprob',
  adfgvx: 'adfgvx -logprob',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    passages: { type: 'string', default: 'bench/passages.txt' },
    lengths: { type: 'string', default: '100,250,600' },
    count: { type: 'string', default: '2' },
    kinds: { type: 'string', default: Object.keys(TYPES).join() },
    /** A run that takes longer is stopped, and has read nothing. */
    seconds: { type: 'string', default: '30' },
  },
});
if (positionals.length !== 1) throw new Error('give the path of colossus');
const colossus: string = resolve(positionals[0]);
const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));
const file: string = join(folder, 'puzzle.txt');

interface Score {
  read: number;
  seconds: number;
}

function run(puzzle: Puzzle, [program, ...parameters]: string[], cwd?: string): Score {
  const start = performance.now();
  const { stdout } = spawnSync(program, parameters, { cwd, encoding: 'utf8', timeout: 1000 * Number(values.seconds) });
  return { read: Number(isRead(puzzle, stdout)), seconds: (performance.now() - start) / 1000 };
}

function runLab(puzzle: Puzzle): Score {
  writeFileSync(file, puzzle.ciphertext);
  return run(puzzle, [process.execPath, '../../apps/cli/dist/lab.js', 'coin', 'crack', file]);
}

function runColossus(puzzle: Puzzle, type: string): Score {
  writeFileSync(file, puzzle.ciphertext.toUpperCase().replace(/[ -]/g, ','));
  const common = `-ngramsize 4 -ngramfile english_quadgrams.txt -seed 1 -nthreads ${availableParallelism()}`;
  return run(puzzle, [colossus, '-cipher', file, ...`-type ${type} ${common}`.split(' ')], dirname(colossus));
}

function printScores(name: string, pairs: Score[][]): void {
  const sumOf = (side: number, field: keyof Score): number => pairs.reduce((sum, pair) => sum + pair[side][field], 0);
  const [ours, theirs] = [0, 1].map((side) => sumOf(side, 'seconds') / pairs.length);
  printRow(
    name,
    pairs.length,
    sumOf(0, 'read'),
    sumOf(1, 'read'),
    ours.toFixed(2),
    theirs.toFixed(2),
    (ours / theirs).toFixed(2),
  );
}

const makePuzzle = puzzleMaker(values.passages, 'nonsense');
const all: Score[][] = [];
printHeader('Kind', 'Texts', 'Lab reads', 'colossus reads', 'Lab, s', 'colossus, s', 'Ratio');
try {
  for (const cipher of values.kinds.split(',') as CipherName[]) {
    const random = new Random(1);
    const lengths = values.lengths.split(',').flatMap((length) => Array(Number(values.count)).fill(Number(length)));
    const puzzles = lengths.map((length) => makePuzzle([cipher], length, random));
    const pairs = puzzles.map((puzzle) => [runLab(puzzle), runColossus(puzzle, TYPES[cipher] as string)]);
    printScores(cipher, pairs);
    all.push(...pairs);
  }
  printScores('all', all);
} finally {
  rmSync(folder, { recursive: true });
}
