// The files that a release stored give what they gave then.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { manifestOf, RELEASES, ROOT } from '../workspace';

const run = promisify(execFile);

describe.each(RELEASES)('%s', (release) => {
  const { results } = JSON.parse(fs.readFileSync(join(ROOT, release, 'record.json'), 'utf8'));

  test.concurrent.each(Object.entries(results))('lab %s', async (line, recorded) => {
    const args = [join(ROOT, manifestOf().bin.lab), ...line.split(' ')];
    const { stdout } = await run(process.execPath, args, { cwd: join(ROOT, release, 'stored') });
    // A report in JSON may gain fields.
    if (line.includes('--json')) expect(JSON.parse(stdout)).toMatchObject(recorded);
    else expect(stdout).toBe(recorded);
  });
});
