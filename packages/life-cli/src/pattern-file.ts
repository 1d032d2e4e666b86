import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { isFolder } from './folders';

/** A file on the disk, and perhaps a pattern in it. */
export interface PatternFile {
  path: string;
  entry?: string;
}

/** `FILE.zip/NAME` is a pattern in a zip, unless `FILE.zip` is a folder. */
export function locate(source: string): PatternFile {
  for (const { index, 0: ending } of source.matchAll(/\.zip[/\\]/gi)) {
    const path = source.slice(0, index + ending.length - 1);
    if (existsSync(path) && !isFolder(path)) return { path, entry: source.slice(path.length + 1) || undefined };
  }
  return { path: source };
}

export function stemOf({ path, entry = path }: PatternFile): string {
  return path === '-' ? 'pattern' : basename(entry).replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, '');
}
