// What all the worlds share. Life stands in for them where a test needs some work to keep.
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  button,
  copied,
  eventually,
  expectAccessible,
  expectText,
  press,
  tab,
  tabTo,
  upload,
  visit,
  visitByPhone,
} from './harness';

const linkTo = (state, version = 1) => `#life/${version}/${deflateSync(JSON.stringify(state)).toString('base64url')}`;
const title = (page) => page.locator('.life-title h2');
const readout = (page) => page.locator('.life-readout');
const warning = (page) => page.locator('.warning');
const world = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

async function openNamed(page, name, cells = '3o') {
  await upload(button(page, 'Open a file'), { 'file.rle': `#N ${name}\nx = 0, y = 0\n${cells}!` });
  await expectText(title(page), name);
}

async function step(page, generation) {
  await button(page, 'Step').click();
  await expectText(readout(page), `Generation ${generation}\n`);
}

async function setRule(page, name) {
  await tab(page, 'Rule').click();
  await button(page, name).click();
}

test('the first screen moves unless asked not to, is accessible, and leads into a world by keyboard', async () => {
  const cells = (page) => page.locator('.living-name > svg').innerHTML();
  const page = await visit('', { reducedMotion: 'no-preference' });
  const first = await cells(page);
  await eventually(() => cells(page)).not.toBe(first);
  await expectAccessible(page);
  await tabTo(page.getByRole('main').getByRole('link', { name: 'Life' }));
  await press(page, 'Enter');
  await eventually(() => page.title()).toBe('Life · Lab');
  await page.goBack();
  await expectText(page, 'Four small worlds');

  const still = await visitByPhone();
  await expectAccessible(still);
  await eventually(() => button(still, 'Play the animation').count()).toBe(1);
});

test('a link and a kept piece of the first version open', async () => {
  const page = await visit(
    '#life/1/eJwFwUEKgCAQQNG7_LVBBLWY25gNMVgjmK7Eu_fe4Cu9JkUG2fxCOLs9bTEn4PFVhJhKdWbgVtcamxVH2Lf1YP7PqBUV',
  );
  await expectText(title(page), 'Acorn');
  await expectText(readout(page), 'Generation 5,206\nPopulation 633');
  const data = { source: { kind: 'text', name: 'Kept', text: 'x = 3, y = 1\n3o!' } };
  const piece = { id: 'a', title: 'Kept', time: 1, edited: true, version: 1, data };
  await page.evaluate((json) => localStorage.setItem('lab/1/life/a', json), JSON.stringify(piece));
  await button(page, 'Recent work').click();
  await button(page, /^Kept/).click();
  await expectText(title(page), 'Kept');
});

test('Back, Forward, the menu, a reload and a new tab each return to the work', async () => {
  const page = await visit('#life');
  await openNamed(page, 'First');
  await step(page, 1);
  await openNamed(page, 'Second');
  await page.goBack();
  await expectText(title(page), 'First');
  await expectText(readout(page), 'Generation 1\n');
  await page.goForward();
  await expectText(title(page), 'Second');
  await world(page, 'Matching');
  await world(page, 'Life');
  await expectText(title(page), 'Second');
  await eventually(() => page.url()).toMatch(/#life\/1\/./);
  await expectText(title(await visit(page.url())), 'Second');
  await page.reload();
  await expectText(title(page), 'Second');
  const later = await page.context().newPage();
  await later.goto(page.url().replace(/#.*/, '#life'));
  await expectText(title(later), 'Second');
});

test('a reload that loses its entry of the history returns to the latest work, or to the link just followed', async () => {
  const page = await visit('#life');
  async function reloadWithoutEntry(fragment) {
    await page.addInitScript((address) => history.replaceState(null, '', address), fragment);
    await page.reload();
  }
  await openNamed(page, 'Mine');
  await eventually(() => page.url()).toMatch(/#life\/1\/./);
  const outdated = page.url();
  await step(page, 1);
  await eventually(() => page.url()).not.toBe(outdated);
  await reloadWithoutEntry(outdated);
  await expectText(readout(page), 'Generation 1\n');

  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await reloadWithoutEntry(linkTo({ source: { kind: 'built-in', name: 'acorn' } }));
  await expectText(title(page), 'Acorn');
});

test('a link that is damaged, too large or too new gets a message, and the work stays', async () => {
  const page = await visit('#life');
  await openNamed(page, 'Mine');
  const good = linkTo({ source: { kind: 'built-in', name: 'acorn' } });
  const links = [
    [good.slice(0, -3), 'cut short'],
    [good.replace(/.(?=.{20}$)/, (letter) => (letter === 'A' ? 'B' : 'A')), 'damaged'],
    ['#life/%%%', 'damaged'],
    [linkTo({ source: 7 }), 'damaged'],
    [`#life/1/${'A'.repeat(40_000)}`, 'too large'],
    [linkTo({ draft: ' '.repeat(5e6) }), 'too large'],
    [linkTo({}, 99), 'newer version'],
    [linkTo({ source: { kind: 'built-in', name: 'nothing' } }), 'no built-in pattern'],
    ['#nowhere', 'names no part'],
  ];
  for (const [link, message] of links) {
    await page.goto(new URL(link, page.url()).href);
    await expectText(warning(page), message);
    await page.goBack();
    await expectText(title(page), 'Mine');
    expect(await warning(page).count()).toBe(0);
  }
});

test('work that is too large for a link says so, and still outlasts a reload', async () => {
  const page = await visit('#life');
  let seed = 1;
  const nextCell = () => {
    seed = (seed * 48271) % 2147483647;
    return 'bo'[seed % 2];
  };
  await openNamed(
    page,
    'Large',
    Array.from({ length: 600 }, () => Array.from({ length: 600 }, nextCell).join('')).join('$'),
  );
  await page.reload();
  await expectText(title(page), 'Large');
  await tab(page, 'Save').click();
  await button(page, 'Copy a link to this pattern').click();
  await expectText(warning(page), 'too large for a link');
});

test.each([
  [
    'full',
    () => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
        } catch {
          size = Math.floor(size / 2);
        }
      }
    },
  ],
  [
    'blocked',
    () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    },
  ],
])('with %s storage there is a message, and the tab keeps the work', async (trouble, cause) => {
  const page = await visit();
  await page.addInitScript(cause);
  await page.reload();
  await world(page, 'Life');
  await openNamed(page, 'Mine');
  await expectText(warning(page), `storage is ${trouble}`);
  await expectAccessible(page);
  await step(page, 1);
  await page.reload();
  await expectText(title(page), 'Mine');
  await expectText(readout(page), 'Generation 1\n');
  await world(page, 'Matching');
  await world(page, 'Life');
  await expectText(title(page), 'Mine');
});

test('when a second tab changes the same work, both versions are kept, with a message', async () => {
  const first = await visit('#life');
  await openNamed(first, 'Shared');
  await step(first, 1);
  const second = await first.context().newPage();
  await second.goto(first.url().replace(/#.*/, '#life'));
  await expectText(readout(second), 'Generation 1\n');
  await step(second, 2);
  await setRule(second, 'HighLife');
  await expectText(warning(first), 'another tab');
  for (const page of [first, second]) await page.reload();
  await expectText(first.locator('.life-title'), 'B3/S23');
  await expectText(second.locator('.life-title'), 'B36/S23');
  await button(second, 'Recent work').click();
  await eventually(() => button(second, /^Shared/).count()).toBe(2);
  await expectAccessible(second);
});

test('a piece has a picture and a name, outlasts any amount of looking, and its deleting can be undone', async () => {
  const page = await visitByPhone('#life');
  await openNamed(page, 'Row');
  await setRule(page, 'HighLife');
  await expectText(page.locator('.life-title'), 'B36/S23');
  await tab(page, 'Patterns').click();
  for (const pattern of (await page.locator('.life-thumbnails button').all()).slice(0, 7)) {
    await pattern.click();
    await expectText(title(page), await pattern.innerText());
    await step(page, 1);
  }
  await button(page, 'Recent work').click();
  await eventually(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(6);
  await eventually(() => button(page, /^Row/).locator('path').getAttribute('d')).toMatch(/^(M[^M]+){3}$/);
  await button(page, 'Rename Row').click();
  await page.keyboard.type('Blinker of mine\n');
  await button(page, 'Delete Blinker of mine').click();
  await expectAccessible(page);
  await press(page, 'Enter');
  await page.reload();
  await button(page, 'Recent work').click();
  await button(page, /^Blinker of mine/).click();
  await expectText(page.locator('.life-title'), /Blinker of mine\s+B36\/S23/);
});

test("a students' link leads back to the work on it, and the menu leads away from it", async () => {
  const page = await visit('#coin');
  await tab(page, 'Worksheet').click();
  await page.getByAltText(/\d puzzles/).waitFor();
  const link = await copied(button(page, 'Link for students'));
  const guesses = (where) => where.locator('.coin-cell input').evaluateAll((all) => all.map(({ value }) => value));
  await page.goto(link);
  await eventually(() => guesses(page)).toContain('');
  const asSet = await guesses(page);
  await page.locator('.coin-cell input').nth(asSet.indexOf('')).press('z');
  await button(page, 'Start afresh').waitFor();
  const begun = await guesses(page);
  await world(page, 'Ciphers');
  await button(page, 'Link for students').waitFor();

  const later = await page.context().newPage();
  await later.goto(link);
  await eventually(() => guesses(later)).toEqual(begun);
  await button(later, 'Start afresh').click();
  await eventually(() => guesses(later)).toEqual(asSet);
  expect(begun).not.toEqual(asSet);
});

test('on a phone an error and new work come into view', async () => {
  const page = await visitByPhone('#life');
  const isInView = (part) =>
    part.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await page.locator('.life-thumbnails button').last().tap();
  await eventually(() => isInView(page.getByRole('application'))).toBe(true);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.rle', mimeType: '', buffer: Buffer.from('x = 3, y = 1\n3o$?!') });
  await eventually(() => isInView(page.getByRole('alert'))).toBe(true);
});

test('kept work that is damaged gets a message, and is not thrown away', async () => {
  const page = await visit();
  const json = JSON.stringify({ id: 'a', title: 'Old', time: 1, edited: true, version: 1, data: { source: null } });
  await page.evaluate((text) => localStorage.setItem('lab/1/life/a', text), json);
  await page.evaluate(() => localStorage.setItem('lab/1/life/b', '{'));
  await world(page, 'Life');
  await expectText(warning(page), 'is damaged');
  await step(page, 1);
  expect(await page.evaluate(() => localStorage.getItem('lab/1/life/a'))).toBe(json);
});
