import { extname } from 'node:path';
import {
  checkFormat,
  checkOutput,
  extensionOf,
  isStream,
  isTerminal,
  note,
  type Output,
  type OutputFormat,
  refuseToReplace,
  writeOutputs,
} from '@lab/cli-kit';
import type { Source, SourceFlags } from './source';

export function notice(message: string): void {
  note(`Note: ${message}.`);
}

/** A text may be in any format that is text, so it may keep the input's extension, as a derived name does. */
function checkExtension(output: string, input: string | undefined, format: OutputFormat): void {
  const isLikeInput = format === 'txt' && input !== undefined && extensionOf(output) === extensionOf(input);
  checkFormat(output, isLikeInput ? 'any-text' : format);
}

/** Where the result goes: the file named by `-o`, or else the input's name with the suffix added, or else stdout. */
export function chooseOutput(
  { path }: Source,
  { output, force }: SourceFlags,
  format: OutputFormat,
  suffix?: string,
): string {
  if (output !== undefined) {
    checkOutput(output, path, force);
    checkExtension(output, path, format);
    return output;
  }
  if (path === undefined || suffix === undefined) return '-';
  const extension = extname(path);
  const derived = `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
  refuseToReplace(derived, force);
  checkOutput(derived, path, force);
  return derived;
}

/**
 * Writes a text exactly, except that a terminal gets no control sequences and does get a final line break. A file and its
 * key are written both or neither. A printed text cannot be taken back, so its key is saved first.
 */
export async function writeText(
  source: Source,
  path: string,
  content: AsyncIterable<string | Uint8Array> | string[],
  key?: Output,
): Promise<void> {
  const keys = key ? [key] : [];
  if (!isStream(path)) return source.stoppable(() => writeOutputs([{ path, content }, ...keys]));
  await writeOutputs(keys);
  await writeOutputs([{ path, content }]);
}

/**
 * The label for a progress bar. There is none when the result goes to the terminal, where it would
 * scroll over the bar.
 */
export function progressLabel(label: string, output: string): string | undefined {
  return isTerminal(output) ? undefined : label;
}
