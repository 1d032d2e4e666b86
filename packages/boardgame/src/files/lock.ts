import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { LabError } from '@lab/core';
import { fileError } from '@lab/core/node';

const WAIT_MS = 15_000;
/** No save takes this long, so an older claim is dead, even if another process has since been given its number. */
const STALE_MS = 60_000;

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Keeps other processes from writing a file. Each puts a claim with a name of its own in a folder beside the file, and
 * holds the lock if it then finds no other there. Since names are never reused, anyone can safely remove a dead claim.
 */
export class Lock {
  readonly #path: string;
  readonly #folder: string;
  readonly #host: string = digest(hostname());
  readonly #claim: string;

  /** Waits for the lock. */
  constructor(path: string) {
    this.#path = path;
    try {
      const real = fs.existsSync(path) ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
      this.#folder = join(dirname(real), `.lab-${digest(basename(real).toLowerCase())}.lock`);
      this.#claim = join(this.#folder, `${this.#host}_${process.pid}_${randomUUID()}`);
      const deadline = performance.now() + WAIT_MS;
      while (!this.#tryToTake()) {
        if (performance.now() > deadline) throw this.#busy();
        sleep(2 + 30 * Math.random());
      }
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  /** Throws if this process stood still for so long that another took the lock from it. */
  check(): void {
    if (!fs.existsSync(this.#claim)) throw this.#busy();
  }

  release(): void {
    fs.rmSync(this.#claim, { force: true });
    try {
      fs.rmdirSync(this.#folder);
    } catch {
      // Another process has a claim in it, and will remove it in turn.
    }
  }

  #busy(): LabError {
    return new LabError('busy', `another program is writing ${this.#path}, so nothing was changed; try again`);
  }

  #tryToTake(): boolean {
    try {
      fs.mkdirSync(this.#folder);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    try {
      fs.writeFileSync(this.#claim, '');
    } catch (error) {
      // The last holder has just removed the folder.
      if (errorCode(error) === 'ENOENT') return false;
      this.release();
      throw error;
    }
    const others = fs.readdirSync(this.#folder).filter((name) => name !== basename(this.#claim));
    for (const name of others) {
      if (!this.#isDead(name)) {
        this.release();
        return false;
      }
      fs.rmSync(join(this.#folder, name), { force: true });
    }
    return true;
  }

  /** Whether another claim is too old, or was made by a process on this host that has ended. */
  #isDead(name: string): boolean {
    const [host, pid] = name.split('_');
    const stats = fs.statSync(join(this.#folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > STALE_MS) return true;
    return host === this.#host && !isRunning(Number(pid));
  }
}
