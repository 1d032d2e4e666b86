// All the elements of a page share one worker. Its code travels as text, so that it needs no request and runs from the disk.
import { type Remote, releaseProxy, wrap } from 'comlink';
import type { ElementStage } from './element-stage';
import { GZIPPED_WORKER } from './worker.generated';

const NO_WORKER = "the viewer cannot start; this site's Content-Security-Policy may lack worker-src blob:";

let shared: Promise<{ worker: Worker; failure: Promise<Error> }> | undefined;

export interface Connection {
  stage: Remote<ElementStage>;
  /** Rejects if the worker does not start. The stage then never answers. */
  failure: Promise<never>;
  close(): void;
}

async function startWorker(): NonNullable<typeof shared> {
  const gzipped = new Blob([Uint8Array.from(atob(GZIPPED_WORKER), (byte) => byte.charCodeAt(0))]);
  const code = await new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  const failure = new Promise<Error>((resolve) => {
    worker.onerror = (event: ErrorEvent): void => resolve(new Error(event.message || NO_WORKER));
  });
  return { worker, failure };
}

/** The stage can be called at once, since its port keeps the calls until the worker is there. */
export function connectStage(): Connection {
  shared ??= startWorker();
  const { port1, port2 } = new MessageChannel();
  const stage = wrap<ElementStage>(port1);
  return {
    stage,
    failure: shared.then(async ({ worker, failure }) => {
      worker.postMessage(null, [port2]);
      throw await failure;
    }),
    close: (): void => void stage.abandon().then(() => stage[releaseProxy]()),
  };
}
