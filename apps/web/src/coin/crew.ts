import type { Crew, Report } from '@lab/coin/ui/errands';
import { startWorker } from '../jobs/start-worker';

const MAX_HELPERS = 3;

/** The other cores. A search goes on by itself if a helper does not start. */
export const crew: Crew = ({ nextJob, onAnswer, signal }) => {
  for (let count = 0; count < Math.min(MAX_HELPERS, navigator.hardwareConcurrency - 1); count++) {
    const worker = startWorker('errands');
    const sendNext = (): void => {
      const errand = nextJob();
      if (errand) worker.postMessage(errand);
    };
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      onAnswer(data);
      sendNext();
    });
    worker.addEventListener('error', (event) => event.preventDefault());
    signal.addEventListener('abort', () => worker.terminate());
    sendNext();
  }
};
