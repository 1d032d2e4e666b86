import { note, UsageError } from '@lab/cli-kit';
import { namingInput, readBytes } from '@lab/cli-kit/input';
import { LabError } from '@lab/core';
import type { ColumnRole } from '@lab/puzzle';

type Notices = { onNotice: (message: string) => void };

interface LoadOptions extends Partial<Notices> {
  number?: number;
  maxWords?: number;
  readAs?: 'words' | 'clues';
  columns?: ColumnRole[];
  maxMegabytes?: number;
}

/** Enough for a grid of 5000x5000 with separators, or a million words. */
const MAX_MEGABYTES = 200;

/** The package knows no flags, so these are added to its messages, by error code. */
const HINTS: Record<string, string> = { 'which-puzzle': 'with --number', 'missing-glyph': '(see --font)' };

/** Prints each remark once, however many puzzles of a booklet it concerns. */
export function notices(): Notices {
  const said = new Set<string>();
  return {
    onNotice(message: string): void {
      if (!said.has(message)) note(`Note: ${message}.`);
      said.add(message);
    },
  };
}

export function withHint(error: unknown, hints: Record<string, string> = HINTS): unknown {
  if (!(error instanceof LabError && error.code in hints)) return error;
  return new LabError(error.code, `${error.message} ${hints[error.code]}`, { cause: error });
}

export async function load<T>(
  path: string,
  parse: (bytes: Uint8Array, options: Notices & LoadOptions) => T,
  { maxMegabytes = MAX_MEGABYTES, ...options }: LoadOptions = {},
): Promise<T> {
  const bytes = await readBytes(path, maxMegabytes);
  try {
    return namingInput(path, () => parse(bytes, { ...notices(), ...options }));
  } catch (error) {
    throw withHint(error);
  }
}

export function checkOneStdin(...paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1) throw new UsageError('only one file can be standard input');
}
