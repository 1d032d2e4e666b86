import { blamingFlags, checkFormat, checkOutput, extensionOf, isStream, type Output, writeOutputs } from '@lab/cli-kit';
import { type Pattern, patternEncoder } from '@lab/life/ui/patterns';
import { noteAside } from '@lab/life-cli/notices';

/** Checks where a pattern is to go before any work is done, and returns the function that puts it there, along with any other outputs. */
export function saverFor(
  path: string,
  source: string | undefined,
  force: boolean | undefined,
  onNotice: (message: string) => void = noteAside,
): (pattern: Pattern, others?: Output[]) => Promise<void> {
  const extension = extensionOf(path);
  if (extension === 'png' || extension === 'svg') {
    checkFormat(path, extension);
    checkOutput(path, source, force);
    return async (pattern: Pattern, others: Output[] = []): Promise<void> =>
      (await import('./save-picture')).savePicture(pattern, path, extension, others, onNotice);
  }
  // Standard output or a device has no extension to name a format, and gets RLE.
  const isNameless = isStream(path) && extension === '';
  const encode = blamingFlags(() => patternEncoder(isNameless ? '.rle' : path));
  checkOutput(path, source, force);
  return (pattern: Pattern, others: Output[] = []): Promise<void> =>
    writeOutputs([{ path, content: encode(pattern, { onNotice }) }, ...others]);
}
