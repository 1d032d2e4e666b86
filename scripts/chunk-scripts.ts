// Turns the modules that esbuild has split an app into, into the scripts that chunk-loader.ts runs.
import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { cacheOf } from './chunk-layout';

/** The chunk's name for its `Linker`. */
export const LINKER = '__linker';
/** `IMPORT_NOW(import('…'))` gives a module's exports at once, and not a promise of them. */
export const IMPORT_NOW = '__importNow';
/** A larger chunk is data, which a cache would only hold a second time. */
const MOST_CACHED_LENGTH = 500_000;

/** An import takes its value once, so an export that changes later would go stale. */
export function refuseChangingExports(sources: string[]): void {
  const changing = sources.find((source) => /^export let /m.test(readFileSync(source, 'utf8')));
  if (changing) throw new Error(`${changing} has an "export let", which a chunk cannot pass on`);
}

function asScript(module: string): string {
  // esbuild wraps a module that is required, and gives its exports their values only then.
  if (module.includes('__esm(')) throw new Error('a chunk cannot require an ES module');
  const body = module
    .replace(/^import (".*");$/gm, `${LINKER}.load($1);`)
    .replace(
      /^import \{([^}]*)\} from (".*");$/gm,
      (_, names, chunk) => `const {${names.replaceAll(' as ', ': ')}} = ${LINKER}.load(${chunk});`,
    )
    .replaceAll(`${IMPORT_NOW}(import(`, `(${LINKER}.load(`)
    .replace(/(?<![\w$.])import\((?=["`])/g, `${LINKER}.import(`)
    .replace(/^export \{([^}]*)\};$/m, (_, names) => `return {${names.replace(/(\S+) as ([\w$]+)/g, '$2: $1')}};`);
  return `(function (${LINKER}) { 'use strict'; ${body}\n})`;
}

/** The cache holds every function, and not only those that V8 would compile before they are called. */
function codeCache(script: string, filename: string): Buffer {
  setFlagsFromString('--no-lazy');
  const compiled = new Script(script, { filename });
  // A cache serves only under the flags with which it was written.
  setFlagsFromString('--lazy');
  return compiled.createCachedData();
}

export function writeChunk(path: string, module: string): void {
  const script = asScript(module);
  writeFileSync(path, script);
  if (script.length <= MOST_CACHED_LENGTH) writeFileSync(cacheOf(path), codeCache(script, path));
}
