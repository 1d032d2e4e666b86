import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import {
  describeScore,
  describeVerdict,
  listExercises,
  type Mark,
  mark,
  markSheet,
  type StartThread,
  starterFile,
  summarize,
} from '@lab/check';
import {
  checkOutput,
  colors,
  longJob,
  note,
  print,
  printJson,
  refuseToReplace,
  stripControls,
  UsageError,
  writePlainOutput,
} from '@lab/cli-kit';
import { inputName } from '@lab/cli-kit/input';
import { LabError } from '@lab/core';
import { submissionsAt } from './files';

export interface CheckFlags {
  csv?: string | true;
  json?: boolean;
  threads?: number;
  list?: boolean;
  starter?: string;
  output?: string;
  force?: boolean;
}

const MAX_DEFAULT_THREADS = 8;
const GAP = 3;
const STATUS_COLORS = { pass: 'green', fail: 'red', blocked: 'yellow', missing: 'dim' } as const;

const startThread: StartThread = (listener) => {
  // Pyodide writes to the console as it dies, which is no part of the report.
  const worker = new Worker(new URL('./check-worker.js', import.meta.url), { env: {}, stdout: true, stderr: true });
  worker.on('message', listener);
  worker.on('error', (error) => listener({ kind: 'crash', message: error.message }));
  worker.on('exit', () => listener({ kind: 'crash', message: 'its worker ended' }));
  return { send: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
};

const inOneLine = (text: string): string => stripControls(text).replace(/[\n\t]/g, ' ');

function printList(): void {
  for (const { name, title, functions } of listExercises()) {
    print(`${colors().bold(name)}: ${title}`);
    for (const { name, parameters } of functions) print(`    ${name}(${parameters.join(', ')})`);
  }
}

async function writeStarter(name: string, { output, force, json }: CheckFlags): Promise<void> {
  const starter = await starterFile(name);
  const path = output ?? starter.name;
  // A file of this name is likely to be the student's work.
  if (path !== '-') refuseToReplace(path, force);
  await writePlainOutput(path, starter.content);
  if (path === '-') return;
  if (json) printJson({ file: path });
  else note(`Wrote ${path}`);
}

function printVerdicts(mark: Mark): void {
  const width = Math.max(...mark.functions.map(({ name }) => name.length)) + GAP;
  for (const verdict of mark.functions) {
    print(verdict.name.padEnd(width) + colors()[STATUS_COLORS[verdict.status]](inOneLine(describeVerdict(verdict))));
    if (verdict.example) print(`    ${inOneLine(verdict.example)}`);
  }
  print('');
  for (const remark of mark.notes) print(inOneLine(remark));
  print(describeScore(mark));
}

function printClass(marks: Mark[]): void {
  const width = Math.max(...marks.map(({ name }) => inOneLine(name).length)) + GAP;
  for (const mark of marks) print(inOneLine(mark.name).padEnd(width) + inOneLine(summarize(mark)));
}

async function checkPath(path: string, flags: CheckFlags): Promise<void> {
  const sheet = flags.csv === true ? '-' : flags.csv;
  if (sheet === '-' && flags.json) throw new UsageError('--csv and --json cannot both go to stdout; give --csv a file');
  if (sheet && /\.(py|zip)$/i.test(sheet)) throw new UsageError(`--csv names the mark sheet, which cannot be ${sheet}`);
  if (sheet) checkOutput(sheet, path, flags.force);
  const { submissions, isClass } = await submissionsAt(path);
  const threads = flags.threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
  const marks = await longJob('Checking', (options) => mark(submissions, { startThread, threads, ...options }));
  const [first] = marks;
  if (!isClass && first.errors.length > 0) throw new LabError('not-judged', `${inputName(path)}: ${first.errors[0]}`);
  if (sheet) await writePlainOutput(sheet, markSheet(marks));
  if (sheet === '-') return;
  if (flags.json) printJson(isClass ? { submissions: marks } : { functions: first.functions, notes: first.notes });
  else if (isClass) printClass(marks);
  else printVerdicts(first);
}

export async function runCheck(path: string | undefined, flags: CheckFlags): Promise<void> {
  if (flags.output !== undefined && flags.starter === undefined)
    throw new UsageError('--output goes with --starter; a mark sheet is named with --csv');
  if (path !== undefined && (flags.list || flags.starter !== undefined))
    throw new UsageError('--list and --starter take no path');
  if (flags.list) return flags.json ? printJson({ assignments: listExercises() }) : printList();
  if (flags.starter !== undefined) return writeStarter(flags.starter, flags);
  if (path === undefined) throw new UsageError('name a Python file, or a folder or zip of submissions');
  return checkPath(path, flags);
}
