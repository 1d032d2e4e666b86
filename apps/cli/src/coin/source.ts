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
  /** In bytes: how much of a file has been read, and how much it has. */
  #read: number = 0;
  #size: number = 0;
  #stream: Readable | undefined;

  constructor(file: string | undefined, text: string | undefined) {
    if ((file === undefined) === (text === undefined)) throw new UsageError('give one of a file, - or --text');
    this.path = file === '-' ? undefined : file;
    this.isStandardInput = file === '-';
    this.#name = file === undefined ? '--text' : inputName(file);
    this.#pieces = decodeChunks(file === undefined ? [Buffer.from(text as string)] : this.#chunks());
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

  /** The whole text, with a progress bar if it has a label. A file's pieces are cut to `maxLength`. */
  async *pieces(label?: string, maxLength: number = Number.POSITIVE_INFINITY): AsyncGenerator<string> {
    const progress = label === undefined ? undefined : new Progress(label);
    const step = this.path === undefined ? Number.POSITIVE_INFINITY : maxLength;
    try {
      for (;;) {
        const piece = this.#peeked.shift() ?? (await this.#next());
        if (piece === undefined) return;
        for (let at = 0; at < piece.length; at += step) {
          const done = Math.max(0, this.#read - piece.length + at);
          if (this.#size > 0) progress?.update(done / this.#size, `${Math.round(done / 1e6)} MB`);
          yield piece.slice(at, at + step);
        }
      }
    } finally {
      progress?.clear();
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

  /** Runs some work, and puts the source's name in front of its complaints about the text. */
  naming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.blame(error);
    }
  }

  /** Throws an error again, with the source's name in front if it is a complaint about the text. */
  blame(error: unknown): never {
    if (error instanceof LabError && error.option !== undefined) throw error;
    return namingInput(this.#name, () => {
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

  async *#chunks(): AsyncGenerator<Uint8Array> {
    if (this.path !== undefined) this.#size = statSync(this.path).size;
    this.#stream = this.path === undefined ? process.stdin : createReadStream(this.path);
    for await (const chunk of this.#stream) {
      this.#read += chunk.length;
      yield chunk;
    }
  }
}
