// For the apps' tests: runs a built command as a user would, in a scratch folder.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** A command or a condition that takes longer than this has hung. It is below the tests' own time limit. */
const PATIENCE_MS = 100_000;
const POLL_MS = 5;

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Waits until the condition holds. */
export async function until(condition: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`gave up waiting for ${condition}`);
    await sleep(POLL_MS);
  }
}

/** A command that is still running, and all that it has printed so far. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles when the command has ended. `status` is null if a signal killed it. */
  readonly ended: Promise<Outcome>;
  stdout: string = '';
  stderr: string = '';
  #hasEnded: boolean = false;

  constructor(child: ChildProcessWithoutNullStreams) {
    this.child = child;
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        this[name] += text;
      });
    }
    this.ended = new Promise((settle) => {
      child.on('close', (status) => {
        this.#hasEnded = true;
        settle({ status, stdout: this.stdout, stderr: this.stderr });
      });
    });
  }

  /** Waits until stdout or stderr shows the text. Fails at once if the command ends without it. */
  async printed(expected: string | RegExp): Promise<void> {
    const shows = (text: string): boolean =>
      typeof expected === 'string' ? text.includes(expected) : text.search(expected) >= 0;
    const isPrinted = (): boolean => shows(this.stdout) || shows(this.stderr);
    await until(() => isPrinted() || this.#hasEnded);
    if (!isPrinted()) throw new Error(`the command ended without printing ${expected}:\n${this.stdout}${this.stderr}`);
  }

  /**
   * Waits until the command is inside `interruptible` work, for jobs that print nothing when they begin. Linux lists
   * the signals that a process catches, and Node catches SIGHUP, the lowest bit, only on request. Other systems
   * have no such list, so there this allows a generous time.
   */
  async listening(): Promise<void> {
    if (process.platform !== 'linux') return sleep(2000);
    const status = (): string => fs.readFileSync(`/proc/${this.child.pid}/status`, 'utf8');
    await until(() => /^SigCgt:.*[13579bdf]$/m.test(status()));
  }

  /** Presses Ctrl-C, and waits for the end. */
  interrupt(): Promise<Outcome> {
    this.child.kill('SIGINT');
    return this.ended;
  }
}

export class Sandbox {
  readonly folder: string = fs.mkdtempSync(join(tmpdir(), 'lab-test-'));
  readonly #bin: string;
  readonly #children: ChildProcessWithoutNullStreams[] = [];

  /** `bin` is relative to the app's folder, such as `dist/lab.js`. */
  constructor(bin: string) {
    this.#bin = resolve(bin);
  }

  /** Runs the command to its end. One that hangs is killed, and has the status null. */
  run(args: string[], input: string | Uint8Array = ''): Outcome {
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.#bin, ...args], {
      cwd: this.folder,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: PATIENCE_MS,
      killSignal: 'SIGKILL',
    });
    return { status, stdout, stderr };
  }

  /** Starts the command, and leaves its streams to the test. */
  start(args: string[]): ChildProcessWithoutNullStreams {
    const child = spawn(process.execPath, [this.#bin, ...args], { cwd: this.folder });
    this.#children.push(child);
    return child;
  }

  /** Starts the command, and collects its output so that the test can wait for some. */
  watch(args: string[]): Running {
    return new Running(this.start(args));
  }

  write(name: string, content: string | Uint8Array): void {
    fs.writeFileSync(join(this.folder, name), content);
  }

  read(name: string): Buffer {
    return fs.readFileSync(join(this.folder, name));
  }

  files(subfolder: string = '.'): string[] {
    return fs.readdirSync(join(this.folder, subfolder)).sort();
  }

  /** Kills whatever was started here and still runs, and deletes the folder. */
  remove(): void {
    for (const child of this.#children.splice(0)) child.kill('SIGKILL');
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
