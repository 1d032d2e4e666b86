// Writes each committed model into a TypeScript module of its language, so that every bundler carries it along.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { unzipSync } from 'fflate';

/** A table that deflates to more than this share of its size is not worth the time that inflating takes. */
const WORTH_DEFLATING = 0.65;
/** A parser needs room for several copies of its longest string. */
const PIECE = /.{1,65536}/g;

function entryFor([name, bytes]: [string, Uint8Array]): string {
  const deflated = deflateRawSync(bytes, { level: 9 });
  const stored = deflated.length < WORTH_DEFLATING * bytes.length ? deflated : Buffer.from(bytes);
  // V8 would parse an arrow function's expression at once.
  const pieces = stored.toString('base64').replace(PIECE, "function () { return '$&'; },\n");
  return `  '${name}': { stored: ${stored.length}, size: ${bytes.length}, pieces: [${pieces}] },`;
}

for (const file of readdirSync('model').filter((name) => name.endsWith('.zip'))) {
  const language = basename(file, '.zip');
  const manifest = readFileSync(`model/${language}.json`, 'utf8').trim();
  const tables = unzipSync(readFileSync(`model/${language}.zip`));
  const lines = [
    `// Made by scripts/embed-models.ts from model/${language}.json and model/${language}.zip.`,
    "import type { EmbeddedTable } from '../../language/embedded';",
    "import type { Manifest } from '../../language/language';",
    `export const MANIFEST: Manifest = ${manifest};`,
    'export const TABLES: Record<string, EmbeddedTable> = {',
    ...Object.entries(tables).map(entryFor),
    '};',
  ];
  writeFileSync(`src/languages/${language}/model.generated.ts`, `${lines.join('\n')}\n`);
}
