// Times `lab life run` and its peers as whole processes, in turn. Needs Golly's patterns and a built workspace.
// Arguments choose jobs by part of their name. With `--seed N`, `--count` jobs are drawn at random instead.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatPattern, Random, randomSoup } from '../src/index';
import { drawJobs } from './draw';
import { JOBS, type Job } from './jobs';
import { type Outcome, PATTERNS, PEERS } from './peers';
import { median, Refusal, timedLab } from './processes';

const ROUNDS = 3;
const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));

function fileOf({ pattern }: Job): string {
  if (typeof pattern === 'string') return join(PATTERNS, pattern);
  const soup = randomSoup({ width: pattern.side, height: pattern.side, rule: pattern.rule }, new Random(1));
  writeFileSync(join(folder, 'soup.rle'), formatPattern(soup));
  return join(folder, 'soup.rle');
}

/** Infinite if that engine cannot do the job, or is stopped. */
function insistedSeconds(args: string[], engine: string, mostSeconds?: number): number {
  try {
    return timedLab([...args, '--engine', engine], mostSeconds).seconds;
  } catch (error) {
    if (error instanceof Refusal) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

/** Whether Lab has two engines to choose from. */
function hasChoice(file: string): boolean {
  return Number.isFinite(insistedSeconds(['life', 'run', file, '-n', '1', '--json'], 'hashlife'));
}

/** The seconds of Lab, of Lab on one thread, of Lab's better engine, and of each peer. */
function round(job: Job, file: string, engines: string[]): (number | undefined)[] {
  const args = ['life', 'run', file, '-n', String(job.generations), '--json'];
  const { output, seconds } = timedLab(args);
  const { population, bounds } = JSON.parse(output);
  const outcome: Outcome = { population, extent: bounds ? Math.max(bounds.width, bounds.height) : 0 };
  // An engine that takes longer than the chooser did is not the better one, so it is stopped.
  const insisted = engines.map((engine) => insistedSeconds(args, engine, seconds));
  return [
    seconds,
    timedLab([...args, '--threads', '1']).seconds,
    engines.length > 0 ? Math.min(seconds, ...insisted) : undefined,
    ...PEERS.map((peer) => peer.time(job, file, outcome)),
  ];
}

const { values, positionals: parts } = parseArgs({
  options: { seed: { type: 'string' }, count: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const jobs: Iterable<Job> = values.seed === undefined ? JOBS : drawJobs(Number(values.seed), Number(values.count));
/** The time of bgolly over Lab's, for each job. */
const gains: number[] = [];
const columns = ['Pattern', 'Generations', 'Lab', 'One thread', 'Better engine', ...PEERS.map(({ name }) => name)];
console.log(`| ${columns.join(' | ')} |\n|---|${'--:|'.repeat(columns.length - 1)}`);
for (const job of jobs) {
  const { pattern } = job;
  const name = typeof pattern === 'string' ? pattern.replace(/.*\//, '') : `soup ${pattern.side}², ${pattern.rule}`;
  if (parts.length > 0 && !parts.some((part) => name.includes(part))) continue;
  const file = fileOf(job);
  const engines = hasChoice(file) ? ['tiles', 'hashlife'] : [];
  const rounds = Array.from({ length: ROUNDS }, () => round(job, file, engines));
  const [ours, ...others] = rounds[0].map((first, at) => first && median(rounds.map((times) => times[at] as number)));
  gains.push((others[columns.indexOf('bgolly') - columns.indexOf('One thread')] as number) / (ours as number));
  const ratios = others.map((seconds) => (seconds ? (seconds / (ours as number)).toFixed(2) : ''));
  console.log(`| ${[name, job.generations, `${ours?.toFixed(2)} s`, ...ratios].join(' | ')} |`);
}
const mean: number = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
console.log(`\nBeside bgolly: geometric mean ${mean.toFixed(2)}, worst ${Math.min(...gains).toFixed(2)}`);
rmSync(folder, { recursive: true });
