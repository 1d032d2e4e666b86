import fs from 'node:fs';
import { dirname } from 'node:path';
import { LabError } from './errors';
import { fileError } from './file-error';
import { temporaryNameFor } from './temporary-files';

/** A file that is to be replaced by a finished one on the same disk or, with no replacement, removed. */
export interface FileChange {
  path: string;
  replacement?: string;
}

/** A change that has begun, and the name under which the file's earlier content waits, if it had any. */
interface BegunChange {
  path: string;
  backup: string | undefined;
}

/** Makes a rename survive a power cut, where the system allows it. */
function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network disks cannot flush a folder; the file itself is already safe.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Gives a file a second name. On a disk that has no hard links, such as a memory stick, it loses its first. */
function backUp(path: string): string {
  const backup = temporaryNameFor(path);
  try {
    fs.linkSync(path, backup);
  } catch {
    fs.renameSync(path, backup);
  }
  return backup;
}

function tidying(work: () => void): void {
  try {
    work();
  } catch {
    // The other files are still worth tidying, and the failure to report is the one that led here, if any.
  }
}

function undo({ path, backup }: BegunChange): void {
  if (backup === undefined) fs.rmSync(path, { force: true });
  else fs.renameSync(backup, path);
}

/** Makes the changes in order. If one fails, those before it are taken back. */
export function changeFiles(changes: FileChange[]): void {
  const begun: BegunChange[] = [];
  const placed = new Set<string>();
  const identityOf = ({ dev, ino }: fs.BigIntStats): string => `${dev} ${ino}`;
  for (const [index, { path, replacement }] of changes.entries()) {
    try {
      const existing = fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });
      if (existing?.isDirectory()) throw new LabError('cannot-write', `cannot write ${path}: it is a folder`);
      // On a disk that ignores case, two new names prove to be one only when the first file exists.
      if (existing?.ino && placed.has(identityOf(existing))) {
        throw new LabError('cannot-write', `cannot write ${path}: it is the same file as another output`);
      }
      // Nothing can fail after the last change, so it needs no way back.
      if (index < changes.length - 1) begun.push({ path, backup: existing && backUp(path) });
      if (replacement === undefined) {
        fs.rmSync(path, { force: true });
      } else {
        placed.add(identityOf(fs.lstatSync(replacement, { bigint: true })));
        fs.renameSync(replacement, path);
      }
    } catch (error) {
      for (const change of begun.toReversed()) tidying(() => undo(change));
      // A rename does nothing if both names are one file's, as they are where the change itself failed.
      const { path: lastPath, backup } = begun.at(-1) ?? {};
      if (backup && lastPath === path && fs.existsSync(path)) tidying(() => fs.rmSync(backup, { force: true }));
      throw fileError('write', path, error);
    }
  }
  for (const folder of new Set(changes.map(({ path }) => dirname(path)))) flushFolder(folder);
  for (const { backup } of begun) if (backup) tidying(() => fs.rmSync(backup));
}
