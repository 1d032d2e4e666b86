import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runOnWorkers } from './worker-pool';

const folder = mkdtempSync(join(tmpdir(), 'lab-pool-'));
const outfile = join(folder, 'worker.mjs');
const contents = `
  import { threadId } from 'node:worker_threads';
  import { LabError } from '@lab/core';
  import { serveJobs } from './worker-pool';
  serveJobs((job) => {
    if (job === 'refuse') throw new LabError('refused', 'no');
    if (job === 'huge' || job.tooBigUpTo >= threadId) throw new LabError('no-address-space', 'no room');
    if (job === 'crash') throw new TypeError('a bug');
    while (job === 'hang');
    return { square: job * job, threadId };
  });`;

beforeAll(() => {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', conditions: ['lab-source'] });
});
afterAll(() => rmSync(folder, { recursive: true }));

async function run(jobs, onAnswer = () => {}, signal = undefined) {
  await runOnWorkers({ script: pathToFileURL(outfile), threads: 2, nextJob: () => jobs.shift(), onAnswer, signal });
}

test('each job is answered once, on as many threads as were asked for', async () => {
  const answers = [];
  await run([0, 1, 2, 3, 4], (answer) => answers.push(answer));
  expect(answers.map(({ square }) => square).sort((a, b) => a - b)).toEqual([0, 1, 4, 9, 16]);
  expect(new Set(answers.map(({ threadId }) => threadId)).size).toBe(2);
});

test('a failure stops the other workers, and keeps its kind', async () => {
  await expect(run(['hang', 'refuse'])).rejects.toMatchObject({ name: 'LabError', code: 'refused', message: 'no' });
  await expect(run(['hang', 'crash'])).rejects.toThrow('a bug');
});

test('a job that its worker has no room for goes to another, and fails only if none has', async () => {
  let latest = 0;
  await run([1], ({ threadId }) => {
    latest = threadId;
  });
  const answers = [];
  await run([{ tooBigUpTo: latest + 2 }, 2, 3], ({ square }) => answers.push(square));
  expect(answers.map(String).sort()).toEqual(['4', '9', 'NaN']);
  await expect(run([1, 'huge'])).rejects.toMatchObject({ code: 'no-address-space' });
});

test('the signal stops workers in mid-job', async () => {
  const controller = new AbortController();
  const running = run(['hang', 1, 'hang'], () => controller.abort(new Error('enough')), controller.signal);
  await expect(running).rejects.toThrow('enough');
});
