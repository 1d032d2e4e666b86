// Each world's main job, in each engine.
import { join } from 'node:path';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, type BrowserWindow } from '../browsers';
import { PATIENCE_MS } from '../browsers/window';
import { manifestOf, ROOT } from '../workspace';
import { type Host, startLabWeb } from './hosts';

const lab = new Sandbox(join(ROOT, manifestOf().bin.lab));
let host: Host;

beforeAll(async () => {
  host = await startLabWeb(lab);
});
afterAll(() => lab.remove());

const button = (name) => `//button[normalize-space() = "${name}" or @aria-label = "${name}"]`;
const field = (label) => `//*[@id = //label[. = "${label}"]/@for]`;

/** Runs in the page. It notes errors, and takes each download's bytes, since WebDriver has no way to get a saved file. */
function watchPage() {
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  const blobs = new Map();
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.saved = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())].join();
  };
}

function madeByCommand(name, ...args) {
  const { status, stderr } = lab.run([...args, '-o', name]);
  expect(status, stderr).toBe(0);
  return lab.read(name);
}

describe.each(BROWSERS)('$name', ({ open }) => {
  let page: BrowserWindow;
  const eventually = (expression) => expect.poll(() => page.evaluate(expression), { timeout: PATIENCE_MS });
  const expectText = (text) => eventually('document.body.innerText').toMatch(text);
  const enter = (world) => page.click(`//nav/a[. = "${world}"]`);

  async function download(name) {
    await page.evaluate("window.saved = ''");
    await page.click(button(name));
    await eventually('saved.length').toBeGreaterThan(0);
    return Buffer.from((await page.evaluate('saved')).split(',').map(Number));
  }

  async function load(url) {
    await page.goto(new URL('icon.svg', host.url).href);
    await page.goto(url);
    await page.evaluate(`(${watchPage})()`);
  }

  beforeAll(async () => {
    page = await open();
    await load(host.url);
  });
  afterEach(async () => expect(await page.evaluate('faults')).toEqual([]));
  afterAll(() => page?.close());

  test('Life plays, leaps and makes the GIF of the command, and its copied link opens', async () => {
    await enter('Life');
    await expectText(/Generation [1-9]/);
    await page.click(button('Glider'));
    await expectText('heading south-east');
    await page.type(field('Go to'), '1e12');
    await page.click(button('Go'));
    await expectText('Generation 1,000,000,000,000');
    await page.click(button('Save'));
    await page.click(button('Copy a link to this pattern'));
    await expectText('Copied');
    await page.click(field('Go to'));
    await page.pressControl('a');
    await page.pressControl('v');
    await eventually('document.activeElement.value').toContain('#life/');
    const link = await page.evaluate('document.activeElement.value');
    await page.click(button('Back to the start'));
    await expectText(/Generation 0\s/);
    expect(await download('Download GIF')).toEqual(madeByCommand('glider.gif', 'gif', 'glider'));
    await load(link);
    await expectText('Generation 1,000,000,000,000');
  });

  test('a word search is the PDF of the command, and is kept', async () => {
    await enter('Word search');
    await page.type(field('Words'), 'otter, heron, willow');
    await page.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true; })");
    await page.type(field('Seed'), '7');
    await expectText('3 words in');
    await load(`${host.url}#puzzle`);
    await expectText('3 words in');
    expect(await page.evaluate(`document.evaluate('${field('Seed')}', document).iterateNext().value`)).toBe('7');
    lab.write('river.txt', 'otter, heron, willow');
    const pdf = madeByCommand('river.pdf', 'puzzle', 'new', 'river.txt', '--level', 'medium', '--seed', '7');
    expect((await download('Download PDF')).equals(pdf)).toBe(true);
  });

  test('a message is enciphered, and a cipher is cracked', async () => {
    await enter('Ciphers');
    await page.type(field('Message'), 'Attack at dawn');
    await page.type(field('Shift'), '1');
    await expectText('Buubdl bu ebxo');
    await page.click(button('Crack'));
    await expectText(/the secret of getting ahead is getting started/i);
  });

  test('the matching game gives a hint, and saves as the command does', async () => {
    await enter('Matching');
    await page.click(button('Hint'));
    await expectText(/Try /);
    expect((await download('Save')).toString()).toBe(lab.run(['board', 'new', '-', '--seed', '1']).stdout);
  });
});
