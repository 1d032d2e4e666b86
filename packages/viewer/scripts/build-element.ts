// Bundles the element's worker, and then the whole of life-viewer.js, each into a module that holds it as text.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import { build, type Charset, type Plugin } from 'esbuild';
import { licencesOf } from '../../../scripts/licences';

function rewriting(filter: RegExp, rewrite: (source: string) => string): Plugin {
  return {
    name: filter.source,
    setup: ({ onLoad }) =>
      onLoad({ filter }, ({ path }) => ({ loader: 'ts', contents: rewrite(readFileSync(path, 'utf8')) })),
  };
}

const SHRINKING: Plugin[] = [
  // Base64 hides the kernels' repeats from gzip, so they travel as bytes and are put back as they load.
  rewriting(/kernels\.generated\.ts$/, (source) =>
    source.replace(/'([\w+/=]+)'/g, (_, base64) => `/* @__PURE__ */ btoa(${JSON.stringify(atob(base64))})`),
  ),
  // Without this mark, pako's table of levels keeps all of its compressor, which is never called.
  rewriting(/pako\.mjs$/, (source) => source.replaceAll('new Config(', '/* @__PURE__ */ new Config(')),
];

const bundled: string[] = [];

async function bundle(entry: string, charset: Charset): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset,
    format: 'iife',
    target: ['chrome111', 'firefox127', 'safari16.4'],
    conditions: ['lab-source', 'module'],
    // Browsers decode text themselves, and the library's tables are for Node.
    alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' },
    legalComments: 'none',
    plugins: SHRINKING,
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  bundled.push(...Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0));
  return outputFiles[0].text;
}

function writeModule(file: string, name: string, code: string): void {
  writeFileSync(
    file,
    `// Made by scripts/build-element.ts.\nexport const ${name}: string = ${JSON.stringify(code)};\n`,
  );
}

// A worker is always read as UTF-8, but a page's script is read in whatever encoding the page has.
const workerCode = await bundle('src/element/stages.worker.ts', 'utf8');
// Zopfli makes it 5 kB smaller than zlib does.
const worker = Buffer.from(await gzipAsync(workerCode, { numiterations: 1 }));
writeModule('src/element/worker.generated.ts', 'GZIPPED_WORKER', worker.toString('base64'));
const code = await bundle('src/element/define.ts', 'ascii');
// The Apache licence ends in a short notice for files to carry, which says where its terms are.
const others = licencesOf(bundled).replace(
  /Apache License\s+Version 2\.0, January[\s\S]*?third-party archives\.\s*/g,
  '',
);
const licences = `<life-viewer>, of Lab\n\n${readFileSync('LICENSE', 'utf8')}\n${others}`;
writeModule('src/embed/code.generated.ts', 'VIEWER_CODE', `${code}/*! ${licences.replaceAll('*/', '* /')}*/\n`);
