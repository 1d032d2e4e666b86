// Makes `npm start -s` fail in a copy of the set-up script, with a stand-in for pnpm, and reads what the user is told.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../workspace';

/** Like pnpm, it says nothing under the log level that `npm -s` hands down. */
const FAILING_PNPM = `#!/bin/sh
[ "$1" = "$FAILING_STEP" ] || exit 0
[ "$npm_config_loglevel" = silent ] || echo "the real cause"
exit 1
`;

function startWith({ failingStep = '', node = '>=20.19' }) {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'lab-set-up-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const manifest = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const files = {
    'package.json': JSON.stringify({ ...manifest, packageManager: 'pnpm@1', engines: { node } }),
    'scripts/run.mjs': fs.readFileSync(join(ROOT, 'scripts/run.mjs')),
    '.tools/pnpm-1/node_modules/.bin/pnpm': FAILING_PNPM,
  };
  const empty = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tsconfig.base.json', 'apps/a', 'packages/a'];
  for (const path of [...Object.keys(files), ...empty, '.tools/pnpm-1/node_modules/pnpm']) {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), files[path] ?? '', { mode: 0o755 });
  }
  const env = { ...process.env, FAILING_STEP: failingStep };
  return spawnSync('npm', ['start', '-s', '--', '--version'], { cwd, env, encoding: 'utf8' });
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

  test('refuses a Node that is too old before it does anything', () => {
    const { status, stderr } = startWith({ node: '>=100.2' });
    expect([status, stderr]).toEqual([1, `lab: Node 100.2 or later is needed, and this is ${process.versions.node}\n`]);
  });
});
