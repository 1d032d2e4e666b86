import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manifestOf, ROOT } from '../workspace';

const LOOKALIKE = 'import("./a.js");\nimport { a } from "./a.js";\nexport { a };\n';

/** The code that loads with a built file: its own, and that of the chunks it imports statically. */
function codeLoadedWith(path, loaded = new Map()) {
  if (loaded.has(path)) return loaded;
  loaded.set(path, fs.readFileSync(path, 'utf8'));
  for (const [, chunk] of loaded.get(path).matchAll(/__linker\.load\("(\.\/[^"]+)"\);$/gm)) {
    codeLoadedWith(join(dirname(path), chunk), loaded);
  }
  return loaded;
}

test.each(Object.entries(manifestOf().bin))('%s starts without any world or heavy library', (_, path) => {
  const code = [...codeLoadedWith(join(ROOT, dirname(path), 'chunks', basename(path))).values()].join('\n');
  // esbuild heads the code of each source file with its path.
  const libraries = [...code.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].map(([, name]) => name);
  expect(new Set(libraries.filter((name) => name !== 'picocolors'))).toEqual(new Set(['commander']));
  // A catalogue is only the names that flags are made from.
  expect(code.match(/^\/\/ .*packages\/(life|coin|puzzle|boardgame|render)\/(?!src\/catalogue\.).*/gm)).toBeNull();
});

test('a short run of Life loads no part of Node that it has no use for', () => {
  const report = "data:text/javascript,process.on('exit', () => console.log(process.moduleLoadList.join('\\n')))";
  const args = ['--import', report, join(ROOT, manifestOf().bin.lab), 'life', 'run', 'glider', '-n', '1'];
  const loaded = execFileSync(process.execPath, args, { encoding: 'utf8' }).match(/(?<=^NativeModule )\w+$/gm);
  expect(loaded).toContain('fs');
  expect(loaded.filter((name) => /^(child_process|worker_threads|readline|crypto|zlib)$/.test(name))).toEqual([]);
});

test('a worker starts from a chunk that loads on demand, with a cache that fits, one that does not, or none', () => {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'lab-bundle-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const sources = {
    'bin.ts': `void import('./job/start'); if (process.argv[2]) console.log(${JSON.stringify(LOOKALIKE)});`,
    'job/start.ts': `import { Worker } from 'node:worker_threads';
      new Worker(new URL('./worker.js', import.meta.url), { workerData: 21 }).on('message', console.log);`,
    'job/worker.ts': `import { parentPort, workerData } from 'node:worker_threads';
      parentPort.postMessage(String(2 * workerData));`,
  };
  fs.mkdirSync(join(cwd, 'job'));
  for (const [name, text] of Object.entries(sources)) fs.writeFileSync(join(cwd, name), text);
  const bundler = join(ROOT, 'scripts/bundle-app.ts');
  execFileSync(
    process.execPath,
    [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), bundler, 'bin.ts', 'job/worker.ts', '--cache', 'job/start.ts'],
    {
      cwd,
    },
  );
  const run = (...flags) => execFileSync(process.execPath, [...flags, 'dist/bin.js'], { cwd, encoding: 'utf8' });
  expect(run()).toBe('42\n');
  expect(execFileSync(process.execPath, ['dist/bin.js', 'text'], { cwd, encoding: 'utf8' })).toContain(LOOKALIKE);
  expect(run('--no-opt')).toBe('42\n');
  const caches = fs.readdirSync(join(cwd, 'dist/chunks')).filter((name) => name.endsWith('.cache'));
  expect(caches.length).toBeGreaterThan(0);
  for (const name of caches) fs.rmSync(join(cwd, 'dist/chunks', name));
  expect(run()).toBe('42\n');
});
