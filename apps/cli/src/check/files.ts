// Submissions from the disk.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Entry, isLitter, isZip, loneSubmission, type Submission, submissionsOf, unzip } from '@lab/check';
import { readBytes, withInputName } from '@lab/cli-kit/input';
import { fileError } from '@lab/core/node';

function entryAt(file: string, path: string): Entry {
  return { path, size: statSync(file).size, read: () => readBytes(file) };
}

/** Links are not followed, so a submission cannot bring in a file from elsewhere. */
function entriesIn(folder: string, isDeep: boolean, prefix: string = ''): Entry[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((item) => {
    const [file, path] = [join(folder, item.name), prefix + item.name];
    if (isLitter(item.name)) return [];
    if (item.isFile()) return [entryAt(file, path)];
    if (!isDeep || !item.isDirectory()) return [];
    const inside = entriesIn(file, true, `${path}/`);
    // A student who handed in nothing still gets a line.
    return inside.length > 0 || prefix !== ''
      ? inside
      : [{ path: `${path}/empty`, size: 0, read: () => new Uint8Array() }];
  });
}

interface Found {
  submissions: Submission[];
  isClass: boolean;
}

async function onDisk(path: string): Promise<Found> {
  const name = basename(path);
  if (statSync(path).isDirectory()) return { submissions: submissionsOf(entriesIn(path, true)), isClass: true };
  const entry = entryAt(path, name);
  if (isZip(name)) return { submissions: submissionsOf(await unzip(entry)), isClass: true };
  return { submissions: [loneSubmission(entry, entriesIn(dirname(path), false))], isClass: false };
}

export async function submissionsAt(path: string): Promise<Found> {
  if (path === '-') {
    const bytes = await readBytes(path);
    return {
      submissions: [loneSubmission({ path: 'stdin.py', size: bytes.length, read: () => bytes }, [])],
      isClass: false,
    };
  }
  return onDisk(path).catch((error: unknown) => {
    const named = withInputName(path, error);
    throw named === error ? fileError('read', path, error) : named;
  });
}
