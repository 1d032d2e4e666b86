// Builds the site into `dist`, and the Python checker, which is a site of its own, into `dist/check`.
//
// All code goes into one folder that is named after its content, so a browser never mixes the files of two builds.
// Each `src/*/NAME.worker.ts` becomes `NAME.worker.js` there, and what an `import()` loads becomes a chunk beside it.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { VIEWER_CODE } from '@lab/viewer/ui/code';
import { type BuildOptions, type BuildResult, build } from 'esbuild';
import { licencesOf } from '../../../scripts/licences';
import { copyPython, PYODIDE_VERSION } from '../../../scripts/python-files';

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  // esbuild sees only syntax. What sets these is `color-mix()` in Chrome, `ClipboardItem` in Firefox, and
  // `CompressionStream` and WebAssembly's SIMD in Safari. docs/web.md states them.
  target: ['chrome111', 'firefox127', 'safari16.4'],
  logLevel: 'warning',
} satisfies BuildOptions;

const workers: string[] = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => join('src', file));

function bundle(entryPoints: string[]): Promise<BuildResult<{ metafile: true; write: false }>> {
  return build({
    ...FOR_BROWSERS,
    entryPoints,
    entryNames: '[name]',
    outdir: 'dist',
    splitting: true,
    format: 'esm',
    conditions: ['lab-source', 'module'],
    metafile: true,
    write: false,
  });
}

interface Site {
  /** Where it is written. */
  top: string;
  page: string;
  workers: string[];
  hasPython?: boolean;
}

async function buildSite({ top, page, workers, hasPython }: Site): Promise<void> {
  // The page is bundled apart from the workers, or it would load the whole of a package to use one function of it.
  const bundles = await Promise.all([bundle([page]), bundle(workers)]);
  const code = bundles
    .flatMap(({ outputFiles }) => outputFiles)
    // main.css holds the styles of every world, so the sheets that esbuild makes for single chunks are not needed.
    .filter(({ path }) => !path.endsWith('.css') || basename(path) === 'main.css');
  const hash = createHash('sha256');
  for (const { contents } of code) hash.update(contents);
  for (const file of readdirSync('public')) hash.update(readFileSync(join('public', file)));
  if (hasPython) hash.update(PYODIDE_VERSION);
  const folder = `app-${hash.digest('hex').slice(0, 10)}`;

  mkdirSync(join(top, folder), { recursive: true });
  cpSync('public', top, { recursive: true });
  for (const { path, contents } of code) writeFileSync(join(top, folder, basename(path)), contents);
  if (hasPython) copyPython(join(top, folder));
  writeFileSync(
    join(top, 'index.html'),
    readFileSync('public/index.html', 'utf8').replaceAll('./app/', `./${folder}/`),
  );
  writeFileSync(join(top, 'LICENSES.txt'), licencesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));

  const siteFiles = readdirSync(top, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(top, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'));
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/service-worker.ts'],
    outdir: top,
    define: { BUILD: JSON.stringify(folder), SITE_FILES: JSON.stringify(siteFiles) },
  });
}

rmSync('dist', { recursive: true, force: true });
// A site's offline copy holds what its folder does when it is built, so the first has nothing of what follows.
await buildSite({ top: 'dist', page: 'src/main.tsx', workers });
await buildSite({
  top: 'dist/check',
  page: 'src/check/main.tsx',
  workers: ['src/check/python-worker.ts'],
  hasPython: true,
});
// Other sites load this one, so it keeps its name from build to build.
writeFileSync('dist/life-viewer.js', VIEWER_CODE);
