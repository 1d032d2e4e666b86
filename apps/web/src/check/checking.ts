// From the visitor's files to their marks.
import { type Entry, isZip, type Mark, mark, type StartThread, submissionsOf, unzip } from '@lab/check';
import type { WorkOptions } from '@lab/core';

const MAX_THREADS = 4;

const startThread: StartThread = (listener) => {
  const worker = new Worker(new URL('./python-worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => listener(data));
  worker.addEventListener('error', () => listener({ kind: 'crash', message: 'check the connection and try again' }));
  return { send: (order) => worker.postMessage(order), stop: () => worker.terminate() };
};

function entryOf(file: File): Entry {
  return { path: file.name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** A lone zip is a class. Other files are taken as if they lay in one folder. */
export async function markFiles(files: File[], options: WorkOptions): Promise<Mark[]> {
  const entries = files.map(entryOf);
  const isClass = entries.length === 1 && isZip(entries[0].path);
  const submissions = submissionsOf(isClass ? await unzip(entries[0]) : entries);
  return mark(submissions, { startThread, threads: Math.min(navigator.hardwareConcurrency, MAX_THREADS), ...options });
}
