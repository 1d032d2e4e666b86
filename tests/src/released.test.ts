// What a release offered still holds: its exports, its flags, and what it made of the files that it stored.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { labCommand } from '@lab/cli';
import { describe, expect, test } from 'vitest';
import { allCommands, manifestOf, PUBLIC_PACKAGES, RELEASES, ROOT } from '../workspace';

const run = promisify(execFile);

/** Each export of a built package, and each member of its classes, as in "coin/crack: LabError". */
async function exportsOf(packageName) {
  const found = [];
  for (const [entry, { default: path }] of Object.entries(manifestOf('packages', packageName).exports)) {
    const module = await import(pathToFileURL(join(ROOT, 'packages', packageName, path)).href);
    for (const [name, value] of Object.entries(module)) {
      const members = Object.getOwnPropertyNames(value?.prototype ?? {}).map((member) => `${name}.${member}`);
      found.push(...[name, ...members].map((item) => `${packageName}${entry.slice(1)}: ${item}`));
    }
  }
  return found;
}

/** Each flag of each command, as in "lab life run --json". */
function flags() {
  return allCommands(labCommand().version('0')).flatMap(([path, command]) =>
    command
      .createHelp()
      .visibleOptions(command)
      .flatMap(({ short, long }) => [short, long].filter(Boolean))
      .map((flag) => `${path} ${flag}`),
  );
}

describe.each(RELEASES)('%s', (release) => {
  const { surface, results } = JSON.parse(fs.readFileSync(join(ROOT, release, 'record.json'), 'utf8'));

  test('no export or flag has gone', async () => {
    const today = new Set([...(await Promise.all(PUBLIC_PACKAGES.map(exportsOf))).flat(), ...flags()]);
    expect(surface.filter((item) => !today.has(item))).toEqual([]);
  });

  test.concurrent.each(Object.entries(results))('lab %s', async (line, recorded) => {
    const args = [join(ROOT, manifestOf().bin.lab), ...line.split(' ')];
    const { stdout } = await run(process.execPath, args, { cwd: join(ROOT, release, 'stored') });
    // A report in JSON may gain fields.
    if (line.includes('--json')) expect(JSON.parse(stdout)).toMatchObject(recorded);
    else expect(stdout).toBe(recorded);
  });
});
