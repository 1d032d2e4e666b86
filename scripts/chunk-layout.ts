// What the bundler and the loader of an app's chunks agree on.

export const CHUNK_FOLDER = 'chunks';

/** What a chunk has in place of `import`, `import()` and `import.meta`. */
export interface Linker {
  load(chunk: string): object;
  import(specifier: string): Promise<object>;
  /** That of the entry. */
  readonly url: string;
}

/** A chunk is a script whose value is this function, which returns the chunk's exports. */
export type ChunkFunction = (linker: Linker) => object | undefined;

/** V8 does not notice a cache from another kind of machine, so the name says which. */
export function cacheOf(chunk: string): string {
  return `${chunk}.${process.platform}-${process.arch}.cache`;
}
