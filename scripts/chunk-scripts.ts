// Turns the modules that esbuild has split an app into, into the scripts that chunk-loader.ts runs.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type ImportSpecifier, ImportType, initSync, parse } from 'es-module-lexer';
import type { Metafile } from 'esbuild';

/** The chunk's name for its `Linker`. */
export const LINKER = '__linker';
/** `IMPORT_NOW(import('…'))` gives a module's exports at once, and not a promise of them. */
export const IMPORT_NOW = '__importNow';

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An import takes its value once, so an export that changes later would go stale. */
export function refuseChangingExports(sources: string[]): void {
  const changing = sources.find((source) => /^export let /m.test(readFileSync(source, 'utf8')));
  if (changing) throw new Error(`${changing} has an "export let", which a chunk cannot pass on`);
}

/** A chunk and all that load with it. Each runs whole before its importer, so they may not form a circle. */
export function loadedWith({ outputs }: Metafile, first: string): Set<string> {
  const loaded = new Set<string>();
  const visit = (chunk: string, importers: string[]): void => {
    if (importers.includes(chunk)) throw new Error(`chunks import each other: ${[...importers, chunk].join(' > ')}`);
    if (loaded.has(chunk)) return;
    for (const { path, kind } of outputs[chunk].imports) {
      if (kind === 'import-statement') visit(path, [...importers, chunk]);
    }
    loaded.add(chunk);
  };
  visit(first, []);
  return loaded;
}

function importEdit(module: string, { t: type, n: chunk, ss: start, se: end, d: opening }: ImportSpecifier): Edit {
  if (type === ImportType.Dynamic) {
    const marker = `${IMPORT_NOW}(`;
    if (!module.endsWith(marker, start)) return { start, end: opening, text: `${LINKER}.import` };
    return { start: start - marker.length, end: opening, text: `(${LINKER}.load` };
  }
  const statement = module.slice(start, end);
  const match = /^import (?:\{([^}]*)\} from )?"\.\/[^"]*"$/.exec(statement);
  if (!match) throw new Error(`a chunk cannot have ${statement}`);
  const names = (match[1] ?? '').replaceAll(' as ', ': ');
  return { start, end, text: `const {${names}} = ${LINKER}.load(${JSON.stringify(chunk)})` };
}

/** esbuild gathers a chunk's exports in one statement at its end. */
export function asScript(module: string): string {
  // esbuild wraps a module that is required, and gives its exports their values only then.
  if (/^var __esm\b/m.test(module)) throw new Error('a chunk cannot require an ES module');
  initSync();
  const [imports, exports] = parse(module);
  const edits = imports.map((specifier) => importEdit(module, specifier));
  if (exports.length > 0) {
    const text = `return { ${exports.map(({ n: name, ln: local }) => `${name}: ${local}`).join(', ')} `;
    edits.push({ start: exports[0].ss, end: module.indexOf('}', exports[exports.length - 1].e), text });
  }
  let body = '';
  let copied = 0;
  for (const { start, end, text } of edits) {
    body += module.slice(copied, start) + text;
    copied = end;
  }
  return `(function (${LINKER}) { 'use strict'; ${body}${module.slice(copied)}\n})`;
}

/** The cache holds every function, and not only those that V8 would compile before they are called. */
export function codeCache(script: string, filename: string): Buffer {
  setFlagsFromString('--no-lazy');
  const compiled = new Script(script, { filename });
  // A cache serves only under the flags with which it was written.
  setFlagsFromString('--lazy');
  return compiled.createCachedData();
}
