// Measures the built site in Chromium: the size of the first view, the rate at which a large soup plays, the
// longest task on the main thread during each long job, and the time of Life's runs beside the library and the command.
//
// Usage: in-chromium.ts [size] [soup] [tasks] [runs]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../../../tests/chromium';
import { interfaces } from './interfaces';
import { LONG_JOBS, openSoup } from './jobs';
import { longestTask } from './longest-task';

const PLAYING_MS = 4000;
const SCREENS: [width: number, height: number, pixelRatio: number][] = [
  [1280, 800, 1],
  [1920, 1080, 1],
  [1440, 900, 2],
];

const server = spawn(process.execPath, ['../cli/dist/lab.js', 'web', '--port', '0']);
const site: string = String(await once(server.stdout, 'data')).trim();
const browser = await launchChromium();

/** A new visitor, who keeps no offline copy and for whom nothing plays unasked. */
async function withPage(options: BrowserContextOptions, use: (page: Page) => Promise<void>): Promise<void> {
  const context = await browser.newContext({
    baseURL: site,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(300_000);
  await use(await context.newPage());
  await context.close();
}

function gzipped(files: string[]): string {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  return `${Math.round(bytes / 1000)} kB gzipped, in ${files.length} files`;
}

async function size(): Promise<void> {
  for (const fragment of ['', '#life', '#puzzle', '#coin', '#board']) {
    await withPage({}, async (page) => {
      const files = new Set<string>();
      page.on('request', (request) => {
        const url = request.url();
        if (url.startsWith(site)) files.add(url.slice(site.length) || 'index.html');
      });
      await page.goto(`./${fragment}`, { waitUntil: 'networkidle' });
      console.log(`${fragment ? `A first visit to ${fragment}` : 'The first view'}: ${gzipped([...files])}`);
    });
  }
  const all = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.'));
  console.log(`The whole site: ${gzipped(all)}`);
}

/** Runs in the page. Counts the screen's frames, and the generations shown, from the soup's first and densest. */
const PLAY = `new Promise((resolve) => {
  const generation = () => Number(document.querySelector('.life-readout b').textContent.replaceAll(',', ''));
  document.querySelector('.life-transport .primary').click();
  let frames = 0;
  const started = performance.now();
  const count = () => {
    const seconds = (performance.now() - started) / 1000;
    frames++;
    if (seconds < ${PLAYING_MS / 1000}) requestAnimationFrame(count);
    else resolve({ frames: frames / seconds, generations: generation() / seconds });
  };
  requestAnimationFrame(count);
})`;

async function soup(): Promise<void> {
  for (const [width, height, deviceScaleFactor] of SCREENS) {
    await withPage({ viewport: { width, height }, deviceScaleFactor }, async (page) => {
      await openSoup(page, 1024);
      const { frames, generations } = await page.evaluate<{ frames: number; generations: number }>(PLAY);
      const rates = `${generations.toFixed(1)} generations drawn a second, in ${frames.toFixed(1)} frames of the screen`;
      console.log(`A 1024x1024 soup at ${width}x${height}, ${deviceScaleFactor}x: ${rates}`);
    });
  }
}

async function tasks(): Promise<void> {
  for (const [name, prepare] of Object.entries(LONG_JOBS)) {
    await withPage({}, async (page) => {
      const { wallMs, cpuMs, jobMs } = await longestTask(browser, page, await prepare(page));
      const longest = `${wallMs.toFixed(0)} ms (the most CPU time in one: ${cpuMs.toFixed(0)} ms)`;
      console.log(`The longest task during ${name}, which took ${(jobMs / 1000).toFixed(1)} s: ${longest}`);
    });
  }
}

function runs(): Promise<void> {
  return interfaces((use) => withPage({}, use));
}

try {
  const chosen = process.argv.slice(2);
  console.log(`Chromium ${browser.version()}, with no GPU`);
  for (const [name, measure] of Object.entries({ size, soup, tasks, runs })) {
    if (chosen.length === 0 || chosen.includes(name)) await measure();
  }
} finally {
  await browser.close();
  server.kill();
}
