import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError } from './file-error';

export interface AtomicFileOptions {
  /** Permissions of a new file. A replaced file keeps its own. */
  mode?: number;
}

/** A file that appears whole or not at all: written under another name, flushed, then renamed. */
export class AtomicFile {
  readonly #path: string;
  /** The file to replace, which differs from `#path` where that is a symbolic link. */
  #target: string;
  /** The name that is written to until `commit`. A device or a pipe has none. */
  #temporary: string | undefined;
  #descriptor: number | undefined;

  constructor(path: string, { mode = 0o666 }: AtomicFileOptions = {}) {
    this.#path = path;
    this.#target = path;
    this.#attempt(() => {
      const existing = fs.statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) {
        // A device or a named pipe must be written to, not replaced.
        this.#descriptor = fs.openSync(path, 'w');
        return;
      }
      if (existing) {
        fs.accessSync(path, fs.constants.W_OK);
        this.#target = fs.realpathSync(path);
      }
      const temporary = join(dirname(this.#target), `.lab-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
      this.#descriptor = fs.openSync(temporary, 'wx', mode);
      this.#temporary = temporary;
      if (existing) fs.fchmodSync(this.#descriptor, existing.mode);
    });
  }

  write(chunk: string | Uint8Array): void {
    this.#attempt(() => fs.writeFileSync(this.#descriptor as number, chunk));
  }

  /** Puts the file in its place. */
  commit(): void {
    this.#attempt(() => {
      if (this.#temporary) fs.fsyncSync(this.#descriptor as number);
      this.#close();
      if (!this.#temporary) return;
      fs.renameSync(this.#temporary, this.#target);
      this.#temporary = undefined;
      flushFolder(dirname(this.#target));
    });
  }

  /** Forgets what was written, and leaves any earlier file as it was. Does nothing after `commit`. */
  discard(): void {
    this.#close();
    if (this.#temporary) fs.rmSync(this.#temporary, { force: true });
    this.#temporary = undefined;
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  /** Runs file operations. If one fails, the file is discarded and the failure becomes a `LabError`. */
  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.discard();
      throw fileError('write', this.#path, error);
    }
  }
}

/** Makes a rename survive a power cut, where the system allows it. */
function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network disks cannot flush a folder; the file itself is already safe.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Writes a file whole or not at all, from one piece or from a stream of them. */
export function writeFileAtomic(
  path: string,
  content: string | Uint8Array | Iterable<string | Uint8Array>,
  options?: AtomicFileOptions,
): void {
  const file = new AtomicFile(path, options);
  try {
    const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for (const chunk of chunks) file.write(chunk);
    file.commit();
  } finally {
    file.discard();
  }
}
