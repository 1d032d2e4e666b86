// fflate fills its tables as soon as it is imported, and most runs never compress anything. Its callers cannot wait for
// an `import()`, so this plugin puts functions between them and it, which load its chunk at the first call.
import { readFileSync } from 'node:fs';
import type { OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { IMPORT_NOW } from './chunk-scripts';

const FORWARDERS = 'fflate-forwarders';
const ORIGINALS = 'fflate-originals';
const IMPORT = /^import \{([^}]*)\} from 'fflate';$/m;

/** The stand-in for an import of fflate. Its path lists the names, so that the bundle keeps only what those need. */
function resolveImport({ importer, resolveDir }: OnResolveArgs): OnResolveResult {
  const list = IMPORT.exec(readFileSync(importer, 'utf8'))?.[1];
  if (list === undefined)
    return { errors: [{ text: "write import { … } from 'fflate', with the names that are used" }] };
  const names = list.split(',').flatMap((item) => /^\s*(?!type\s)(\w+)/.exec(item)?.[1] ?? []);
  return { path: names.join(), namespace: FORWARDERS, pluginData: resolveDir };
}

/** A function for each name that passes a call or a `new` on. That is all they do: none can be extended. */
function forwarders(names: string, resolveDir: string): OnLoadResult {
  const functions = names.split(',').map(
    (name) => `export function ${name}(...args) {
      const original = ${IMPORT_NOW}(import('${ORIGINALS}:${names}')).${name};
      return new.target ? new original(...args) : original(...args);
    }`,
  );
  return { contents: functions.join('\n'), resolveDir };
}

/** The build for browsers is the same code as that for Node, but does not load `worker_threads`. */
function originals(names: string, resolveDir: string): OnLoadResult {
  return { contents: `export { ${names} } from 'fflate/browser';`, resolveDir };
}

export const lazyFflate: Plugin = {
  name: 'lazy-fflate',
  setup(build: PluginBuild): void {
    build.onResolve({ filter: /^fflate$/ }, (request) =>
      request.importer.includes('node_modules') ? undefined : resolveImport(request),
    );
    build.onResolve({ filter: new RegExp(`^${ORIGINALS}:`) }, ({ path, resolveDir }) => ({
      path: path.slice(ORIGINALS.length + 1),
      namespace: ORIGINALS,
      pluginData: resolveDir,
    }));
    build.onLoad({ filter: /./, namespace: FORWARDERS }, ({ path, pluginData }) => forwarders(path, pluginData));
    build.onLoad({ filter: /./, namespace: ORIGINALS }, ({ path, pluginData }) => originals(path, pluginData));
  },
};
