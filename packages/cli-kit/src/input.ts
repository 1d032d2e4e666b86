import { createReadStream, readFileSync, statSync } from 'node:fs';
import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { fileError } from '@lab/core/node';

const MEGABYTE = 2 ** 20;

export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A whole file, or standard input for `-`. */
export async function readBytes(path: string, maxMegabytes: number = 512): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size <= maxMegabytes * MEGABYTE) return;
    throw new LabError('too-large', `${inputName(path)} is larger than the limit of ${maxMegabytes} MB`);
  };
  try {
    const stats = path === '-' ? undefined : statSync(path);
    if (stats?.isFile()) {
      checkSize(stats.size);
      return readFileSync(path);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? createReadStream(path) : process.stdin) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError('read', inputName(path), error);
  }
}

/** A file's text in whatever encoding it was saved, with `\n` line endings. */
export async function readText(path: string, maxMegabytes: number = 500): Promise<string> {
  return normalizeText(await readBytes(path, maxMegabytes));
}

/** A parser's complaint with the file's name in front. Any other error stays as it is. */
export function withInputName(path: string, error: unknown): unknown {
  if (!(error instanceof LabError)) return error;
  const separator = error.line === undefined ? ':' : ',';
  return new LabError(error.code, `${inputName(path)}${separator} ${error.message}`, {
    option: error.option,
    cause: error,
  });
}

/** Runs a parser, and puts the file's name in front of its complaints. */
export function namingInput<T>(path: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw withInputName(path, error);
  }
}
