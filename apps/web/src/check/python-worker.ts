import { orderTaker } from '@lab/check/worker';

const { href } = new URL('./python/', import.meta.url);
const take = orderTaker({ url: href, path: href }, (message) => postMessage(message));

addEventListener('message', ({ data }) => take(data));
