// Times `lab gif --emerge` as a whole process, and `emerge` alone as the dots grow tenfold. Needs a built workspace.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupDigits, Random } from '@lab/core';
import { formatPattern, type Pattern, randomSoup } from '../src/index';
import { emerge, patternFromText } from '../src/sources';
import { median, timedLab } from './processes';

const GREETING = 'Happy birthday, dear Ada! ';
const RUNS = 3;

const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));

function secondsToEmerge(design: Pattern): number {
  const start = performance.now();
  emerge(design);
  return (performance.now() - start) / 1000;
}

function report(label: string, design: Pattern, source: string[]): void {
  const command = ['gif', ...source, '--emerge', '-o', join(folder, 'emerging.gif')];
  const times = [(): number => secondsToEmerge(design), (): number => timedLab(command).seconds].map(
    (measure) => `${median(Array.from({ length: RUNS }, measure)).toFixed(2)} s`,
  );
  console.log(`| ${[label, groupDigits(design.cells.population), ...times].join(' | ')} |`);
}

console.log('| Design | Dots | `emerge` | The command, with its GIF |\n|---|--:|--:|--:|');
try {
  for (const text of [GREETING, GREETING.repeat(10)]) {
    report(`${text.match(/\p{L}/gu)?.length} letters`, patternFromText(text), ['--text', text]);
  }
  for (const side of [44, 139]) {
    const design = randomSoup({ width: side, height: side }, new Random(1));
    report(`A square of ${side}×${side}, half full`, design, [formatPattern(design)]);
  }
} finally {
  rmSync(folder, { recursive: true });
}
