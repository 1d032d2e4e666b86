import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import { orderTaker } from '@lab/check/worker';

const home = new URL('./python/', import.meta.url);
const take = orderTaker({ url: home.href, path: fileURLToPath(home) }, (message) => parentPort?.postMessage(message));

// Left to itself, V8 lets the memories of many finished Pythons pile up.
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

parentPort?.on('message', (order) => {
  collectGarbage();
  void take(order);
});
