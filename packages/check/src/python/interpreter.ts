/// <reference path="./text-files.d.ts" />
// Pyodide, with its limits. Each file gets a Python of its own, restored from an image of one that has run nothing.
import { LabError } from '@lab/core';
import type { loadPyodide, PyodideAPI } from 'pyodide';
import { pythonName } from '../assignments';
import type { Job } from '../verdicts';
import coins from './coins.py' with { type: 'text' };
import harness from './harness.py' with { type: 'text' };
import type { Fatality, Outcome, Program, StandIn } from './program';
import { decode, literal } from './values';

/** Python looks for a signal after every 50 calls and turns of a loop. Counting the looks ignores the machine's load. */
const LOOKS_PER_STEP = 60_000;
/** For a loop whose every turn is slow. */
const MS_PER_STEP = 4000;
/** A student's `except` may catch the first signal, so more follow, each after the last has been handled. */
const LOOKS_BETWEEN_SIGNALS = 7;
const SIGINT = 2;
const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;
const MAX_WRITTEN_BYTES = 16 * 2 ** 20;
const ENOSPC = 51;

/** Importing these is most of the work for a file that uses them, so a class's image has them ready. */
const COMMON_MODULES = 'import collections, copy, doctest, math, string, typing';

/** Hears of each step before it runs, and how long it may take. It names what the step did if it was fatal before. */
export type Announce = (key: string, milliseconds: number) => Fatality | undefined;

/** Makes every WebAssembly memory of this thread refuse to grow past the limit. Python then raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

/** Limits what each step may run and write. Returns the function that starts a step. */
function meter(python: PyodideAPI): (effort: number) => void {
  let [looksLeft, bytesLeft, deadline] = [Infinity, Infinity, Infinity];
  const signals = {
    get 0(): number {
      if (--looksLeft > 0 && performance.now() < deadline) return 0;
      [looksLeft, deadline] = [LOOKS_BETWEEN_SIGNALS, Infinity];
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  python.setInterruptBuffer(signals as unknown as Int32Array);
  const { FS } = python;
  const { write } = FS;
  FS.write = (...args: Parameters<typeof write>): number => {
    bytesLeft -= args[3];
    if (bytesLeft < 0) throw new FS.ErrnoError(ENOSPC);
    return write(...args);
  };
  return (effort) => {
    [looksLeft, bytesLeft, deadline] = [
      LOOKS_PER_STEP * effort,
      MAX_WRITTEN_BYTES,
      performance.now() + MS_PER_STEP * effort,
    ];
  };
}

function putFile({ FS }: PyodideAPI, path: string, content: string | Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, content);
}

export class Interpreter {
  /** `first` is kept so that its compiled WebAssembly is too, which every later Python shares. */
  private constructor(
    readonly first: PyodideAPI,
    private readonly restore: () => Promise<PyodideAPI>,
  ) {}

  /** `home` is the folder of Pyodide's files: `url` as a module is imported from it, and `path` as Pyodide reads it. */
  static async start(home: { url: string; path: string }, isForClass: boolean): Promise<Interpreter> {
    limitMemory();
    const pyodide: { loadPyodide: typeof loadPyodide } = await import(`${home.url}pyodide.mjs`);
    const ignore = (): void => {};
    const options = { indexURL: home.path, jsglobals: {}, stdin: (): null => null, stdout: ignore, stderr: ignore };
    const first = await pyodide.loadPyodide({ ...options, env: { PYTHONHASHSEED: '0' }, _makeSnapshot: true });
    if (isForClass) first.runPython(COMMON_MODULES);
    // Its names stay out of __main__, where doctest and students look for their own.
    first.runPython(
      `import sys; harness = type(sys)('harness'); exec(compile(${literal(harness)}, 'harness', 'exec'), vars(harness))`,
    );
    const image = first.makeMemorySnapshot();
    return new Interpreter(first, () => pyodide.loadPyodide({ ...options, _loadSnapshot: image }));
  }

  /** Imports a file. A syntax error is thrown, with its line. */
  async open({ file, files }: Job, announce: Announce): Promise<Program> {
    const python = await this.restore();
    putFile(python, '/supplied/coins.py', coins);
    for (const [path, content] of Object.entries(files)) putFile(python, `/submission/${path}`, content);
    const startStep = meter(python);
    const { load, call } = python.globals.get('harness');
    let currentStandIns = new Map<string, StandIn>();
    const host = {
      begin(key: string, effort: number): string {
        const fatality = announce(key, MS_PER_STEP * effort);
        startStep(effort);
        return fatality ?? '';
      },
      stand_in: (name: string, args: string): string =>
        currentStandIns.get(name)?.(decode(JSON.parse(args)) as unknown[]) ?? '',
    };
    const { syntaxError, defined, uses, notes } = JSON.parse(load(file, host));
    if (syntaxError) {
      throw new LabError('syntax-error', `syntax error on line ${syntaxError.line ?? 1}: ${syntaxError.message}`);
    }
    return {
      defined,
      uses: new Map(Object.entries(uses)),
      notes,
      call(name, trial, effort, standIns): Outcome {
        currentStandIns = standIns;
        const before = (trial.before ?? []).map(({ name, args }) => ({ name: pythonName(name), args: literal(args) }));
        const request = { ...trial, name, args: literal(trial.args), before, effort, standIns: [...standIns.keys()] };
        const outcome = JSON.parse(call(JSON.stringify(request)));
        return { ...outcome, value: decode(outcome.value), args: decode(outcome.args) };
      },
    };
  }
}
