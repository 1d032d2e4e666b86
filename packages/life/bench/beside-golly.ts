// Times `lab life run` and bgolly as whole processes, in turn. Needs Debian's golly and a built workspace.
// Arguments choose jobs by part of their name.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatPattern, Random, randomSoup } from '../src/index';
import { JOBS, type Job } from './jobs';

const LAB: string = fileURLToPath(new URL('../../../apps/cli/dist/lab.js', import.meta.url));
const PATTERNS: string = process.env.GOLLY_PATTERNS ?? '/usr/share/golly/Patterns';
const RULES: string = join(PATTERNS, '../Rules/');
const ROUNDS = 3;
// Extra certificates double Node's start-up, and nothing here opens a connection.
const env: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));

function timed(command: string, args: string[]): { output: string; seconds: number } {
  const start = performance.now();
  const output = execFileSync(command, args, {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: 2 ** 28,
  });
  return { output, seconds: (performance.now() - start) / 1000 };
}

function fileOf({ pattern }: Job): string {
  if (typeof pattern === 'string') return join(PATTERNS, pattern);
  const soup = randomSoup({ width: pattern.side, height: pattern.side, rule: pattern.rule }, new Random(1));
  writeFileSync(join(folder, 'soup.rle'), formatPattern(soup));
  return join(folder, 'soup.rle');
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function race(job: Job): { ours: number; theirs: number } {
  const [file, count] = [fileOf(job), String(job.generations)];
  const peerArgs = ['-M', '2000', '-s', RULES, '-a', job.algorithm, '-m', count, '-i', count, file];
  const population = timed('bgolly', peerArgs).output.trim().split(' ').at(-1)?.replaceAll(',', '');
  const rounds = Array.from({ length: ROUNDS }, () => {
    const ours = timed(process.execPath, [LAB, 'life', 'run', file, '-n', count, '--json']);
    // Unless it is silenced, bgolly spends time on counting a bounded grid's cells in every generation.
    const theirs = timed('bgolly', ['-q', '-q', ...peerArgs]);
    if (JSON.parse(ours.output).population !== population) throw new Error(`bgolly has ${population}: ${ours.output}`);
    return [ours.seconds, theirs.seconds];
  });
  return { ours: median(rounds.map(([ours]) => ours)), theirs: median(rounds.map(([, theirs]) => theirs)) };
}

console.log('| Pattern | Generations | bgolly with | bgolly | lab | Ratio |\n|---|--:|---|--:|--:|--:|');
for (const job of JOBS) {
  const { pattern } = job;
  const name = typeof pattern === 'string' ? pattern.replace(/.*\//, '') : `soup ${pattern.side}², ${pattern.rule}`;
  if (process.argv.length > 2 && !process.argv.slice(2).some((part) => name.includes(part))) continue;
  const { ours, theirs } = race(job);
  const figures = [`${theirs.toFixed(2)} s`, `${ours.toFixed(2)} s`, `${(theirs / ours).toFixed(1)}×`];
  console.log(`| ${[name, job.generations, job.algorithm, ...figures].join(' | ')} |`);
}
rmSync(folder, { recursive: true });
