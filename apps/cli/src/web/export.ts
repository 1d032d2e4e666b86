import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { note, plural, printJson, refuseToReplace, UsageError, writeOutputs } from '@lab/cli-kit';
import { fileError } from '@lab/core/node';
import { readSite } from './site';

export interface ExportFlags {
  force?: boolean;
  json?: boolean;
}

/** Whether a file has this content already, so that nothing is lost or gained by writing it. */
function isInPlace(path: string, content: Buffer): boolean {
  try {
    return existsSync(path) && statSync(path).isFile() && readFileSync(path).equals(content);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError('write', `the folder ${folder}`, error);
  }
}

function depthOf(name: string): number {
  return name.split('/').length;
}

/** Writes the site into a folder. Other files there stay, since a page that is open may still ask for an older one. */
export async function exportSite(folder: string, { force, json }: ExportFlags): Promise<void> {
  if (folder === '' || folder === '-') throw new UsageError('--export needs the name of a folder');
  const site = readSite();
  // The files at the top name all the others. They appear last, so that a visitor meanwhile gets a whole site.
  const changed = [...site]
    .sort(([first], [second]) => depthOf(first) - depthOf(second))
    .map(([name, content]) => ({ path: join(folder, name), content }))
    .filter(({ path, content }) => !isInPlace(path, content));
  for (const { path } of changed) refuseToReplace(path, force);
  for (const { path } of changed) makeFolder(dirname(path));
  await writeOutputs(changed);
  if (json) printJson({ folder, files: [...site.keys()] });
  else note(`The web page is in ${folder}: ${plural(site.size, 'file')}. Copy them to any static host.`);
}
