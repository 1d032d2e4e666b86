// The side of checking that runs in a worker, and the only one that runs Python.
import { LabError } from '@lab/core';
import type { Message, Order } from './class/messages';
import { judgeFile } from './judging/judge';
import { type Announce, Interpreter } from './python/interpreter';

/** Gives the function that a worker calls with each order. `home` is the folder of Pyodide's files. */
export function orderTaker(
  home: { url: string; path: string },
  post: (message: Message) => void,
): (order: Order) => Promise<void> {
  let interpreter: Interpreter | undefined;
  return async ({ job, isForClass, fatal }) => {
    const announce: Announce = (key, milliseconds) => {
      post({ kind: 'step', key, milliseconds });
      return fatal.get(key);
    };
    try {
      interpreter ??= await Interpreter.start(home, isForClass);
      post({ kind: 'report', report: await judgeFile(job.file, await interpreter.open(job, announce)) });
    } catch (error) {
      if (!(error instanceof LabError)) return post({ kind: 'crash', message: String(error) });
      post({ kind: 'report', report: { file: job.file, functions: [], notes: [], error: error.message } });
    }
  };
}
