// Measures life-viewer.js in Chromium: its size, a page of fifty viewers, and a large soup.
import { gzipSync } from 'node:zlib';
import { Random } from '@lab/core';
import { formatPattern, listBuiltInPatterns, randomSoup } from '@lab/life/ui/patterns';
import { launchChromium } from '../../../tests/chromium';
import { VIEWER_CODE } from '../src/embed/code';

const VIEWERS = 50;
const SOUP_SIDE = 1024;
const WATCH_MS = 4000;
const SETTLE_MS = 1500;

const browser = await launchChromium();
const system = await browser.newBrowserCDPSession();
const page = await browser.newPage({ viewport: { width: 1280, height: 1100 } });

/** The browser reports every task of over 50 ms. */
const WATCH_TASKS = `var longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });`;
const IN_VIEW = `[...document.querySelectorAll('life-viewer')].filter((viewer) => {
  const { top, bottom } = viewer.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
})`;

/** Loads a page, and gives the milliseconds until the viewers in view have drawn their patterns. */
async function load(body: string): Promise<number> {
  await page.goto('about:blank');
  await page.setContent(`<!doctype html>${body}<p style="height: 3000px"></p>`);
  await page.addScriptTag({ content: WATCH_TASKS });
  const started = performance.now();
  await page.addScriptTag({ content: VIEWER_CODE });
  await page.evaluate(`Promise.all(${IN_VIEW}.map(({ ready }) => ready))`);
  return Math.round(performance.now() - started);
}

async function rendererSeconds(): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** The page's process, with its worker, as a share of one core; and the slowest viewer in view. */
async function watch(): Promise<string> {
  const generations = (): Promise<number[]> => page.evaluate(`${IN_VIEW}.map((viewer) => Number(viewer.generation))`);
  const [started, spent, before] = [performance.now(), await rendererSeconds(), await generations()];
  await page.waitForTimeout(WATCH_MS);
  const after = await generations();
  const seconds = (performance.now() - started) / 1000;
  const share = `${((100 * ((await rendererSeconds()) - spent)) / seconds).toFixed(1)}% of a core`;
  if (after.length === 0) return share;
  const slowest = Math.min(...after.map((generation, index) => generation - before[index])) / seconds;
  return `${share}; ${after.length} in view, at ${Math.round(slowest)} generations a second or more`;
}

async function longestTask(): Promise<string> {
  const longest = await page.evaluate<number>('longest');
  return `  Longest task on the page's thread: ${longest ? `${longest} ms` : 'under 50 ms'}`;
}

console.log(`life-viewer.js: ${VIEWER_CODE.length} bytes, ${gzipSync(VIEWER_CODE).length} gzipped`);

const moving = listBuiltInPatterns().filter(({ kind }) => kind !== 'still life');
const tags = Array.from(
  { length: VIEWERS },
  (_, index) => `<life-viewer pattern="${moving[index % moving.length].name}" gps="60" autoplay></life-viewer>`,
);
console.log(`${VIEWERS} viewers: those in view are drawn after ${await load(tags.join(''))} ms`);
console.log(`  At the top of the page: ${await watch()}`);
for (const viewer of await page.locator('life-viewer').all()) {
  await viewer.evaluate((element: HTMLElement & { ready: Promise<void> }) => {
    element.scrollIntoView();
    return element.ready;
  });
}
await page.evaluate('scrollTo(0, document.body.scrollHeight)');
await page.waitForTimeout(SETTLE_MS);
console.log(`  All started, and out of view: ${await watch()}`);
console.log(await longestTask());

const soup = formatPattern(randomSoup({ width: SOUP_SIDE, height: SOUP_SIDE }, new Random(1)));
for (const [width, height] of [
  [600, 480],
  [SOUP_SIDE, SOUP_SIDE],
]) {
  const zoom = height === SOUP_SIDE ? 'zoom="1"' : '';
  const tag = `<life-viewer width="${width}" height="${height}" ${zoom} gps="60" step="1" autoplay>${soup}</life-viewer>`;
  console.log(`A ${SOUP_SIDE}×${SOUP_SIDE} soup in ${width}×${height} pixels: drawn after ${await load(tag)} ms`);
  console.log(`  ${await watch()}\n${await longestTask()}`);
}
await browser.close();
