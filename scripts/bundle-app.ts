// Bundles the app in the current folder whole, so that the installed commands have no dependencies.
//
// Usage: bundle-app.ts BIN [WORKER…]
// Each entry becomes `dist/NAME.js`, and what an `import()` loads becomes a chunk beside them. Any code can therefore
// start a worker with `new URL('./NAME.js', import.meta.url)`.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { leanBuiltInModules } from './built-in-modules';
import { lazyFflate } from './lazy-fflate';
import { licencesOf } from './licences';
import { copyPython } from './python-files';

/** Libraries in CommonJS, such as commander, call `require` for Node's own modules. */
const DEFINE_REQUIRE = 'const require = process.getBuiltinModule;';

rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: process.argv.slice(2),
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['lab-source', 'module'],
  banner: { js: DEFINE_REQUIRE },
  plugins: [leanBuiltInModules, lazyFflate],
  // This inlines constants, which a hot loop would otherwise have to load. Names and line breaks stay, so that a
  // stack trace can be read.
  minifySyntax: true,
  metafile: true,
  logLevel: 'warning',
});

// With this, `dist` runs wherever it is copied.
writeFileSync('dist/package.json', '{ "type": "module" }\n');
writeFileSync('dist/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
if (Object.keys(metafile.inputs).some((file) => file.includes('packages/check/'))) copyPython('dist');
