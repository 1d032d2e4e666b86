// Bundles the app in the current folder whole, so that the installed commands have no dependencies.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';
import { licencesOf } from './licences';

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

const { outputFiles, metafile } = await build({
  entryPoints: process.argv.slice(2),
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

// Node starts CommonJS a good deal sooner than modules, but esbuild splits only modules into chunks that load on
// demand. So each chunk is converted afterwards.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
for (const { path, text } of outputFiles) {
  const { code } = await transform(withPlainImports(text), {
    format: 'cjs',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: text.includes('import.meta.url')
      ? "'use strict';const moduleUrl=require('node:url').pathToFileURL(__filename).href;"
      : "'use strict';",
  });
  writeFileSync(path, code, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
