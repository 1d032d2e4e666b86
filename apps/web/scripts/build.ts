// Builds the site into `dist`.
//
// All code goes into one folder that is named after its content, so a browser never mixes the files of two builds.
// Each `src/*/NAME.worker.ts` becomes `NAME.worker.js` there, and what an `import()` loads becomes a chunk beside it.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { VIEWER_CODE } from '@lab/viewer/ui/code';
import { type BuildOptions, type BuildResult, build } from 'esbuild';
import { licencesOf } from '../../../scripts/licences';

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

// The page is bundled apart from the workers, or it would load the whole of a package to use one function of it.
const bundles = await Promise.all([bundle(['src/main.tsx']), bundle(workers)]);
const code = bundles
  .flatMap(({ outputFiles }) => outputFiles)
  // main.css holds the styles of every world, so the sheets that esbuild makes for single chunks are not needed.
  .filter(({ path }) => !path.endsWith('.css') || basename(path) === 'main.css');
const publicFiles: string[] = readdirSync('public');
const hash = createHash('sha256');
for (const { contents } of code) hash.update(contents);
for (const file of publicFiles) hash.update(readFileSync(join('public', file)));
const folder = `app-${hash.digest('hex').slice(0, 10)}`;

rmSync('dist', { recursive: true, force: true });
mkdirSync(join('dist', folder), { recursive: true });
cpSync('public', 'dist', { recursive: true });
for (const { path, contents } of code) writeFileSync(join('dist', folder, basename(path)), contents);
writeFileSync('dist/index.html', readFileSync('public/index.html', 'utf8').replaceAll('./app/', `./${folder}/`));
// Other sites load this one, so it keeps its name from build to build.
writeFileSync('dist/life-viewer.js', VIEWER_CODE);
writeFileSync('dist/LICENSES.txt', licencesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));

const codeFiles: string[] = readdirSync(join('dist', folder)).map((file) => `${folder}/${file}`);
const siteFiles: string[] = [...publicFiles, 'LICENSES.txt', ...codeFiles];
await build({
  ...FOR_BROWSERS,
  entryPoints: ['src/service-worker.ts'],
  outdir: 'dist',
  define: { BUILD: JSON.stringify(folder), SITE_FILES: JSON.stringify(siteFiles) },
});
