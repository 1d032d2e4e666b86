// Installs what is committed, as a stranger would. Needs git and the npm registry.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium } from '../chromium';
import { startLabWeb, startStaticHost } from '../web/hosts';
import { filesUnder, PUBLIC_PACKAGES, publicEntriesOf, ROOT } from '../workspace';

vi.setConfig({ testTimeout: 900_000 });
const home = fs.mkdtempSync(join(tmpdir(), 'lab-install-'));
afterAll(() => fs.rmSync(home, { recursive: true }));

// What the npm and pnpm that run this test tell their children must not reach a stranger's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(LAB_SETUP|INIT_CWD|NODE_PATH|NODE_ENV|npm_(?!config_(registry|cafile|cache|nodedir)))/.test(name),
  ),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const tool = (name) => join(ROOT, 'tests', 'node_modules', '.bin', name);

function newProject() {
  const folder = fs.mkdtempSync(join(home, 'project-'));
  fs.writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

function pack(folder) {
  const destination = fs.mkdtempSync(join(home, 'packed-'));
  run(folder, 'npm', 'pack', '--pack-destination', destination);
  return join(destination, fs.readdirSync(destination)[0]);
}

/** Uses the kernels, the model, the font and the web page. */
function expectCommandsToWork(folder, bins) {
  const command = (line) => run(folder, join(bins, line.split(' ')[0]), ...line.split(' ').slice(1));
  const start = (name) => fs.readFileSync(join(folder, name), 'latin1').slice(0, 4);
  const sentence = 'it was a bright cold morning and the children were walking slowly to school with their books';
  fs.writeFileSync(join(folder, 'plain.txt'), sentence);
  fs.writeFileSync(join(folder, 'words.txt'), 'кот\nдом\n');
  command('lab-gif glider');
  command('lab puzzle new words.txt -o sheet.pdf');
  command('lab coin encrypt plain.txt --letters --seed 1');
  command('lab-board new game.txt --size 4x4 --seed 1');
  expect([start('glider.gif'), start('sheet.pdf')]).toEqual(['GIF8', '%PDF']);
  expect(command('lab life run acorn -n 1e9')).toContain('633 cells');
  expect(command('lab coin crack plain_encrypted.txt')).toContain(sentence);
  expect(JSON.parse(command('lab-board solve game.txt --json')).status).toBe('optimal');
  const { files } = JSON.parse(command('lab web --export site --json'));
  expect(files).toEqual(expect.arrayContaining(['index.html']));
  expect(files).toHaveLength(filesUnder('apps/web/dist', /./).length);
}

let labTarball: string | undefined;

const SOURCES = {
  'a tarball': () => (labTarball ??= pack(ROOT)),
  'a git URL': () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

test.each(Object.keys(SOURCES))('the commands install from %s into a project', (source) => {
  const project = newProject();
  run(project, 'npm', 'install', SOURCES[source]());
  expectCommandsToWork(project, join(project, 'node_modules', '.bin'));
});

test.each(Object.keys(SOURCES))('the commands install from %s globally', (source) => {
  const project = newProject();
  run(project, 'npm', 'install', '--global', '--prefix', join(project, 'prefix'), SOURCES[source]());
  expectCommandsToWork(project, join(project, 'prefix', 'bin'));
});

test('an installed package serves and exports a page on which each world does a job', async () => {
  const project = newProject();
  run(project, 'npm', 'install', SOURCES['a tarball']());
  const lab = new Sandbox(join(project, 'node_modules', '.bin', 'lab'));
  onTestFinished(() => lab.remove());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  for (const start of [startLabWeb, startStaticHost]) {
    const host = await start(lab);
    onTestFinished(host.stop);
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: 'block', reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    const click = (role, name) => page.getByRole(role, { name, exact: true }).click();
    const saved = async (name) => {
      const [file] = await Promise.all([page.waitForEvent('download'), click('button', name)]);
      return fs.readFileSync(await file.path(), 'latin1');
    };
    await page.goto('./#life');
    await page.getByText('A gun of period 30').first().waitFor();
    await click('tab', 'Save');
    expect(await saved('Download GIF')).toMatch(/^GIF89a/);
    await click('link', 'Word search');
    expect(await saved('Download PDF')).toMatch(/^%PDF/);
    await click('link', 'Ciphers');
    await click('tab', 'Crack');
    await page.getByText('the secret of getting ahead').first().waitFor();
    await click('link', 'Matching');
    await click('button', 'Hint');
    await page.getByText(/^Try row/).waitFor();
    expect(await saved('Save')).toBe(lab.run(['board', 'new', '-', '--seed', '1']).stdout);
    await page.close();
  }
});

test.each(PUBLIC_PACKAGES)('@lab/%s installs alone, with its types', (name) => {
  const tarball = pack(join(ROOT, 'packages', name));
  run(home, tool('publint'), 'run', '--strict', tarball);
  const entries = publicEntriesOf(name);
  const subpaths = entries.map((entry) => entry.replace(`@lab/${name}`, '.'));
  run(home, tool('attw'), tarball, '--profile', 'esm-only', '--entrypoints', ...subpaths);

  const project = newProject();
  run(project, 'npm', 'install', tarball);
  const source = entries
    .map((entry, index) => `import * as m${index} from '${entry}';\nconsole.log(Object.keys(m${index}).length > 0);\n`)
    .join('');
  for (const file of ['main.js', 'typed.ts']) fs.writeFileSync(join(project, file), source);
  expect(run(project, process.execPath, 'main.js')).toBe('true\n'.repeat(entries.length));
  run(
    project,
    join(ROOT, 'node_modules', '.bin', 'tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'typed.ts',
  );
  expect(fs.readdirSync(join(project, 'node_modules', '@lab'))).toEqual([name]);
  expect(fs.readdirSync(join(project, 'node_modules', '@lab', name))).toEqual(
    expect.arrayContaining(['LICENSE', 'README.md', 'docs']),
  );
});
