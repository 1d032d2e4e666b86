// Runs a copy of the set-up script, with a stand-in for pnpm, and reads what the user is told.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../workspace';

/** Like pnpm, it says nothing of a failure under the log level that `npm -s` hands down. */
const STAND_IN_PNPM = `
const args = process.argv.slice(2);
if (args[0] === 'echo') console.log(JSON.stringify(args.slice(1)));
if (args[0] !== process.env.FAILING_STEP) process.exit(0);
if (process.env.npm_config_loglevel !== 'silent') console.log('the real cause');
process.exit(1);
`;

function startWith({ failingStep = '', node = '>=20.19', npmArgs = ['start', '-s', '--', '--version'] }) {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'lab set-up & '));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const manifest = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const files = {
    'package.json': JSON.stringify({ ...manifest, packageManager: 'pnpm@1', engines: { node } }),
    'scripts/run.mjs': fs.readFileSync(join(ROOT, 'scripts/run.mjs')),
    '.tools/pnpm-1/node_modules/pnpm/bin/pnpm.cjs': STAND_IN_PNPM,
  };
  const empty = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tsconfig.base.json', 'apps/a', 'packages/a'];
  for (const path of [...Object.keys(files), ...empty]) {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), files[path] ?? '');
  }
  const env = { ...process.env, FAILING_STEP: failingStep };
  return spawnSync('npm', npmArgs, { cwd, env, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('npm start -s', () => {
  test.each([
    ['install', 'installing dependencies failed'],
    ['exec', 'building failed'],
  ])('shows why pnpm %s failed', (failingStep, headline) => {
    const { status, stdout, stderr } = startWith({ failingStep });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(new RegExp(`lab: ${headline}.*the real cause`, 's'));
  });

  test.each([[['--']], [['--', '--']]])('hands the arguments after %j on as they are', (dashes) => {
    const args = ['two words', '2^20', 'a&b', '%PATH%', '"', '--'];
    const { stdout } = startWith({ npmArgs: ['run', '-s', 'pnpm', ...dashes, 'echo', ...args] });
    expect(JSON.parse(stdout)).toEqual(args);
  });

  test('refuses a Node that is too old before it does anything', () => {
    const { status, stderr } = startWith({ node: '^18.1 || >=100.2' });
    expect([status, stderr]).toEqual([
      1,
      `lab: Node 18.1 or a later 18, or 100.2 or later is needed, and this is ${process.versions.node}\n`,
    ]);
  });
});

test('a clone that turns line endings into those of Windows gets the same bytes', () => {
  const git = (...args) => spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' }).stdout;
  // Each line gives a file's endings in the repository, those in this copy, its attributes and its name.
  const files = git('ls-files', '--eol').trim().split('\n');
  const isSafe = (file) => /attr\/-text/.test(file) || (/eol=lf/.test(file) && !/^i\/(crlf|mixed)/.test(file));
  expect(files.filter((file) => file !== '' && !isSafe(file))).toEqual([]);
});
