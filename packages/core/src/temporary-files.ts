// Names for files that are still being written, and the removal of those that a killed process has left behind.
import fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, resolve } from 'node:path';
import { crc32 } from './bytes';
import { beside } from './destination';

/** `.lab-MACHINE-PID-RANDOM.tmp`. Version 0.1.0 wrote no machine. */
const TEMPORARY_NAME = /^\.lab-(?:([\da-f]+)-)?(\d+)-[\da-z]*\.tmp$/;
/** A process on another machine cannot be asked after. Its file counts as abandoned once it has lain still for this long. */
const ABANDONED_MS: number = 7 * 24 * 60 * 60 * 1000;
const PROCESS_NAMESPACE = '/proc/self/ns/pid';

/** Listing a folder takes time, and one command may write thousands of files into it. */
const sweptFolders: Set<string> = new Set();
let machine: string | undefined;

/** Tells apart the places where a process number means something: hosts, and on Linux the containers of a host. */
function thisMachine(): string {
  if (machine === undefined) {
    const container = fs.existsSync(PROCESS_NAMESPACE) ? fs.readlinkSync(PROCESS_NAMESPACE) : '';
    machine = crc32(Buffer.from(hostname() + container)).toString(16);
  }
  return machine;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A fresh name in the target's folder, from where a rename is atomic. */
export function temporaryNameFor(target: string): string {
  return beside(target, `.lab-${thisMachine()}-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

function removeIfAbandoned(path: string, itsMachine: string | undefined, pid: number): void {
  try {
    const isAbandoned =
      itsMachine === thisMachine() ? !isRunning(pid) : Date.now() - fs.lstatSync(path).mtimeMs > ABANDONED_MS;
    if (isAbandoned) fs.unlinkSync(path);
  } catch {
    // It is another user's, or another process has just removed it.
  }
}

/** Removes the temporary files that dead processes have left in the target's folder. It looks once in each folder. */
export function sweepBeside(target: string): void {
  const folder = dirname(target);
  if (sweptFolders.has(resolve(folder))) return;
  sweptFolders.add(resolve(folder));
  try {
    for (const name of fs.readdirSync(folder)) {
      const match = TEMPORARY_NAME.exec(name);
      if (match) removeIfAbandoned(beside(target, name), match[1], Number(match[2]));
    }
  } catch {
    // A folder may take new files and yet refuse to be listed. If it takes none, the write will say so.
  }
}
