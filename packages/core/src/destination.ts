import fs from 'node:fs';
import { basename, dirname, isAbsolute, sep } from 'node:path';

/** A folder that lists a process's open descriptors: `/dev/fd` on macOS and the BSDs, and what that leads to on Linux. */
const DESCRIPTOR_FOLDER = /^\/dev\/fd$|^\/proc\/(\d+)(?:\/task\/\d+)?\/fd$/;

/** Where the bytes that are written to a path end up. */
export type Destination =
  /** An ordinary file, which may not exist yet. `path` is its own name, not that of a link to it. */
  | { kind: 'file'; path: string; existing: fs.Stats | undefined }
  /** Something that this process holds open, such as `/dev/stdout`, whatever it has been redirected to. */
  | { kind: 'descriptor'; descriptor: number }
  /** A device, a pipe, or something that another process holds open. A folder counts too, and fails to open. */
  | { kind: 'device'; path: string; isFile: boolean };

/** The destination that a name in a folder of descriptors stands for. */
function descriptorAt(path: string, existing: fs.Stats): Destination | undefined {
  if (!/^\d+$/.test(basename(path))) return undefined;
  const folder = DESCRIPTOR_FOLDER.exec(fs.realpathSync.native(dirname(path)));
  if (!folder) return undefined;
  const isOwn = folder[1] === undefined || Number(folder[1]) === process.pid;
  if (isOwn) return { kind: 'descriptor', descriptor: Number(basename(path)) };
  return { kind: 'device', path, isFile: existing.isFile() };
}

/**
 * Follows a path's links one at a time. `realpath` would not do: it fails on a link whose target does not exist yet,
 * and it takes `/dev/stdout` for the file that the shell has opened.
 */
export function destinationOf(path: string): Destination {
  // This throws for links that run in a circle, so the loop below ends.
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  let name = path;
  for (;;) {
    const held = existing && descriptorAt(name, existing);
    if (held) return held;
    if (!fs.lstatSync(name, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    const target = fs.readlinkSync(name);
    name = isAbsolute(target) ? target : beside(name, target);
  }
  if (existing && !existing.isFile()) return { kind: 'device', path, isFile: false };
  return { kind: 'file', path: name, existing };
}

/** A name in the same folder as `path`. `join` would cancel a `..` against a linked folder, and end up elsewhere. */
export function beside(path: string, name: string): string {
  const folder = dirname(path);
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}
