import { parsePattern } from '@lab/life';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { button, download, expectAccessible, expectText, field, lab, printed, tab, upload, visit } from './harness';

const readout = (page) => page.locator('.life-readout');
const cellsIn = (text) => [...parsePattern(text).cells].join(' ');

async function arrive() {
  const page = await visit('#life', { reducedMotion: 'reduce' });
  await expectText(readout(page), 'Generation');
  await tab(page, 'Patterns').click();
  return page;
}

async function expectSameAsCommand(page, title, ...source) {
  await expectText(page.locator('.life-title'), title);
  printed('life', 'convert', ...source, 'made.rle');
  await tab(page, 'Save').click();
  expect(cellsIn((await download(button(page, 'Download the pattern'))).bytes)).toBe(cellsIn(lab.read('made.rle')));
  await tab(page, 'Patterns').click();
}

test('a name emerges as it does for the command, and its GIF is the same after a reload', async () => {
  const page = await arrive();
  await button(page, 'Your name or picture').click();
  await field(page, 'Your text').fill('Ada 🎂');
  await button(page, 'Make the pattern').click();
  await expectText(page.getByRole('dialog'), 'font lacks 🎂');
  await expectAccessible(page);
  await field(page, 'Your text').fill('Ada');
  await button(page, 'Make the pattern').click();
  await expectSameAsCommand(page, 'Ada', '--text', 'Ada', '--emerge');
  await page.reload();
  await expectText(readout(page), 'Generation');
  await tab(page, 'Save').click();
  printed('gif', '--text', 'Ada', '--emerge', '-o', 'ada.gif');
  expect((await download(button(page, 'Download GIF'))).bytes.equals(lab.read('ada.gif'))).toBe(true);
});

test('pictures and zips open, and soups have symmetries', async () => {
  const page = await arrive();
  printed('gif', 'pulsar', '-o', 'pulsar.png');
  await upload(button(page, 'Open a file'), { 'pulsar.png': lab.read('pulsar.png') });
  await expectSameAsCommand(page, 'pulsar', 'pulsar.png');

  await button(page, 'Your name or picture').click();
  await upload(button(page, 'Choose a picture'), { 'logo.png': lab.read('pulsar.png') });
  await field(page, 'The light parts are alive').check();
  await button(page, 'Make the pattern').click();
  await expectSameAsCommand(page, 'logo', 'pulsar.png', '--invert', '--emerge');

  const zip = zipSync({ 'a/one.rle': strToU8('o!'), 'a/three.rle': strToU8('3o!') });
  await upload(button(page, 'Open a file'), { 'two.zip': zip });
  await button(page, 'a/three.rle').click();
  await expectSameAsCommand(page, 'three', '3o!');

  await button(page, 'Random soup').click();
  await field(page, 'Seed').fill('7');
  await page.getByRole('dialog').getByLabel('Symmetry').selectOption('D8_4');
  await button(page, 'Make the soup').click();
  await expectSameAsCommand(page, 'seed 7', '--soup', '128x128', '--seed', '7', '--symmetry', 'D8_4');

  await tab(page, 'Search').click();
  await field(page, 'Soups').fill('5');
  await field(page, 'Symmetry').selectOption('C2_4');
  await button(page, 'Search').click();
  await expectText(page, '5 C2_4 soups');
  await button(page, 'Search on').click();
  await expectText(page, '10 C2_4 soups');
});
