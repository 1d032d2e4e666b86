// What each entry of a bundled app is: it runs the app's chunks from V8's code cache, which Node 20 offers to scripts
// and not to modules. That saves a third of a short command's time. See chunk-scripts.ts for how they are made.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { CHUNK_FOLDER, type ChunkFunction, cacheOf, type Linker } from './chunk-layout';

/** The bundler fills this in. */
declare const FIRST_CHUNK: string;

const loaded: Map<string, object> = new Map();

/** V8 itself sets aside a cache that another version of it has made. */
function readCache(path: string): Buffer | undefined {
  try {
    return readFileSync(cacheOf(path));
  } catch {
    return undefined;
  }
}

function run(chunk: string): object {
  const filename = join(__dirname, CHUNK_FOLDER, chunk);
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readCache(filename) });
  return (script.runInThisContext() as ChunkFunction)(linker) ?? {};
}

const linker: Linker = {
  load(chunk: string): object {
    if (!loaded.has(chunk)) loaded.set(chunk, run(chunk));
    return loaded.get(chunk) as object;
  },
  import: async (specifier: string): Promise<object> =>
    specifier.startsWith('./') ? linker.load(specifier) : import(specifier),
  get url(): string {
    return pathToFileURL(__filename).href;
  },
};

linker.load(FIRST_CHUNK);
