import { Random } from '@lab/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Job } from './use-job';

const workers = [];

/** It goes on talking after it has been ended, as messages that were on their way do. */
class FakeWorker extends EventTarget {
  isEnded = false;

  constructor() {
    super();
    workers.push(this);
  }
  terminate() {
    this.isEnded = true;
  }
  run(outcome, [value]) {
    const tell = (type, data) => this.dispatchEvent(Object.assign(new Event(type), { data }));
    setTimeout(() => tell('message', { progress: value }), 10);
    return new Promise((resolve, reject) => {
      const endings = { result: () => resolve(value), error: () => reject(value), crash: () => tell('error') };
      setTimeout(endings[outcome], 20);
    });
  }
}

vi.mock('comlink', () => ({ wrap: (worker) => worker }));

beforeEach(() => {
  workers.length = 0;
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  'only the latest job is ever heard of, seed %i',
  async (seed) => {
    const random = new Random(seed);
    const pick = (list) => list[random.randint(0, list.length - 1)];
    const job = new Job('any', () => {});
    const [results, expected] = [[], []];
    // The plain model: the job that has been neither replaced nor cancelled.
    let latest: { outcome: string; value: number; started: number } | undefined;

    for (let value = 0; value < 50; value++) {
      const action = pick(['run', 'run', 'run', 'cancel', 'close', 'wait', 'wait']);
      if (action === 'run') {
        latest = { outcome: pick(['result', 'result', 'error', 'crash']), value, started: Date.now() };
        expected[value] = 'nothing';
        job.run(latest.outcome, value).then((result = 'nothing') => {
          results[value] = result;
        });
      } else if (action !== 'wait') {
        latest = undefined;
        job[action]();
      }
      await vi.advanceTimersByTimeAsync(pick([0, 5, 12, 25]));

      const age = latest ? Date.now() - latest.started : Infinity;
      const errors = { error: `${latest?.value}.`, crash: expect.stringContaining('could not be loaded') };
      if (age >= 20 && latest?.outcome === 'result') expected[latest.value] = latest.value;
      expect([job.running, job.progress, job.error]).toEqual([
        age < 20,
        age >= 10 && age < 20 ? latest.value : undefined,
        age >= 20 ? errors[latest?.outcome] : undefined,
      ]);
      expect(workers.filter(({ isEnded }) => !isEnded).length).toBeLessThanOrEqual(1);
    }

    job.end();
    expect(await job.run('result', 0)).toBeUndefined();
    expect(results).toEqual(expected);
    expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
  },
);

test('a worker serves one job after another', async () => {
  const job = new Job('any', () => {});
  for (const outcome of ['result', 'error', 'result']) {
    job.run(outcome, 1);
    await vi.advanceTimersByTimeAsync(20);
  }
  expect(workers).toHaveLength(1);
});
