// Where a command's outputs lead, and the checks that are made on them before any work is done.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isatty } from 'node:tty';
import { LabError } from '@lab/core';
import { type Destination, destinationOf, fileError } from '@lab/core/node';
import { irreplaceableIn } from './irreplaceable';
import { UsageError } from './usage';

const STDOUT = 1;
/** Their usual disks take `A.svg` and `a.svg` for one file. */
const IGNORES_CASE: boolean = process.platform === 'win32' || process.platform === 'darwin';

/** Runs file operations on an output, and turns their failure into a sentence. */
function examining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Where an output leads. `-` is standard output. */
function outputDestination(path: string): Destination {
  if (path === '') throw new UsageError('the name of a file cannot be empty');
  return path === '-' ? { kind: 'descriptor', descriptor: STDOUT } : examining(path, () => destinationOf(path));
}

/** Whether an output is `-`, or another name for it such as `/dev/stdout`. */
export function isStandardOutput(path: string): boolean {
  const destination = outputDestination(path);
  return destination.kind === 'descriptor' && destination.descriptor === STDOUT;
}

/** Whether an output is written in place, where each piece is out at once: standard output, a pipe or a device. */
export function isStream(path: string): boolean {
  return outputDestination(path).kind !== 'file';
}

/** Whether what is written to an output is shown on a terminal. */
export function isTerminal(path: string): boolean {
  const destination = outputDestination(path);
  if (destination.kind === 'descriptor') return isatty(destination.descriptor);
  // Only a character device is opened to find out. Opening a pipe would wait for its reader, and closing it end the read.
  if (destination.kind === 'file' || !fs.statSync(path).isCharacterDevice()) return false;
  const descriptor = examining(path, () => fs.openSync(path, 'w'));
  const answer = isatty(descriptor);
  fs.closeSync(descriptor);
  return answer;
}

function identityOfFile(stats: fs.BigIntStats): string | undefined {
  return stats.isFile() ? `file ${stats.dev} ${stats.ino}` : undefined;
}

/** What two paths have in common if they lead to one place. A device has none, since `/dev/null` can take all outputs. */
function identityOf(path: string): string | undefined {
  const destination = outputDestination(path);
  return examining(path, () => {
    if (destination.kind === 'descriptor') {
      const { descriptor } = destination;
      return identityOfFile(fs.fstatSync(descriptor, { bigint: true })) ?? `descriptor ${descriptor}`;
    }
    if (destination.kind === 'device' || destination.existing)
      return identityOfFile(fs.statSync(path, { bigint: true }));
    const folder = dirname(destination.path);
    const name = join(fs.existsSync(folder) ? fs.realpathSync.native(folder) : folder, basename(destination.path));
    return `name ${IGNORES_CASE ? name.toLowerCase() : name}`;
  });
}

/** Whether two paths lead to one file, which need not exist yet. `-` is standard output. */
export function isSameFile(first: string, second: string): boolean {
  const identity = identityOf(first);
  return identity !== undefined && identity === identityOf(second);
}

/** An output's flag as a message names it, and its path. A report that is printed has the path `-`. */
export type NamedOutput = [flag: string, path: string | undefined];

/** Throws if two of a command's outputs lead to one place, where one would replace the other or run into it. */
export function checkSeparateOutputs(...outputs: NamedOutput[]): void {
  const flagByIdentity = new Map<string, string>();
  for (const [flag, path] of outputs) {
    const identity = path === undefined ? undefined : identityOf(path);
    if (path === undefined || identity === undefined) continue;
    const earlier = flagByIdentity.get(identity);
    if (earlier !== undefined) {
      const place = isStandardOutput(path) ? 'standard output' : `the same file, ${path}`;
      throw new UsageError(`${earlier} and ${flag} would both write to ${place}`);
    }
    flagByIdentity.set(identity, flag);
  }
}

/** Throws if the file exists and `--force` was not given. It is for files that the user did not name as the output. */
export function refuseToReplace(path: string, force: boolean | undefined): void {
  if (force || !fs.existsSync(path)) return;
  // A device or a pipe is written to, so nothing is replaced.
  if (isStream(path) && !fs.statSync(path).isDirectory()) return;
  throw new LabError('file-exists', `${path} already exists; add --force to replace it`);
}

function checkWritable(path: string): void {
  const destination = outputDestination(path);
  if (destination.kind === 'descriptor') return;
  examining(path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new LabError('cannot-write', `cannot write ${path}: it is a folder`);
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    // Even a file that exists is first written under another name, in its folder.
    if (destination.kind === 'file') fs.accessSync(dirname(destination.path), fs.constants.W_OK);
  });
}

/**
 * Fails before a long job, not after it, if the output cannot be written, or would replace unasked the input or what
 * cannot be made again.
 */
export function checkOutput(path: string, input: string | undefined, force: boolean | undefined): void {
  if (path === '-') return;
  checkWritable(path);
  if (force) return;
  const isInput = input !== undefined && input !== '-' && fs.existsSync(input) && isSameFile(path, input);
  const loss = isInput ? 'the input itself' : !isStream(path) && irreplaceableIn(path);
  if (loss) throw new LabError('file-exists', `${path} is ${loss}; add --force to replace it`);
}
