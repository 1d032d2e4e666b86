// Times `lab life search` as a whole process and, if APGLUXE names its executable, beside apgluxe, whose census has to
// be the same. Needs GNU time and a built workspace.
// The arguments are numbers of soups. SYMMETRY names that of the soups, for which apgluxe has to have been built.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { groupDigits } from '@lab/core';
import { parseSearchResult } from '../src/search';

const LAB: string = fileURLToPath(new URL('../../../apps/cli/dist/lab.js', import.meta.url));
const PREFIX: string = process.env.SOUP_PREFIX ?? 'labperf_';
const SYMMETRY: string = process.env.SYMMETRY ?? 'C1';

type Census = Map<string, number>;

function report(program: string, soups: number, seconds: number, cpuSeconds: number, memory: string): void {
  const rates = [seconds, cpuSeconds].map((time) => groupDigits(Math.round(soups / time)));
  console.log(`| ${[program, SYMMETRY, groupDigits(soups), ...rates, memory].join(' | ')} |`);
}

/** Runs a program in an empty folder, reports its speed, and returns the text of the file that it leaves there. */
function timed(program: string, soups: number, command: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'lab-bench-'));
  try {
    // Extra certificates double Node's start-up, and nothing here opens a connection.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    execFileSync('time', ['-o', 'times', '-f', '%e %U %S %M', ...command], { cwd: folder, env, stdio: 'ignore' });
    const [seconds, user, system, kilobytes] = readFileSync(join(folder, 'times'), 'utf8').split(' ').map(Number);
    report(program, soups, seconds, user + system, `${Math.round(kilobytes / 1024)} MB`);
    return readFileSync(join(folder, readdirSync(folder).find((name) => name !== 'times') ?? ''), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function labCensus(soups: number, threads: number): Census {
  const flags = [
    '--prefix',
    PREFIX,
    '--soups',
    String(soups),
    '--symmetry',
    SYMMETRY,
    '--threads',
    String(threads),
    '-o',
    'result.json',
  ];
  const text = timed(`lab, \`--threads ${threads}\``, soups, [process.execPath, LAB, 'life', 'search', ...flags]);
  return new Map(parseSearchResult(text).census.map(({ apgcode, count }) => [apgcode, count]));
}

function peerCensus(executable: string, soups: number): Census {
  const log = timed('apgluxe', soups, [resolve(executable), '-s', PREFIX, '-n', String(soups), '-t', '1']);
  const table = log.slice(log.indexOf('@CENSUS TABLE'), log.indexOf('@SAMPLE_SOUPIDS'));
  return new Map(Array.from(table.matchAll(/^(\w+) (\d+)$/gm), ([, apgcode, count]) => [apgcode, Number(count)]));
}

console.log('| Program | Symmetry | Soups | A second | A CPU second | Peak memory |\n|---|---|--:|--:|--:|--:|');
for (const soups of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20_000]) {
  const peer = process.env.APGLUXE ? [peerCensus(process.env.APGLUXE, soups)] : [];
  const censuses = [...peer, labCensus(soups, 1), labCensus(soups, 2)];
  for (const apgcode of new Set(censuses.flatMap((census) => [...census.keys()]))) {
    const counts = censuses.map((census) => census.get(apgcode) ?? 0);
    if (new Set(counts).size === 1) continue;
    console.error(`The counts of ${apgcode} differ: ${counts.join(', ')}`);
    process.exitCode = 1;
  }
}
