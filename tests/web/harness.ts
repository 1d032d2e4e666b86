// Drives the built site in Chromium. Importing this gives a test file its browser and its `lab web`.
//
// A test fails if one of its pages throws, logs an error, opens a dialog, or asks any other host for anything.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { Sandbox } from '@lab/cli-kit/testing';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../chromium';
import { manifestOf, ROOT } from '../workspace';
import { type Host, startLabWeb, startStaticHost } from './hosts';

const PATIENCE_MS = 60_000;
const POLL_MS = 25;
const MAX_TABS = 150;
const FLICK_STEPS = 4;
const FLICK_STEP_SECONDS = 0.004;

type Point = { x: number; y: number };

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };
/** Text that would add an element and open a dialog, if it were ever taken for markup. */
export const MARKUP = '<img src=x onerror=alert(1)>';

/** The built `lab` in a scratch folder, for comparing the page's results with the command's. */
export const lab: Sandbox = new Sandbox(join(ROOT, manifestOf().bin.lab));

let browser: Browser;
let labWeb: Host;

beforeAll(async () => {
  [browser, labWeb] = await Promise.all([launchChromium(), startLabWeb(lab)]);
});

afterAll(async () => {
  await browser?.close();
  lab.remove();
});

/** What `lab` prints for these arguments. It must succeed. */
export function printed(...args: string[]): string {
  const { status, stdout, stderr } = lab.run(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

function watchForFaults(context: BrowserContext, host: Host): string[] {
  const faults: string[] = [];
  context.on('weberror', (failure) => faults.push(`uncaught: ${failure.error().stack}`));
  context.on('console', (message) => {
    // A load that fails shows in what the page then does, and is expected of a host that has gone.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
  });
  context.on('dialog', (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(host.url) && !/^(blob|data):/.test(url)) faults.push(`request outside the site: ${url}`);
  });
  return faults;
}

async function open(host: Host, link: string, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = watchForFaults(context, host);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(new URL(link, host.url).href);
  return page;
}

/**
 * Opens a fragment such as `#/life`, or a whole link, as a new visitor of `lab web`. Unless the options say otherwise,
 * the visitor has a desktop, asks for reduced motion, and keeps no offline copy, since making one takes time.
 */
export function visit(link: string = '', options: BrowserContextOptions = {}): Promise<Page> {
  return open(labWeb, link, { serviceWorkers: 'block', ...options });
}

export function visitByPhone(link: string = '', options: BrowserContextOptions = {}): Promise<Page> {
  return visit(link, { viewport: PHONE, hasTouch: true, isMobile: true, ...options });
}

/** Visits the front page in a sub-folder of a static host. The host then goes away, and the link is loaded afresh. */
export async function visitOffline(link: string = ''): Promise<Page> {
  const host = await startStaticHost(lab);
  onTestFinished(host.stop);
  const page = await open(host, '', {});
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  host.stop();
  await page.goto('about:blank');
  await page.goto(new URL(link, host.url).href);
  return page;
}

/** Like `expect`, for a value that the page reaches by and by: `await eventually(() => list.count()).toBe(3)`. */
export function eventually<Value>(read: () => Value | Promise<Value>): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: POLL_MS }) as ReturnType<typeof expect.poll<Value>>;
}

/** Waits until a page, or a part of one, shows this text. */
export async function expectText(where: Page | Locator, text: string | RegExp): Promise<void> {
  const part = 'goto' in where ? where.locator('body') : where;
  await eventually(() => part.innerText()).toMatch(text);
}

export function button(where: Page | Locator, name: string | RegExp): Locator {
  return where.getByRole('button', { name, exact: true });
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole('tab', { name, exact: true });
}

export function field(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true }).and(page.locator('input, select, textarea'));
}

/** The hint and the error that belong to a field. */
export async function notesOf(page: Page, label: string): Promise<Locator> {
  return page.locator(`[id="${await field(page, label).getAttribute('aria-describedby')}"]`);
}

/** Types these texts into the fields with these labels. */
export async function fill(page: Page, texts: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
}

/** Types `MARKUP` into every text field that has a label, also in the parts that were folded away. */
export async function fillEveryField(page: Page): Promise<void> {
  await page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true");
  for (const box of await page.locator('.field :is(input, textarea)').all()) await box.fill(MARKUP);
}

/** The JSON that a link holds. */
export function heldIn(link: string): string {
  return inflateSync(Buffer.from(link.slice(link.lastIndexOf('/') + 1), 'base64url')).toString();
}

/** Clicks a control, and returns the file that the browser then saves. */
export async function download(control: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Clicks a control that asks for files, and picks these: their contents by their names. */
export async function upload(control: Locator, files: Record<string, string | Uint8Array>): Promise<void> {
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

/** Clicks a control, and returns the text that it puts on the clipboard. */
export async function copied(control: Locator): Promise<string> {
  const read = (): Promise<string> => control.page().evaluate('navigator.clipboard.readText()');
  await control.page().evaluate("navigator.clipboard.writeText('')");
  await control.click();
  await eventually(read).not.toBe('');
  return read();
}

/** Flicks a finger from one point to another. The touches carry their own times, so the speed is the same on any machine. */
export async function flick(page: Page, from: Point, to: Point): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= FLICK_STEPS + 1; step++) {
    const share = step / FLICK_STEPS;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    await screen.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : step > FLICK_STEPS ? 'touchEnd' : 'touchMove',
      touchPoints: step > FLICK_STEPS ? [] : [point],
      timestamp: start + step * FLICK_STEP_SECONDS,
    });
  }
}

export async function middleOf(part: Locator): Promise<Point> {
  const { x, y, width, height } = (await part.boundingBox()) ?? expect.unreachable(`${part} is not shown`);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses Tab until the control has the focus, which shows that a keyboard can reach it. */
export async function tabTo(control: Locator): Promise<void> {
  for (let presses = 0; presses < MAX_TABS; presses++) {
    if (await control.evaluate((element) => element.matches(':focus-within'))) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Expects that axe finds no fault in light or in dark, and that the page does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The scheme changes nothing but colours, so the other rules are tried once.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(faults, colorScheme).toEqual([]);
  }
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

/** Expects that `MARKUP`, wherever it was typed, has not become an element. */
export async function expectNoMarkup(page: Page): Promise<void> {
  expect(await page.locator('[onerror]').count()).toBe(0);
}
