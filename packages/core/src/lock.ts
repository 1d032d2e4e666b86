import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { destinationOf } from './destination';
import { LabError } from './errors';
import { fileError } from './file-error';
import { isRunning } from './temporary-files';

const WAIT_MS = 15_000;
/** No save takes this long, and a longer job renews its claim. So an older one is dead, even if another process has since been given its number. */
const STALE_MS = 60_000;

/** A claim is named after its host, its process and a random id. Systems add files of their own, such as `.DS_Store`. */
const CLAIM_NAME = /^[0-9a-f]{12}_\d+_[0-9a-f-]{36}$/;

function digest(text: string): string {
  // Every command loads this file, and few take a lock, so they are spared the loading of `node:crypto`.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Whether an error may only mean that another process is removing the lock's folder. Windows then denies access. */
function isBeingRemoved(error: unknown): boolean {
  const codes = process.platform === 'win32' ? ['ENOENT', 'EPERM', 'EBUSY'] : ['ENOENT'];
  return codes.includes(errorCode(error) ?? '');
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
  constructor(path: string, waitMs: number = WAIT_MS) {
    this.#path = path;
    try {
      // A link may lead to a file that is yet to be written.
      const destination = destinationOf(fs.existsSync(path) ? fs.realpathSync(path) : path);
      const target = destination.kind === 'file' ? destination.path : path;
      const real = join(fs.realpathSync.native(dirname(target)), basename(target));
      // On macOS and Windows a file answers to its name in either case, and on macOS with its accents in either form.
      this.#folder = join(dirname(real), `.lab-${digest(basename(real).toLowerCase().normalize())}.lock`);
      this.#claim = join(this.#folder, `${this.#host}_${process.pid}_${crypto.randomUUID()}`);
      const deadline = performance.now() + waitMs;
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

  /** Shows that the holder is still at work. */
  renew(): void {
    try {
      fs.utimesSync(this.#claim, new Date(), new Date());
    } catch {
      // The lock has been taken, which `check` will tell.
    }
  }

  release(): void {
    try {
      fs.rmSync(this.#claim, { force: true });
      fs.rmdirSync(this.#folder);
    } catch {
      // The folder holds another claim or a stranger's file, or a virus scanner has this claim open. The save is
      // whole all the same, and a claim that stays behind dies with this process.
    }
  }

  #busy(): LabError {
    return new LabError('busy', `another program is writing ${this.#path}, so nothing was changed; try again`);
  }

  /** Puts this process's claim in the folder, and says whether that worked. */
  #tryToClaim(): boolean {
    try {
      fs.mkdirSync(this.#folder);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    try {
      fs.writeFileSync(this.#claim, '');
      return true;
    } catch (error) {
      if (isBeingRemoved(error)) return false;
      this.release();
      throw error;
    }
  }

  #tryToTake(): boolean {
    if (!this.#tryToClaim()) return false;
    const others = fs
      .readdirSync(this.#folder)
      .filter((name) => CLAIM_NAME.test(name) && name !== basename(this.#claim));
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
