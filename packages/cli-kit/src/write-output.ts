import { once } from 'node:events';
import { AtomicFile, changeFiles, type FileChange } from '@lab/core/node';
import { isStandardOutput, isStream, isTerminal } from './destinations';
import { interruptible, pause } from './interrupt';
import { stripControls, stripControlsButColors } from './text';

type Chunk = string | Uint8Array;
type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;
export type Content = Chunk | Chunks;

export interface Output {
  path: string;
  /** A generator is not started until the outputs before it have been written. */
  content: Content;
  /** The permissions of a new file. */
  mode?: number;
}

/** Changes to other files, which stand or fall with some outputs. It is asked when those have been written. */
type FurtherChanges = () => FileChange[];

function chunksOf(content: Content): Chunks {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}

/** The chunks as text that has been through `strip`, and that ends its last line. */
async function* forTerminal(chunks: Chunks, strip: (text: string) => string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let last = '\n';
  for await (const chunk of chunks) {
    const text = strip(typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true }));
    last = text.at(-1) ?? last;
    yield text;
  }
  if (last !== '\n') yield '\n';
}

async function writeToStdout(chunks: Chunks, signal: AbortSignal | undefined): Promise<void> {
  for await (const chunk of chunks) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    await pause(signal);
  }
}

async function writeAll(
  outputs: Output[],
  strip: (text: string) => string,
  further: FurtherChanges | undefined,
): Promise<void> {
  const files: AtomicFile[] = [];
  const discard = (): void => {
    for (const file of files) file.discard();
  };
  async function write(signal?: AbortSignal): Promise<void> {
    const changes: FileChange[] = [];
    for (const { path, content, mode } of outputs) {
      const chunks = isTerminal(path) ? forTerminal(chunksOf(content), strip) : chunksOf(content);
      if (isStandardOutput(path)) {
        await writeToStdout(chunks, signal);
        continue;
      }
      const file = new AtomicFile(path, { mode });
      files.push(file);
      for await (const chunk of chunks) {
        file.write(chunk);
        await pause(signal);
      }
      changes.push(...file.finish());
    }
    changeFiles([...(further?.() ?? []), ...changes.reverse()]);
  }
  process.once('exit', discard);
  try {
    // A pipe may keep a write waiting for ever. With nothing to tidy, Ctrl-C is left to end the process.
    await (outputs.every(({ path }) => isStream(path)) ? write() : interruptible(write));
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/**
 * Writes outputs that belong together. The files appear whole, and all or none, even on Ctrl-C or a full disk. The first
 * appears last, so that it is never there without the others. Standard output, a device or a pipe is written in its turn,
 * and cannot be taken back. A terminal gets no control sequences, and everything else gets the content exactly.
 */
export function writeOutputs(outputs: Output[], further?: FurtherChanges): Promise<void> {
  return writeAll(outputs, stripControls, further);
}

/** As `writeOutputs`, for a lone output. */
export function writePlainOutput(path: string, content: Content): Promise<void> {
  return writeOutputs([{ path, content }]);
}

/** As `writePlainOutput`, but a terminal gets the content's colours. */
export function writeOutput(path: string, content: Content): Promise<void> {
  return writeAll([{ path, content }], stripControlsButColors, undefined);
}
