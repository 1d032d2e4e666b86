import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import {
  checkOutput,
  Interrupted,
  interruptible,
  irreplaceableIn,
  isStream,
  note,
  Progress,
  plural,
  UsageError,
} from '@lab/cli-kit';
import { runOnWorkers } from '@lab/cli-kit/worker-pool';
import { groupDigits, LabError, randomSeed } from '@lab/core';
import { writeFileAtomic } from '@lab/core/node';
import { formatSearchResult, type SearchResult, SharedSearch } from '@lab/life/search';
import { deliver, describeFind, type ResultFlags, readResult, withResultOutput } from './results';

/** With the batches that are still out, a kill then loses less than a minute. */
const SAVE_MS = 30_000;

export interface SearchFlags extends ResultFlags {
  soups: number;
  prefix?: string;
  first?: number;
  threads?: number;
  rule?: string;
  symmetry?: SearchResult['symmetry'];
  resume?: boolean;
}

/** The output, if it is a file that can be written again and again. */
function fileOf({ output }: SearchFlags): string | undefined {
  return output === undefined || isStream(output) ? undefined : output;
}

/** What to go on from. A file that is not there yet is no error, so that one command serves a job and its restarts. */
async function earlierResult(flags: SearchFlags): Promise<SearchResult | undefined> {
  const file = fileOf(flags);
  if (flags.resume && !file) throw new UsageError('--resume goes on from a file, so name one with -o');
  if (!file || !existsSync(file)) return undefined;
  if (flags.resume) return readResult(file);
  if (!flags.force && irreplaceableIn(file) === 'a saved search') {
    throw new LabError(
      'file-exists',
      `${file} is a saved search; add --resume to go on from it, or --force to replace it`,
    );
  }
  checkOutput(file, undefined, flags.force);
  return undefined;
}

function choosePrefix({ prefix, output }: SearchFlags, earlier: SearchResult | undefined): string {
  if (prefix !== undefined) return prefix;
  if (typeof earlier?.prefix === 'string') return earlier.prefix;
  if (earlier?.soups)
    throw new LabError('several-prefixes', `${output} holds several prefixes; choose one with --prefix`);
  const fresh = `lab_${randomSeed().toString(36)}_`;
  note(`Prefix: ${fresh}`);
  return fresh;
}

/** Runs the batches, shows how they are doing, and saves them now and then. */
async function follow(shared: SharedSearch, flags: SearchFlags, checkLock: () => void): Promise<void> {
  const file = fileOf(flags);
  const progress = new Progress('Searching');
  const start = performance.now();
  const rate = (): string =>
    `${groupDigits(Math.round((1000 * shared.searched) / (performance.now() - start)))} a second`;
  let savedAt = start;

  function onAnswer(batch: SearchResult, milliseconds: number): void {
    for (const find of shared.add(batch, milliseconds)) {
      progress.clear();
      if (process.stderr.isTTY) note(`Rare: ${describeFind(find, batch)}`);
    }
    progress.update(shared.searched / shared.soups, `${plural(shared.searched, 'soup')}, ${rate()}`);
    if (!file || performance.now() - savedAt < SAVE_MS) return;
    checkLock();
    writeFileAtomic(file, formatSearchResult(shared.result));
    savedAt = performance.now();
  }

  try {
    await interruptible((signal) =>
      runOnWorkers({
        script: new URL('./search-worker.js', import.meta.url),
        threads: flags.threads ?? availableParallelism(),
        nextJob: () => shared.nextBatch(),
        onAnswer,
        signal,
      }),
    );
  } finally {
    progress.clear();
    if (process.stderr.isTTY && shared.searched > 0) note(`Searched ${plural(shared.searched, 'soup')}, ${rate()}.`);
  }
}

async function searchAlone(flags: SearchFlags, checkLock: () => void): Promise<void> {
  const earlier = await earlierResult(flags);
  const { soups, first, rule = earlier?.rule, symmetry = earlier?.symmetry } = flags;
  const shared = new SharedSearch({ soups, first, rule, symmetry, prefix: choosePrefix(flags, earlier) }, earlier);
  try {
    await follow(shared, flags, checkLock);
  } catch (error) {
    if (shared.searched === 0) throw error;
    await deliver(shared.result, flags, checkLock);
    if (error instanceof Interrupted && fileOf(flags)) note(`Saved ${flags.output}; add --resume to go on from it.`);
    throw error;
  }
  await deliver(shared.result, flags, checkLock);
}

export function search(flags: SearchFlags): Promise<void> {
  return withResultOutput(flags, (checkLock) => searchAlone(flags, checkLock));
}
