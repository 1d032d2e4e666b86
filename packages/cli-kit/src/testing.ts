// For the apps' tests: runs a built command as a user would, in a scratch folder.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export class Sandbox {
  readonly folder: string = fs.mkdtempSync(join(tmpdir(), 'lab-test-'));
  readonly #bin: string;

  /** `bin` is relative to the app's folder, such as `dist/lab.js`. */
  constructor(bin: string) {
    this.#bin = resolve(bin);
  }

  run(args: string[], input: string | Uint8Array = ''): Outcome {
    const options = { cwd: this.folder, input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.#bin, ...args], options);
    return { status, stdout, stderr };
  }

  start(args: string[]): ChildProcessWithoutNullStreams {
    return spawn(process.execPath, [this.#bin, ...args], { cwd: this.folder });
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

  remove(): void {
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
