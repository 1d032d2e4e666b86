import { expect, test, vi } from 'vitest';
import { finish, finishInSlices, portion } from './work';

function* quarters(result) {
  yield* [0.25, 0.5, 1];
  return result;
}

function* endless(tidyUp) {
  try {
    for (;;) yield 0.5;
  } finally {
    tidyUp();
  }
}

test('the parts of a job report their progress within their own ranges', () => {
  function* whole() {
    return (yield* portion(quarters(1), 0, 0.5)) + (yield* portion(quarters(2), 0.5, 1));
  }
  const heard = [];
  expect(finish(whole(), { onProgress: (fraction) => heard.push(fraction) })).toBe(3);
  expect(heard).toEqual([0.125, 0.25, 0.5, 0.625, 0.75, 1]);
});

test('work in slices gives the same result', async () => {
  expect(await finishInSlices(quarters('done'))).toBe('done');
});

test('work that is stopped from its progress callback tidies up', () => {
  const controller = new AbortController();
  const tidyUp = vi.fn();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) };
  expect(() => finish(portion(endless(tidyUp), 0, 1), options)).toThrow('enough');
  expect(tidyUp).toHaveBeenCalledOnce();
});

test('work in slices lets timers run, and so hears a signal from outside', async () => {
  const controller = new AbortController();
  const tidyUp = vi.fn();
  const onProgress = vi.fn();
  setTimeout(() => controller.abort(new Error('enough')));
  await expect(finishInSlices(endless(tidyUp), { signal: controller.signal, onProgress })).rejects.toThrow('enough');
  expect(onProgress).toHaveBeenCalledWith(0.5);
  expect(tidyUp).toHaveBeenCalledOnce();
});
