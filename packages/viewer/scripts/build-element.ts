// Bundles the element's worker, and then the whole of life-viewer.js, each into a module that holds it as text.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from '../../../scripts/licences';

const bundled: string[] = [];

async function bundle(entry: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome111', 'firefox114', 'safari16.4'],
    conditions: ['lab-source', 'module'],
    legalComments: 'none',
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

writeModule('src/element/worker.generated.ts', 'WORKER_CODE', await bundle('src/element/stages.worker.ts'));
const code = await bundle('src/element/define.ts');
const licences = `<life-viewer>, of Lab\n\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf(bundled)}`;
writeModule('src/embed/code.generated.ts', 'VIEWER_CODE', `${code}/*! ${licences.replaceAll('*/', '* /')}*/\n`);
