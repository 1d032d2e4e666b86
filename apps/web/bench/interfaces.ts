// Times the same runs of Life through the library, the command and the page. Each opens a file and goes to a generation.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatPattern, parsePattern, Random, randomSoup, Simulation } from '@lab/life';
import type { Page } from 'playwright-core';

const ROUNDS = 3;

/** Each is a random square. */
const RUNS: [side: number, rule: string, generations: number][] = [
  [16, 'B3/S23', 1e9],
  [64, 'B3/S23', 1000],
  [1024, 'B3/S23', 1e6],
  [2048, 'B3/S23', 2000],
  [1024, 'B36/S23:T1024,1024', 20_000],
  [512, '345/2/4', 2000],
  [256, 'LifeHistory', 5000],
  [512, 'R5,C0,M1,S34..58,B34..45,NM:T512,512', 5000],
];

async function secondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function pageSeconds(page: Page, file: string, generations: number): Promise<number> {
  await page.goto('./#life');
  const open = page.getByRole('button', { name: 'Open a file' });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open.click()]);
  const field = page.getByLabel('Go to generation');
  // Playwright's own waiting looks too seldom for a time to be taken by it.
  const shows = (place: string, text: string): Promise<unknown> =>
    page.evaluate(`new Promise((resolve) => {
      const look = () => (document.querySelector('${place}').textContent.includes('${text}') ? resolve() : requestAnimationFrame(look));
      look();
    })`);
  return secondsOf(async () => {
    await chooser.setFiles(file);
    await shows('.life-title', 'Timed');
    await field.fill(String(generations));
    await field.press('Enter');
    await shows('.life-readout', `Generation ${generations.toLocaleString('en')}`);
  });
}

export async function interfaces(withPage: (use: (page: Page) => Promise<void>) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'lab-bench-'));
  const file = join(folder, 'run.rle');
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  console.log('| Soup | Generations | Library | Command | Page |\n|---|--:|--:|--:|--:|');
  for (const [side, rule, generations] of RUNS) {
    const soup = randomSoup({ width: side, height: side, rule }, new Random(1));
    writeFileSync(file, formatPattern({ ...soup, name: 'Timed' }));
    const command = ['../cli/dist/lab.js', 'life', 'run', file, '-n', String(generations)];
    const times: number[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      const text = readFileSync(file, 'utf8');
      times[0].push(await secondsOf(() => new Simulation(parsePattern(text)).advance(generations).pattern));
      times[1].push(await secondsOf(() => execFileSync(process.execPath, command, { env })));
      await withPage(async (page) => void times[2].push(await pageSeconds(page, file, generations)));
    }
    const medians = times.map((seconds) => `${seconds.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(3)} s`);
    console.log(`| ${[`${side}², ${rule}`, generations, ...medians].join(' | ')} |`);
  }
  rmSync(folder, { recursive: true });
}
