// Marks a made-up class with the built command on one thread, and reports its time and memory.
//
// Usage: class.ts [SUBMISSIONS]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI: string = fileURLToPath(new URL('../../../apps/cli', import.meta.url));
const ANSWERS: string = join(CLI, 'src/check/fixtures');
const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** coin_crypt.py is left out, since it needs another file. */
const sources: string[] = readdirSync(ANSWERS)
  .filter((name) => name !== 'coin_crypt.py')
  .map((name) => readFileSync(join(ANSWERS, name), 'utf8'));

/** Each student answers one assignment, and every fifth has a mistake. */
function writeClass(folder: string, size: number): void {
  for (let student = 0; student < size; student++) {
    const source = sources[student % sources.length];
    writeFileSync(join(folder, `student${student}.py`), student % 5 === 4 ? source.replace(' == ', ' != ') : source);
  }
}

function measure(size: number): Record<string, number> {
  const folder = mkdtempSync(join(tmpdir(), 'lab-class-'));
  writeClass(folder, size);
  const start = performance.now();
  const args = [
    '--import',
    `data:text/javascript,${REPORT_USAGE}`,
    join(CLI, 'dist/lab.js'),
    'check',
    folder,
    '--threads',
    '1',
  ];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return {
    submissions: size,
    'seconds each': Number((seconds / size).toFixed(2)),
    'CPU seconds each': Number(((userCPUTime + systemCPUTime) / 1e6 / size).toFixed(2)),
    'peak MB': Math.round(maxRSS / 1024),
  };
}

const size: number = Number(process.argv[2] ?? 200);
console.table([1, Math.ceil(size / 4), size].map(measure));
