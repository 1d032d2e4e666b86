// Bundles the app in the current folder whole, so that the installed commands have no dependencies.
//
// Usage: bundle-app.ts BIN [WORKER…] [--cache SOURCE]…
// The chunks that load with a SOURCE get a code cache, which is about as large as their code.
// Each entry becomes `dist/NAME.js`, which loads the code from `dist/chunks`. What an `import()` loads is a chunk of its
// own. `import.meta.url` is the entry's, so any code can start a worker with `new URL('./NAME.js', import.meta.url)`.
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { leanBuiltInModules } from './built-in-modules';
import { CHUNK_FOLDER, cacheOf } from './chunk-layout';
import { asScript, codeCache, LINKER, loadedWith, refuseChangingExports } from './chunk-scripts';
import { lazyFflate } from './lazy-fflate';
import { licencesOf } from './licences';
import { copyPython } from './python-files';

/** Libraries in CommonJS, such as commander, call `require` for Node's own modules. */
const DEFINE_REQUIRE = 'const require = process.getBuiltinModule;';

const { positionals: entries, values } = parseArgs({
  options: { cache: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const chunks: string = join('dist', CHUNK_FOLDER);
rmSync('dist', { recursive: true, force: true });
mkdirSync(chunks, { recursive: true });

const { metafile, outputFiles } = await build({
  entryPoints: entries,
  entryNames: '[name]',
  outdir: chunks,
  write: false,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['lab-source', 'module'],
  banner: { js: DEFINE_REQUIRE },
  define: { 'import.meta.url': `${LINKER}.url` },
  plugins: [leanBuiltInModules, lazyFflate],
  // This inlines constants, which a hot loop would otherwise have to load. Names and line breaks stay, so that a
  // stack trace can be read.
  minifySyntax: true,
  metafile: true,
  logLevel: 'warning',
});

refuseChangingExports(Object.keys(metafile.inputs).filter(existsSync));
const cached: Set<string> = new Set();
for (const [chunk, { entryPoint = '' }] of Object.entries(metafile.outputs)) {
  const loaded = loadedWith(metafile, chunk);
  if (values.cache?.includes(entryPoint)) for (const each of loaded) cached.add(each);
}
for (const { path, text } of outputFiles) {
  const script = asScript(text);
  writeFileSync(path, script);
  if (cached.has(relative('.', path).replaceAll(sep, '/'))) writeFileSync(cacheOf(path), codeCache(script, path));
}

for (const entry of entries) {
  const file = `${parse(entry).name}.js`;
  await build({
    entryPoints: [join(import.meta.dirname, 'chunk-loader.ts')],
    outfile: join('dist', file),
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    banner: { js: '#!/usr/bin/env node' },
    define: { FIRST_CHUNK: JSON.stringify(`./${file}`) },
  });
  chmodSync(join('dist', file), 0o755);
}

// With this, `dist` runs wherever it is copied.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
if (Object.keys(metafile.inputs).some((file) => file.includes('packages/check/'))) copyPython('dist');
