// A command for this package's own tests, which need a real process to pipe lines to and to interrupt.
import { setFlagsFromString } from 'node:v8';
import { finish, type Work } from '@lab/core';
import { Command } from 'commander';
import { interruptible } from '../interrupt';
import { type LineReader, withLines } from '../lines';
import { longJob, runWork } from '../long-job';
import { print } from '../output';
import { runProgram } from '../program';

function* endless(): Work<void> {
  print('working');
  try {
    for (;;) yield 0;
  } finally {
    print('tidied');
  }
}

async function greet(lines: LineReader): Promise<void> {
  print(`hello ${await lines.ask('Name? ')}`);
  for await (const line of lines) {
    if (line === 'quit') break;
    print(`got ${line}`);
  }
  print('goodbye');
}

function fail(): never {
  throw new TypeError('long '.repeat(10_000));
}

/** Returns while a collection is due and the background compiler has texts to join, for which it must allocate. */
async function leaveCompilerBusy(): Promise<void> {
  const litter: unknown[] = [];
  for (let count = 0; count < 3e6; count++) litter[0] = { count, list: [count] };
  const sums = Array.from({ length: 1800 }, (_, index) => `sum += (text + '${'b'.repeat(30)}${index}').length;`);
  const joiner = new Function('sum', `const text = '${'a'.repeat(40)}'; ${sums.join('')} return sum;`);
  setFlagsFromString('--allow-natives-syntax');
  new Function('f', '%PrepareFunctionForOptimization(f); f(1); f(2);')(joiner);
  const optimise = new Function('f', '%OptimizeFunctionOnNextCall(f, "concurrent"); f(1);');
  litter.push(new WebAssembly.Memory({ initial: 480 }));
  optimise(joiner);
}

const JOBS: Record<string, () => Promise<void>> = {
  bug: fail,
  'busy-compiler': leaveCompilerBusy,
  'bug-in-timer': (): Promise<void> => new Promise(() => setTimeout(fail)),
  'at-once': (): Promise<void> => longJob('Working', (options) => finish(endless(), options)),
  'in-slices': (): Promise<void> => runWork('Working', endless()),
  lines: (): Promise<void> => withLines(greet),
  'lines-echoed': (): Promise<void> => withLines(greet, { echo: true, endOnInterrupt: true }),
  'lines-guarded': (): Promise<void> => interruptible((signal) => withLines(greet, { signal })),
};

await runProgram(new Command('sample').argument('<job>').action((job: string) => JOBS[job]()));
