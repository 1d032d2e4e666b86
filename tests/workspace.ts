import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { labCommand } from '@lab/cli';

type Command = ReturnType<typeof labCommand>;

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));

export const PUBLIC_PACKAGES: string[] = ['life', 'coin', 'puzzle', 'boardgame', 'render', 'viewer', 'basics'];

export interface Manifest {
  bin: Record<string, string>;
  exports: Record<string, string | Record<string, string>>;
}

export function manifestOf(...folder: string[]): Manifest {
  return JSON.parse(readFileSync(join(ROOT, ...folder, 'package.json'), 'utf8'));
}

/** The names by which users import a package, such as "@lab/life/node". An entry that is not built is for our apps. */
export function publicEntriesOf(name: string): string[] {
  return Object.entries(manifestOf('packages', name).exports)
    .filter(([, target]) => typeof target !== 'string')
    .map(([entry]) => `@lab/${name}${entry.slice(1)}`);
}

/** The files under a folder whose names match, without what is installed or built. */
export function filesUnder(folder: string, wanted: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|dist|\..*)$/.test(entry.name)) return [];
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) return filesUnder(path, wanted);
    return wanted.test(path) ? [path] : [];
  });
}

/** The folders that record what each release offered. */
export const RELEASES: string[] = readdirSync(join(ROOT, 'tests/fixtures'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `tests/fixtures/${entry.name}`);

/** A command and all below it, each with the words that call it, such as "lab life run". */
export function allCommands(command: Command, path: string = command.name()): [string, Command][] {
  return [[path, command], ...command.commands.flatMap((child) => allCommands(child, `${path} ${child.name()}`))];
}
