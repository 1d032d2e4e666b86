// Bundles the app in the current folder whole, so that the installed commands have no dependencies.
// Node starts CommonJS a good deal sooner than modules, but esbuild splits only modules into chunks that load on
// demand. So each chunk is converted afterwards, to a function that launcher.cjs calls.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, transform } from 'esbuild';
import { licencesOf } from './licences';

/** Larger chunks are mostly data, which compiled code would hold a second time. */
const MOST_COMPILED_BYTES = 500_000;

/**
 * Converted imports are read through a getter at every use, which is ruinous in a hot loop. No module here reassigns
 * what it exports, so what comes from another chunk can be read once.
 */
function withPlainImports(chunk: string): string {
  if (/^import \{[^}]*\binit_/m.test(chunk))
    throw new Error('a module is set up lazily, so its exports cannot be read once');
  return chunk.replace(
    /^import (\{[^}]*\}) from ("\.\/[^"]+");$/gm,
    (_, names: string, path: string) => `const ${names.replaceAll(' as ', ': ')} = require(${path});`,
  );
}

/** The result is pure ASCII, which is the quickest to read. */
async function asFunction(chunk: string): Promise<string> {
  const { code } = await transform(withPlainImports(chunk), {
    format: 'cjs',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    supported: { 'dynamic-import': false },
  });
  // esbuild leaves regular expressions as they are.
  const ascii = code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `(function(module,require){'use strict';${ascii}})`;
}

function compiled(source: string): Buffer {
  // Inner functions too. The flag goes back before the code is saved, since V8 accepts only code made under its own flags.
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

const entry: string = process.argv[2];
const { outputFiles, metafile } = await build({
  entryPoints: { main: entry },
  outdir: 'dist',
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  // Inlines constants, which would otherwise become variables that a hot loop has to load.
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['lab-source', 'module'],
  logLevel: 'warning',
});

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
writeFileSync(`dist/${basename(entry, '.ts')}.js`, readFileSync(new URL('launcher.cjs', import.meta.url)), {
  mode: 0o755,
});
for (const { path, text } of outputFiles) {
  const source = await asFunction(text);
  writeFileSync(path, source);
  if (source.length < MOST_COMPILED_BYTES) writeFileSync(`${path}.code`, compiled(source));
}
