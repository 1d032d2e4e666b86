// The programs that `lab life run` is timed beside. Each is named by a variable of the environment.
import { join } from 'node:path';
import type { Job } from './jobs';
import { Refusal, type Timing, timed } from './processes';

export const PATTERNS: string = process.env.GOLLY_PATTERNS ?? '/usr/share/golly/Patterns';
const BGOLLY: string = process.env.BGOLLY ?? 'bgolly';
/** The program of github.com/rokicki/lifealg, which holds lifelib too. */
const LIFEALGO: string | undefined = process.env.LIFEALGO;

/** What Lab made of a job. */
export interface Outcome {
  population: string;
  /** The longer side of the box around the cells. */
  extent: number;
}

export interface Peer {
  name: string;
  /** Undefined for a job that it cannot do. It throws if its result is not Lab's. */
  time(job: Job, file: string, outcome: Outcome): number | undefined;
}

function secondsOf({ output, seconds }: Timing, population: string | undefined, wanted: Outcome): number {
  if (population?.replaceAll(',', '') === wanted.population) return seconds;
  throw new Error(`Lab has ${wanted.population} cells, and the peer says: ${output.slice(-200)}`);
}

function gollyArguments({ algorithm, generations }: Job, file: string): string[] {
  const count = String(generations);
  return ['-M', '2000', '-s', join(PATTERNS, '../Rules/'), '-a', algorithm, '-m', count, '-i', count, file];
}

/** Infinite if bgolly is stopped, or if the job's algorithm does not know the rule. */
export function gollySeconds(job: Job, file: string, mostSeconds?: number): number {
  try {
    // Unless it is silenced, bgolly spends time on counting a bounded grid's cells in every generation.
    return timed(BGOLLY, ['-q', '-q', ...gollyArguments(job, file)], mostSeconds).seconds;
  } catch (error) {
    if (error instanceof Refusal) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

const checkedWithGolly: Set<Job> = new Set();

const golly: Peer = {
  name: 'bgolly',
  time(job: Job, file: string, outcome: Outcome): number {
    if (!checkedWithGolly.has(job)) {
      const check = timed(BGOLLY, gollyArguments(job, file));
      secondsOf(check, check.output.trim().split(' ').at(-1), outcome);
      checkedWithGolly.add(job);
    }
    return gollySeconds(job, file);
  },
};

function timeLifealgo(algorithm: string, side: number, job: Job, file: string): [Timing, string | undefined] {
  const [count, size] = [String(job.generations), String(side)];
  const timing = timed(LIFEALGO as string, ['-w', size, '-h', size, '-m', count, '-i', count, '-f', file, algorithm]);
  return [timing, /Final pop is (\d+)/.exec(timing.output)?.[1]];
}

function soupSide({ pattern }: Job, ...rules: string[]): number | undefined {
  if (!LIFEALGO || typeof pattern === 'string') return undefined;
  return rules.includes(pattern.rule.replaceAll(String(pattern.side), 'N')) ? pattern.side : undefined;
}

const lifelib: Peer = {
  name: 'lifelib',
  time(job: Job, file: string, outcome: Outcome): number | undefined {
    const side = soupSide(job, 'B3/S23');
    return side && secondsOf(...timeLifealgo('ulifelib', side, job, file), outcome);
  },
};

/** It steps every cell of a board, so on the plane it is given one that is just large enough for the result. */
const lifealg: Peer = {
  name: 'lifealg',
  time(job: Job, file: string, outcome: Outcome): number | undefined {
    if (soupSide(job, 'B3/S23')) {
      const side = 256 * Math.ceil((outcome.extent + 64) / 256);
      return secondsOf(...timeLifealgo('avx23', side, job, file), outcome);
    }
    // Its board has a dead rim of its own, so the cells differ a little from those of a bounded grid.
    const side = soupSide(job, 'B3/S23:PN,N');
    return side && timeLifealgo('avx23', side, job, file)[0].seconds;
  },
};

export const PEERS: Peer[] = LIFEALGO ? [golly, lifelib, lifealg] : [golly];
