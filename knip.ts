// What knip cannot see by itself: entries that a build or a test names by path, and packages that are read as files.
import { readFileSync } from 'node:fs';
import type { KnipConfig } from 'knip';

/** A published package bundles private ones, and so has to depend on their libraries. */
function librariesOf(...bundled: string[]): string[] {
  return bundled.flatMap((name) =>
    Object.keys(JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8')).dependencies),
  );
}

const KERNELS: string[] = ['assembly/**/index.ts', 'assembly/short-runs.ts'];

const config: KnipConfig = {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // In a kernel, one address often starts at another.
  ignoreIssues: { 'packages/*/assembly/**': ['duplicates'] },
  ignoreBinaries: ['script', 'ffmpeg', 'ffprobe'],
  workspaces: {
    '.': {
      entry: ['scripts/*.ts'],
      ignoreDependencies: ['turbo', 'pyodide', 'typedoc-plugin-missing-exports'],
    },
    'apps/board': { entry: ['src/lab-board.ts'] },
    'apps/cli': { entry: ['src/lab.ts', 'src/**/*-worker.ts'], ignoreDependencies: ['@lab/web'] },
    'apps/gif': { entry: ['src/lab-gif.ts'], ignoreDependencies: ['gifenc'] },
    'apps/web': {
      entry: ['src/main.tsx', 'src/check/{main.tsx,python-worker.ts}', 'src/service-worker.ts', 'src/**/*.worker.ts'],
    },
    'packages/*': { ignoreDependencies: librariesOf('core') },
    'packages/boardgame': { entry: ['src/testing/writer.ts'], ignoreDependencies: librariesOf('core') },
    'packages/cli-kit': { entry: ['src/testing/sample-command.ts'] },
    'packages/coin': {
      entry: ['scripts/languages/*.ts', ...KERNELS],
      ignoreDependencies: librariesOf('core', 'sheet'),
    },
    'packages/life': { entry: KERNELS, ignoreDependencies: librariesOf('core') },
    'packages/puzzle': {
      ignoreDependencies: [...librariesOf('core', 'sheet'), '@blex41/word-search', 'dejavu-fonts-ttf', 'naughty-words'],
    },
    'packages/render': { entry: KERNELS, ignoreDependencies: librariesOf('core') },
    'packages/sheet': { ignoreDependencies: [...librariesOf('core'), 'dejavu-fonts-ttf', 'harfbuzzjs'] },
    'packages/viewer': { entry: ['src/element/stages.worker.ts'], ignoreDependencies: librariesOf('core', 'life') },
    // The docs' examples import the libraries from here.
    tests: { entry: ['release/page.js'], ignoreDependencies: ['@lab/.*', '@arethetypeswrong/cli', 'publint'] },
  },
};

export default config;
