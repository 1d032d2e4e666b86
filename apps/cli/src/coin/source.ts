import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { Interrupted, interruptible, Progress, UsageError } from '@lab/cli-kit';
import { inputName, namingInput } from '@lab/cli-kit/input';
import { type Decryptor, decodeChunks } from '@lab/coin';
import { LabError } from '@lab/core';
import { fileError } from '@lab/core/node';

export interface SourceFlags {
  text?: string;
  output?: string;
  force?: boolean;
}

/** The text that a command works on, read once and piece by piece. */
export class Source {
  /** The file, unless the text comes from `--text` or standard input. */
  readonly path: string | undefined;
  readonly isStandardInput: boolean;
  readonly #name: string;
  readonly #pieces: AsyncGenerator<string>;
  readonly #peeked: string[] = [];
  #progress: Progress | undefined;
  #stream: Readable | undefined;

  constructor(file: string | undefined, text: string | undefined, chunkBytes: number = 1 << 16) {
    if ((file === undefined) === (text === undefined)) throw new UsageError('give one of a file, - or --text');
    this.path = file === '-' ? undefined : file;
    this.isStandardInput = file === '-';
    this.#name = file === undefined ? '--text' : inputName(file);
    this.#pieces = decodeChunks(file === undefined ? [Buffer.from(text as string)] : this.#chunks(chunkBytes));
  }

  /** At least the first `length` characters, if there are as many. They are kept, so `pieces` gives them again. */
  async peek(length: number): Promise<string> {
    let held = this.#peeked.join('').length;
    while (held < length) {
      const piece = await this.#next();
      if (piece === undefined) break;
      this.#peeked.push(piece);
      held += piece.length;
    }
    return this.#peeked.join('');
  }

  /** The whole text, with a progress bar if it has a label. */
  async *pieces(label?: string): AsyncGenerator<string> {
    this.#progress = label === undefined ? undefined : new Progress(label);
    try {
      for (;;) {
        const piece = this.#peeked.shift() ?? (await this.#next());
        if (piece === undefined) return;
        yield piece;
      }
    } finally {
      this.#progress?.clear();
      await this.close();
    }
  }

  async *decrypted(decryptor: Decryptor, label?: string): AsyncGenerator<string> {
    for await (const piece of this.pieces(label)) yield this.naming(() => decryptor.write(piece));
    yield this.naming(() => decryptor.end());
  }

  /**
   * Runs work that notices Ctrl-C only when it gets its next piece. A silent pipe or keyboard might never give one, so
   * Ctrl-C also breaks off the reading.
   */
  stoppable(work: () => Promise<void>): Promise<void> {
    return interruptible((signal) => {
      signal.addEventListener('abort', () => this.#stream?.destroy(signal.reason));
      return work();
    });
  }

  async close(): Promise<void> {
    await this.#pieces.return(undefined);
  }

  /** Runs some work, and puts the source's name in front of its complaints. */
  naming<T>(work: () => T): T {
    return namingInput(this.#name, work);
  }

  /** Throws an error again, with the source's name in front if it is a complaint about the text. */
  blame(error: unknown): never {
    return this.naming(() => {
      throw error;
    });
  }

  async #next(): Promise<string | undefined> {
    try {
      return (await this.#pieces.next()).value;
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      if (error instanceof LabError) this.blame(error);
      throw fileError('read', this.#name, error);
    }
  }

  async *#chunks(highWaterMark: number): AsyncGenerator<Uint8Array> {
    const size = this.path === undefined ? 0 : statSync(this.path).size;
    let read = 0;
    this.#stream = this.path === undefined ? process.stdin : createReadStream(this.path, { highWaterMark });
    for await (const chunk of this.#stream) {
      read += chunk.length;
      if (size > 0) this.#progress?.update(read / size, `${Math.round(read / 1e6)} MB`);
      yield chunk;
    }
  }
}
