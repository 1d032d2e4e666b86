import { extname } from 'node:path';
import { checkOutput, note, refuseToReplace, stripControls, UsageError, writeOutput } from '@lab/cli-kit';
import { refuseToReplaceKey } from './key-files';
import type { Source, SourceFlags } from './source';

export function notice(message: string): void {
  note(`Note: ${message}.`);
}

/** Where the result goes: the file named by `-o`, or else the input's name with the suffix added, or else stdout. */
export function chooseOutput({ path }: Source, { output, force }: SourceFlags, suffix?: string): string {
  if (output !== undefined) {
    if (output === '') throw new UsageError('-o needs the name of a file');
    checkOutput(output, path, force);
    if (output !== '-' && !force) refuseToReplaceKey(output);
    return output;
  }
  if (path === undefined || suffix === undefined) return '-';
  const extension = extname(path);
  const derived = `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
  refuseToReplace(derived, force);
  checkOutput(derived, path, force);
  return derived;
}

/** `--json` reports on files, and needs standard output for that. */
export function checkJson(output: string, json: boolean | undefined): void {
  if (json && output === '-') throw new UsageError('--json and the text would both be printed; add -o FILE');
}

async function* forTerminal(pieces: AsyncIterable<string | Uint8Array>): AsyncGenerator<string> {
  let last = '\n';
  for await (const piece of pieces) {
    const text = stripControls(typeof piece === 'string' ? piece : Buffer.from(piece).toString());
    last = text.at(-1) ?? last;
    yield text;
  }
  if (last !== '\n') yield '\n';
}

export function isTerminal(output: string): boolean {
  return output === '-' && process.stdout.isTTY;
}

/** Writes a text exactly, except that a terminal gets no control sequences and does get a final line break. */
export function writeText(source: Source, output: string, pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  if (output !== '-') return source.stoppable(() => writeOutput(output, pieces));
  return writeOutput(output, isTerminal(output) ? forTerminal(pieces) : pieces);
}

/**
 * The label for a progress bar. There is none when the result goes to the terminal, where it would
 * scroll over the bar.
 */
export function progressLabel(label: string, output: string): string | undefined {
  return isTerminal(output) ? undefined : label;
}
