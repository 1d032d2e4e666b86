import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';

function withName(name: string, cause: unknown): unknown {
  if (!(cause instanceof LabError)) return cause;
  return new LabError(cause.code, `in ${name}, ${cause.message}`, { option: cause.option, cause });
}

/** Runs a step whose complaints are to open with the name of what it reads. */
export function naming<Value>(name: string, step: () => Value): Value {
  try {
    return step();
  } catch (cause) {
    throw withName(name, cause);
  }
}

/** Parses a file's bytes. One that is too large is refused unread. */
export async function parseFile<Parsed>(
  file: File,
  maxMegabytes: number,
  parse: (bytes: Uint8Array) => Parsed | Promise<Parsed>,
): Promise<Parsed> {
  if (file.size > maxMegabytes * 2 ** 20) {
    throw new LabError('too-large', `the file ${file.name} is past the limit of ${maxMegabytes} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return await parse(bytes);
  } catch (cause) {
    throw withName(file.name, cause);
  }
}

/** A text file in any usual encoding, to be put into a field. */
export function readTextFile(file: File): Promise<string> {
  return parseFile(file, 1, (bytes) => {
    const text = normalizeText(bytes);
    if (text.includes('\0')) throw new LabError('not-text', 'there is no plain text; save it as a .txt or .csv file');
    return text;
  });
}
