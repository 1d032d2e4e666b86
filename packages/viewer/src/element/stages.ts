// All the elements of a page share one worker. Its code travels as text, so that it needs no request and runs from the disk.
import { type Remote, releaseProxy, wrap } from 'comlink';
import type { ElementStage } from './element-stage';
import { WORKER_CODE } from './worker.generated';

const NO_WORKER = "the viewer cannot start, as this site's Content-Security-Policy may lack worker-src blob:";

let shared: { worker: Worker; failure: Promise<never> } | undefined;

export interface Connection {
  stage: Remote<ElementStage>;
  /** Rejects if the worker does not start. The stage then never answers. */
  failure: Promise<never>;
  close(): void;
}

function startWorker(): NonNullable<typeof shared> {
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' })));
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event: ErrorEvent): void => reject(new Error(event.message || NO_WORKER));
  });
  // An element that is closed before it opens never asks.
  failure.catch(() => {});
  return { worker, failure };
}

export function connectStage(): Connection {
  shared ??= startWorker();
  const { port1, port2 } = new MessageChannel();
  shared.worker.postMessage(null, [port2]);
  const stage = wrap<ElementStage>(port1);
  return {
    stage,
    failure: shared.failure,
    close: (): void => void stage.abandon().then(() => stage[releaseProxy]()),
  };
}
