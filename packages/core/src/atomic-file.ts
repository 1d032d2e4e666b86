import fs from 'node:fs';
import { changeFiles, type FileChange } from './change-files';
import { destinationOf } from './destination';
import { fileError } from './file-error';
import { sweepBeside, temporaryNameFor } from './temporary-files';

const FULL_PIPE_WAIT_MS = 2;

export interface AtomicFileOptions {
  /** Permissions of a new file. A replaced file keeps its own. */
  mode?: number;
}

/**
 * A file that appears whole or not at all: written under another name, flushed, then renamed. A device, a pipe or an
 * open descriptor such as `/dev/stdout` is written in place instead, and keeps what it already holds.
 */
export class AtomicFile {
  readonly #path: string;
  /** The file to replace, which differs from `#path` where that is a symbolic link. */
  #target: string;
  /** The name that is written to until `commit`. A device or a pipe has none. */
  #temporary: string | undefined;
  #descriptor: number | undefined;
  /** Whether the descriptor was open before, and so has to stay open. */
  #isBorrowed: boolean = false;

  constructor(path: string, { mode = 0o666 }: AtomicFileOptions = {}) {
    this.#path = path;
    this.#target = path;
    this.#attempt(() => {
      const destination = destinationOf(path);
      if (destination.kind === 'file') {
        this.#openTemporary(destination.path, destination.existing, mode);
      } else if (destination.kind === 'device') {
        this.#descriptor = fs.openSync(destination.path, destination.isFile ? 'a' : 'w');
      } else {
        this.#descriptor = destination.descriptor;
        this.#isBorrowed = true;
      }
    });
  }

  write(chunk: string | Uint8Array): void {
    this.#attempt(() => writeAll(this.#descriptor as number, typeof chunk === 'string' ? Buffer.from(chunk) : chunk));
  }

  /** Sees that all is on the disk, and returns what `changeFiles` has left to do, which for a device is nothing. */
  finish(): FileChange[] {
    this.#attempt(() => {
      if (this.#temporary) fs.fsyncSync(this.#descriptor as number);
      this.#close();
    });
    return this.#temporary ? [{ path: this.#target, replacement: this.#temporary }] : [];
  }

  /** Finishes the file and puts it in its place. */
  commit(): void {
    this.#attempt(() => changeFiles(this.finish()));
    this.#temporary = undefined;
  }

  /** Forgets what was written, and leaves any earlier file as it was. Does nothing once the file is in its place. */
  discard(): void {
    this.#close();
    if (this.#temporary) fs.rmSync(this.#temporary, { force: true });
    this.#temporary = undefined;
  }

  #openTemporary(target: string, existing: fs.Stats | undefined, mode: number): void {
    if (existing) fs.accessSync(target, fs.constants.W_OK);
    sweepBeside(target);
    const temporary = temporaryNameFor(target);
    this.#descriptor = fs.openSync(temporary, 'wx', mode);
    this.#temporary = temporary;
    this.#target = target;
    if (existing) fs.fchmodSync(this.#descriptor, existing.mode);
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined && !this.#isBorrowed) fs.closeSync(descriptor);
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

/** Writes every byte. A borrowed pipe may have been set not to wait for its reader, so this waits in its stead. */
function writeAll(descriptor: number, bytes: Uint8Array): void {
  let written = 0;
  while (written < bytes.length) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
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
