import { once } from 'node:events';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LabError } from '@lab/core';
import { AtomicFile, type AtomicFileOptions, fileError } from '@lab/core/node';
import picocolors from 'picocolors';
import { interruptible, pause } from './interrupt';
import { stripControls } from './text';

type Chunk = string | Uint8Array;
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** Colours for stdout. They do nothing unless it is a terminal and `NO_COLOR` is unset. */
export function colors(): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** A line of the result, on stdout. Pass users' text through `stripControls` first. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** One line of JSON on stdout. A bigint becomes a decimal string. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (_key, item: unknown) => (typeof item === 'bigint' ? String(item) : item));
  // JSON leaves these controls as they are, and a terminal would obey them.
  print(json.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));
}

/** A remark that is not the result, on stderr. */
export function note(line: string): void {
  process.stderr.write(`${stripControls(line)}\n`);
}

/** Throws if the file exists and `--force` was not given. It is for files that the user did not name as the output. */
export function refuseToReplace(path: string, force: boolean | undefined): void {
  if (force || !existsSync(path)) return;
  throw new LabError('file-exists', `${path} already exists; add --force to replace it`);
}

function isSameFile(first: string, second: string): boolean {
  const [one, other] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return one !== undefined && other !== undefined && one.isFile() && one.ino === other.ino && one.dev === other.dev;
}

/** Fails before a long job, not after it, if the output cannot be written or would replace the input unasked. */
export function checkOutput(path: string, input: string | undefined, force: boolean | undefined): void {
  if (path === '-') return;
  const protectedInput = force || input === '-' ? undefined : input;
  try {
    const exists = statSync(path, { throwIfNoEntry: false }) !== undefined;
    accessSync(exists ? path : dirname(path), constants.W_OK);
    if (exists && protectedInput !== undefined && isSameFile(path, protectedInput)) {
      throw new LabError('file-exists', `${path} is the input itself; add --force to replace it`);
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Streams to a file, whole or not at all even on Ctrl-C, or to stdout for `-`. */
export async function writeOutput(path: string, content: Content, options?: AtomicFileOptions): Promise<void> {
  const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  if (path === '-') {
    for await (const chunk of chunks) {
      if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
      await pause();
    }
    return;
  }
  await interruptible(async (signal) => {
    const file = new AtomicFile(path, options);
    const discard = (): void => file.discard();
    process.once('exit', discard);
    try {
      for await (const chunk of chunks) {
        file.write(chunk);
        await pause(signal);
      }
      file.commit();
    } finally {
      process.off('exit', discard);
      discard();
    }
  });
}
