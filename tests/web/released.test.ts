// Links and browser storage that the page of a release wrote open whole in today's page.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RELEASES, ROOT } from '../workspace';
import { button, eventually, tab, visit } from './harness';

const WORKS = RELEASES.map((folder) => join(ROOT, folder, 'page.json'))
  .filter(existsSync)
  .flatMap((path) => JSON.parse(readFileSync(path, 'utf8')));

const unspaced = (text) => text.replace(/\s/g, '');
const valuesOf = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value));

/** What the release showed of the work, and the page does not. Layout does not count. */
async function missing(page, { texts = [], fields = [], letters }) {
  const text = unspaced(await page.locator('body').innerText());
  const values = await valuesOf(page.locator(':is(input, select, textarea):visible'));
  const guesses = (await valuesOf(page.locator('.coin-cell input'))).map((letter) => letter || '_').join('');
  return [
    ...texts.filter((wanted) => !text.includes(unspaced(wanted))),
    ...fields.filter((wanted) => !values.includes(wanted)),
    ...(letters && letters !== guesses ? [letters] : []),
  ];
}

async function expectWhole(page, { press, shows }) {
  if (press) await tab(page, press).or(button(page, press)).first().click();
  await eventually(() => missing(page, shows)).toEqual([]);
}

test.each(WORKS)('$name opens from its link and from storage', async (work) => {
  const page = await visit(work.link);
  await expectWhole(page, work);
  if (Object.keys(work.storage).length === 0) return;

  // A file of the site that runs no code lets the storage be replaced unseen.
  await page.goto(new URL('icon.svg', page.url()).href);
  await page.evaluate((storage) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, work.storage);
  await page.goto(new URL(`./${work.link.split('/')[0]}`, page.url()).href);
  await expectWhole(page, work);
  await page.keyboard.press('Escape');
  await button(page, 'Recent work').click();
  const listed = await page.getByRole('dialog').innerText();
  for (const piece of Object.values(work.storage)) expect(listed).toContain(JSON.parse(piece).title);
});
