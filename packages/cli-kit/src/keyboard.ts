import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { UsageError } from './usage';

/**
 * Opens the terminal's keyboard, for a command whose standard input has carried its data. The caller destroys the
 * stream. Where there is no terminal, `complaint` is the usage error.
 */
export function openKeyboard(complaint: string): ReadStream {
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new UsageError(complaint);
  }
}
