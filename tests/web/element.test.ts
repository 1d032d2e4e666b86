// <life-viewer>, loaded as the one file from the disk into a page whose styles try to spoil it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, type BrowserWindow } from '../browsers';
import { PATIENCE_MS } from '../browsers/window';
import {
  button,
  copied,
  eventually,
  expectAccessible,
  expectText,
  lab,
  MARKUP,
  printed,
  tab,
  upload,
  visit,
} from './harness';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const HOSTILE = `<style>
  html { font-size: 40px } body { direction: rtl }
  * { font: italic 50px/4 serif !important; color: red !important; letter-spacing: 9px; text-transform: uppercase }
  div, canvas, button, svg, span { display: none !important; padding: 80px !important }
</style>`;
const WATCH = `<script>
  var faults = [], globalsBefore = Object.keys(window);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
</script>`;
const SCRIPT = '<script src="site/life-viewer.js"></script>';

let pages = 0;

/** Writes a page beside the exported site, and gives its address. */
function pageOf(body) {
  const name = `page-${pages++}.html`;
  lab.write(name, `<!doctype html><html lang="en"><title>Post</title>${body}`);
  return pathToFileURL(join(lab.folder, name)).href;
}

beforeAll(() => printed('web', '--export', 'site'));

test('life-viewer.js is at most 140 kB gzipped, and is plain ASCII', () => {
  const code = lab.read('site/life-viewer.js');
  expect(gzipSync(code).length).toBeLessThanOrEqual(140_000);
  expect(code.every((byte) => byte === 10 || (byte >= 32 && byte < 127))).toBe(true);
});

describe.each(BROWSERS)('$name', ({ open }) => {
  let page: BrowserWindow;
  const soon = (expression) => expect.poll(() => page.evaluate(expression), { timeout: PATIENCE_MS });
  const textOf = (id) => `${id}.shadowRoot.textContent`;

  beforeAll(async () => {
    page = await open();
  });
  afterAll(() => page?.close());

  test('patterns play, leap, follow scripts and show their mistakes in a hostile page', async () => {
    await page.goto(
      pageOf(`${HOSTILE}${WATCH}${SCRIPT}${SCRIPT}
        <life-viewer id="gun" pattern="gosper-glider-gun" autoplay width="300" height="100"></life-viewer>
        <life-viewer id="told" width="300" height="100">
          #C [[ AUTOSTART ZOOM 8 STOP 6 COLOR BACKGROUND Navy PASTE 2o! LABEL 0 0 8 "${MARKUP.replace('<', '&lt;')}" ]]
          x = 3, y = 3<br>bo$2bo$3o!
        </life-viewer>
        <life-viewer id="bad" height="50">x = 3, y = 1\n3o$?!</life-viewer>
        <p style="height: 5000px"></p>
        <life-viewer id="far" autoplay>x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!</life-viewer>
        <life-viewer id="wire">x = 4, y = 1, rule = WireWorld\nBA2C!</life-viewer>
        <life-viewer id="ranged">x = 3, y = 1, rule = R1,C2,S2-3,B3\n3o!</life-viewer>`),
    );
    await soon('Number(gun.generation)').toBeGreaterThan(3);
    await soon('told.paused && Number(told.generation)').toBe(6);
    await soon(textOf('bad')).toMatch(/line 2/i);
    expect(await page.evaluate(textOf('told'))).toMatch('PASTE would change the cells');
    const corner = "[...told.shadowRoot.querySelector('canvas').getContext('2d').getImageData(3, 97, 1, 1).data]";
    await eventually(async () => (await page.evaluate(corner))[2]).toBeGreaterThan(100);
    const look = `((root) => [root.querySelector('canvas').clientWidth, root.querySelector('canvas').clientHeight,
      root.querySelector('button').offsetWidth, getComputedStyle(root.querySelector('.counts')).fontSize,
      getComputedStyle(root.querySelector('.counts')).letterSpacing, gun.offsetHeight < 170])(gun.shadowRoot)`;
    expect(await page.evaluate(look)).toEqual([300, 100, 30, '13px', 'normal', true]);

    expect(await page.evaluate(textOf('far'))).not.toMatch('Gen');
    const leap = (id, generation) => `${id}.goTo(${generation}).then(() => ${id}.generation + ' ' + ${id}.population)`;
    expect(await page.evaluate(leap('far', '10n ** 12n'))).toBe('1000000000000 116');
    expect(await page.evaluate(leap('wire', 9))).toBe('9 4');
    expect(await page.evaluate(leap('ranged', 9))).toBe('9 3');
    expect(await page.evaluate("bad.ready.then(() => 'opened', () => 'refused')")).toBe('refused');
    await page.evaluate("bad.textContent = 'x = 2, y = 2\\n2o$2o!'");
    await soon(textOf('bad')).toMatch('Pop 4');

    const traces = `[faults, document.querySelectorAll('[onerror]').length + told.shadowRoot.querySelectorAll('img').length,
      Object.keys(window).filter((name) => !globalsBefore.includes(name) && !/^(__|ret_nodes)/.test(name))]`;
    expect(await page.evaluate(traces)).toEqual([[], 0, []]);
  });

  test('the page of lab gif stands alone, and keeps its comments as text', async () => {
    lab.write('odd.rle', `#N ${MARKUP}\n#C </life-viewer></script>${MARKUP} &amp;\n${GLIDER}`);
    printed('gif', 'odd.rle', '--theme', 'dark', '-o', 'odd.html');
    await page.goto(pathToFileURL(join(lab.folder, 'odd.html')).href);
    await soon("Number(document.querySelector('life-viewer').generation)").toBeGreaterThan(0);
    expect(await page.evaluate('[document.title, document.images.length]')).toEqual([MARKUP, 0]);
    expect(await page.evaluate("document.querySelector('life-viewer').textContent")).toMatch('</script><img');
  });
});

describe('with a mouse and keys', () => {
  /** The site's host serves the script, and the page and its patterns are made up. */
  async function post(body, options = {}) {
    const page = await visit('icon.svg', options);
    const html = `<!doctype html><html lang="en"><title>Post</title><script src="life-viewer.js"></script>
      <main><h1>Post</h1>${body}<p style="height: 3000px"></p></main>`;
    await page.route('**/post.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
    await page.route('**/glider.rle.gz', (route) => route.fulfill({ body: gzipSync(GLIDER) }));
    await page.goto(new URL('post.html', page.url()).href);
    return page;
  }
  const picture = (page) =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const counts = (page) => page.locator('.counts').first();

  test('the controls work, autoplay yields to reduced motion, and the wheel scrolls the page', async () => {
    const page = await post(
      '<life-viewer id="one" src="glider.rle.gz" autoplay></life-viewer><life-viewer src="none.rle" height="40"></life-viewer>',
    );
    await expectText(counts(page), 'Gen 0 · Pop 5 · 4/s');
    await expectText(page.locator('.message').last(), /none.rle: its host answered 404/);
    expect(await page.evaluate('one.paused')).toBe(true);
    await expectAccessible(page);
    const viewer = page.locator('#one');
    const first = await picture(page);
    await button(viewer, 'Step').click();
    for (const key of ['.', '.', ',', ']']) await page.keyboard.press(key);
    await expectText(counts(page), 'Gen 2 · Pop 5 · 8/s');
    await button(viewer, 'Restart').click();
    await eventually(() => picture(page)).toBe(first);
    for (const key of ['+', 'ArrowLeft']) {
      await page.keyboard.press(key);
      await eventually(() => picture(page)).not.toBe(first);
      await button(viewer, 'Reset view').click();
      await eventually(() => picture(page)).toBe(first);
    }
    expect(await copied(button(viewer, 'Copy RLE'))).toMatch('bo$2bo$3o!');
    await button(viewer, 'Full screen').click();
    await eventually(() => viewer.locator('canvas').evaluate(({ clientWidth }) => clientWidth)).toBeGreaterThan(600);
    await page.keyboard.press('f');
    await eventually(() => picture(page)).toBe(first);
    await viewer.locator('canvas').hover();
    await page.mouse.wheel(0, 50);
    await eventually(() => page.evaluate('scrollY')).toBe(50);
    expect(await picture(page)).toBe(first);
  });

  test('time waits out of view, and a viewer that is moved keeps its place', async () => {
    const page = await post('<life-viewer id="one" pattern="glider" gps="60" autoplay></life-viewer>', {
      reducedMotion: 'no-preference',
    });
    const generation = () => page.evaluate('Number(one.generation)');
    await eventually(generation).toBeGreaterThan(2);
    await page.evaluate("document.querySelector('main').append(one)");
    const gainedInAWhile = async () => {
      const held = await generation();
      await page.waitForTimeout(500);
      return (await generation()) - held;
    };
    await eventually(gainedInAWhile).toBe(0);
    expect([(await generation()) > 2, await page.evaluate('one.paused')]).toEqual([true, false]);
    await page.evaluate('one.goTo(1000)');
    await page.evaluate('one.play(); one.scrollIntoView()');
    await eventually(generation).toBeGreaterThan(1002);
    await page.evaluate("one.setAttribute('pattern', 'pulsar'); one.goTo(0)");
    expect(await page.evaluate('Number(one.population)')).toBe(48);
  });

  test("Lab's own page follows a script, and its snippet plays", async () => {
    const page = await visit('#life', { reducedMotion: 'no-preference' });
    await upload(button(page, 'Open a file'), {
      'told.rle': `#C [[ AUTOSTART ZOOM 8 GPS 20 STOP 7 STARS ]]\n${GLIDER}`,
    });
    await expectText(page, 'passed over: STARS');
    await expectText(page, /Generation 7\s/);
    await expectText(page, '20 a second');
    await tab(page, 'Save').click();
    const pasted = await post(await copied(button(page, 'Copy a snippet for your own page')), {
      reducedMotion: 'no-preference',
    });
    await expectText(counts(pasted), 'Gen 7 · Pop 5 · 20/s');
  });
});
