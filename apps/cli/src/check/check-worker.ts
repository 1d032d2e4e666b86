import { fileURLToPath } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { orderTaker } from '@lab/check/worker';

const home = new URL('./python/', import.meta.url);

parentPort?.on(
  'message',
  orderTaker({ url: home.href, path: fileURLToPath(home) }, (message) => parentPort?.postMessage(message)),
);
