// Runs the docs' examples. A `js` block is a whole module, in which `console.log(x); // text` must print that text.
// A page's `sh` blocks run in order in one empty folder. `console` blocks are not run.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { filesUnder, manifestOf, ROOT } from '../workspace';

const run = promisify(execFile);
const home = fs.mkdtempSync(join(tmpdir(), 'lab-docs-'));
afterAll(() => fs.rmSync(home, { recursive: true }));

fs.symlinkSync(join(ROOT, 'tests', 'node_modules'), join(home, 'node_modules'), 'junction');
for (const [name, path] of Object.entries(manifestOf().bin)) {
  fs.writeFileSync(join(home, name), `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, path)}" "$@"\n`, {
    mode: 0o755,
  });
}

const emptyFolder = () => fs.mkdtempSync(join(home, 'example-'));

const GENERATED = /^packages\/[^/]+\/docs\//;
const pages = filesUnder('', /\.md$/).filter((page) => !GENERATED.test(page));

describe.concurrent.each(pages)('%s', (page) => {
  const text = fs.readFileSync(join(ROOT, page), 'utf8');
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);

  test.each(blocks('js').map((code, index) => [index + 1, code]))(
    'example %d runs and prints what it says',
    async (_, code) => {
      const cwd = emptyFolder();
      fs.writeFileSync(join(cwd, 'example.mjs'), code);
      const { stdout, stderr } = await run(process.execPath, ['example.mjs'], {
        cwd,
        env: { ...process.env, FORCE_COLOR: '0' },
      });
      const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
      expect(stderr).toBe('');
      expect(stdout.split('\n')).toEqual(expect.arrayContaining(promised));
    },
  );

  test.runIf(blocks('sh').length > 0 && process.platform !== 'win32')('the commands succeed', async () => {
    const script = `exec </dev/null\n${blocks('sh').join('')}echo finished`;
    const { stdout } = await run('sh', ['-ec', script], {
      cwd: emptyFolder(),
      env: { ...process.env, PATH: home + delimiter + process.env.PATH },
    });
    expect(stdout).toMatch(/finished\n$/);
  });

  test('the rows of a table have as many cells as its header', () => {
    const tables = text.replace(/```.*?```/gs, '').match(/(^\|.*\n)+/gm) ?? [];
    const cellCount = (row) => row.split(/(?<!\\)\|/).length;
    const uneven = tables.flatMap((table) => {
      const [header, ...rows] = table.trimEnd().split('\n');
      return rows.filter((row) => cellCount(row) !== cellCount(header));
    });
    expect(uneven).toEqual([]);
  });

  test('the links lead somewhere', () => {
    const prose = text.replace(/```.*?```/gs, '').replace(/`[^`]*`/g, '');
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !fs.existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});
