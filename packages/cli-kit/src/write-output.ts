import { once } from 'node:events';
import { AtomicFile } from '@lab/core/node';
import { isStandardOutput, isStream, isTerminal } from './destinations';
import { interruptible, pause } from './interrupt';
import { stripControls, stripControlsButColors } from './text';

type Chunk = string | Uint8Array;
type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;
export type Content = Chunk | Chunks;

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

async function writeToStdout(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    await pause();
  }
}

async function writeToPath(path: string, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  const file = new AtomicFile(path);
  const discard = (): void => file.discard();
  process.once('exit', discard);
  try {
    for await (const chunk of chunks) {
      file.write(chunk);
      await pause(signal);
    }
    file.commit();
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/**
 * Streams to a file, whole or not at all even on Ctrl-C; to stdout for `-`; or to a device or a pipe. Of the control
 * sequences, a terminal gets only colours. Everything else gets the content exactly.
 */
export async function writeOutput(path: string, content: Content): Promise<void> {
  const chunks = isTerminal(path) ? forTerminal(chunksOf(content), stripControlsButColors) : chunksOf(content);
  if (isStandardOutput(path)) return writeToStdout(chunks);
  // A pipe may keep a write waiting for ever, and there is nothing to tidy, so Ctrl-C is left to end the process.
  if (isStream(path)) return writeToPath(path, chunks);
  return interruptible((signal) => writeToPath(path, chunks, signal));
}

/** As `writeOutput`, for content with users' text in it and no colours of the command's own. A terminal gets none. */
export async function writePlainOutput(path: string, content: Content): Promise<void> {
  return writeOutput(path, isTerminal(path) ? forTerminal(chunksOf(content), stripControls) : content);
}
