// Tries the linter's import rules on a small made-up workspace, since rules that match nothing would pass in silence.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../workspace';

const LIFE = 'packages/life/src';
const ROWS = [['cells'], ['rules', 'grids'], ['engines/tiles'], ['engines'], ['index.ts']];

const SOUND = {
  'packages/life/layers.json': JSON.stringify(ROWS),
  [`${LIFE}/cells/set.ts`]: "import '@lab/core';",
  [`${LIFE}/cells/set.test.ts`]: "import '../index'; import '../testing/soups';",
  [`${LIFE}/testing/soups.ts`]: "import '../rules/rule';",
  [`${LIFE}/rules/rule.ts`]: "import '../cells/set';",
  [`${LIFE}/grids/grid.ts`]: 'export type Grid = 1;',
  [`${LIFE}/engines/tiles/tile.ts`]: "import '../../rules/rule';",
  [`${LIFE}/engines/registry.ts`]: "import './tiles/tile';",
  [`${LIFE}/index.ts`]: "import './engines/registry';",
  'packages/core/src/index.ts': '',
  'packages/render/src/index.ts': '',
  'apps/gif/src/command.ts': "import '@lab/life';",
  'apps/gif/src/inner.ts': '',
  'apps/cli/src/command.ts': "import '@lab/gif/command';",
};

/** The linter's exit code and its complaints, each as "rule file". */
function lint(extraFiles) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'lab-layers-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const write = (path, text) => {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  };
  for (const [path, text] of Object.entries({ ...SOUND, ...extraFiles })) write(path, text);
  fs.mkdirSync(join(folder, 'node_modules/@lab'), { recursive: true });
  for (const member of ['packages/life', 'packages/core', 'packages/render', 'apps/gif']) {
    write(`${member}/package.json`, JSON.stringify({ exports: { '.': './src/index.ts', './*': './src/*.ts' } }));
    fs.symlinkSync(join(folder, member), join(folder, 'node_modules/@lab', member.split('/')[1]), 'junction');
  }
  const args = ['--config', join(ROOT, '.dependency-cruiser.mjs'), '--', 'packages', 'apps'];
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' } };
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), args, options);
  return { status, complaints: [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`) };
}

test('imports that run downwards pass', () => {
  expect(lint({})).toEqual({ status: 0, complaints: [] });
});

test('each kind of stray import is reported', () => {
  const strays = [
    ['folder-layers', `${LIFE}/cells/upwards.ts`, "import '../rules/rule';"],
    ['folder-layers', `${LIFE}/rules/sideways.ts`, "import type { Grid } from '../grids/grid';"],
    ['folder-layers', `${LIFE}/engines/tiles/outwards.ts`, "await import('../registry');"],
    ['file-without-layer', `${LIFE}/cells-extra.ts`, ''],
    ['no-circle', 'packages/core/src/egg.ts', "import type { Hen } from './hen';"],
    ['package-layers', 'packages/render/src/game.ts', "import '@lab/life';"],
    ['package-by-name', `${LIFE}/cells/reach.ts`, "import '../../../core/src/index';"],
    ['app-internals', 'apps/cli/src/pry.ts', "import '@lab/gif/inner';"],
    ['test-code-in-product', `${LIFE}/engines/soupy.ts`, "import '../testing/soups';"],
    ['unresolved-workspace-import', `${LIFE}/cells/lost.ts`, "import '@lab/coin';"],
  ];
  const files = Object.fromEntries(strays.map(([, file, text]) => [file, text]));
  const { status, complaints } = lint({ ...files, 'packages/core/src/hen.ts': "import './egg';" });
  expect(complaints.sort()).toEqual(strays.map(([rule, file]) => `${rule} ${file}`).sort());
  expect(status).not.toBe(0);
});
