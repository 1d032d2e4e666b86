import { readFileSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';
import type { Options } from 'tsup';

const PRIVATE_HELPERS: string[] = ['@lab/core', '@lab/core/node', '@lab/basics', '@lab/sheet', '@lab/sheet/print'];

/** The files that the main entry hands on. They are built apart, so that a user's bundler can leave them out, schemas and all. */
function partsOfMainEntry(): string[] {
  const statements = readFileSync('src/index.ts', 'utf8').matchAll(/^export [*{][^;]* from '\.\/(.*)';$/gm);
  return [...statements].map(([, file]) => `src/${file}.ts`);
}

/** Build settings for a package that installs alone: the workspace's helpers are bundled into it. */
export function libraryBuild(entry: string[], extra: Options = {}): Options {
  return {
    entry: [...entry, ...partsOfMainEntry()],
    format: 'esm',
    target: 'es2022',
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    noExternal: PRIVATE_HELPERS,
    dts: { entry, resolve: PRIVATE_HELPERS },
    // The helpers are read as source, file by file, so that a package gets only the libraries of those it uses.
    esbuildOptions: (options: Pick<BuildOptions, 'conditions'>): void => {
      options.conditions = ['lab-source', 'module'];
    },
    ...extra,
  };
}
