// Jobs that nobody chose: patterns drawn at random from Golly's collection, each run until bgolly needs a while.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../src/index';
import { ALGORITHMS, type Job } from './jobs';
import { gollySeconds, PATTERNS } from './peers';

const PATTERN_FILE = /\.(rle|mc|mcl|lif)(\.gz)?$/;
const LEAST_SECONDS = 0.5;
const MOST_SECONDS = 4;
const FIRST_GENERATIONS = 16;
const MOST_GENERATIONS: number = 2 ** 32;

/**
 * Doubles the generations until bgolly's fastest algorithm needs `LEAST_SECONDS`. Undefined if it cannot run the
 * pattern, or if the pattern is too quick or too slow to be timed.
 */
function jobFor(pattern: string): Job | undefined {
  let algorithms: readonly Job['algorithm'][] = ALGORITHMS;
  for (let generations = FIRST_GENERATIONS; generations <= MOST_GENERATIONS; generations *= 2) {
    const finished = algorithms
      .map((algorithm) => ({ pattern, generations, algorithm }))
      .map((job) => ({ job, seconds: gollySeconds(job, join(PATTERNS, pattern), MOST_SECONDS) }))
      .filter(({ seconds }) => seconds <= MOST_SECONDS)
      .sort((a, b) => a.seconds - b.seconds);
    if (finished.length === 0) return undefined;
    if (finished[0].seconds >= LEAST_SECONDS) return finished[0].job;
    algorithms = finished.map(({ job }) => job.algorithm);
  }
  return undefined;
}

/** The seed fixes the order in which the files are tried. The generations depend on the machine. */
export function* drawJobs(seed: number, count: number): Generator<Job> {
  const files = readdirSync(PATTERNS, { recursive: true, encoding: 'utf8' })
    .filter((file) => PATTERN_FILE.test(file))
    .sort();
  const random = new Random(seed);
  for (let drawn = 0; drawn < count && files.length > 0; ) {
    const [file] = files.splice(random.randint(0, files.length - 1), 1);
    const job = jobFor(file);
    if (!job) continue;
    drawn++;
    yield job;
  }
}
