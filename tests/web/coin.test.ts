import { expect, test } from 'vitest';
import {
  button,
  copied,
  download,
  eventually,
  expectAccessible,
  expectNoMarkup,
  expectText,
  field,
  fill,
  fillEveryField,
  heldIn,
  lab,
  MARKUP,
  notesOf,
  press,
  printed,
  tab,
  tabTo,
  upload,
  visit,
  visitByPhone,
  visitOffline,
} from './harness';

const PROVERB = 'The early bird catches the worm, but the second mouse gets the cheese.';

const status = (page) => page.locator('.status');
const cells = (page) => page.locator('.coin-cell input');
const letters = async (page) => (await cells(page).evaluateAll((all) => all.map(({ value }) => value || '_'))).join('');

test('a message, its key and a worksheet are those of the command, and the key deciphers', async () => {
  const page = await visit('#coin');
  await expectText(page, 'Phhw ph eb wkh rog rdn');
  await expectAccessible(page);
  await fill(page, { Shift: '-1' });
  await expectText(page, 'Ldds ld');
  await field(page, 'Cipher').selectOption('affine');
  await fill(page, { Message: PROVERB, Multiplier: '13' });
  await expectText(await notesOf(page, 'Multiplier'), 'gives no two letters one symbol');
  await field(page, 'Cipher').selectOption('numbers');
  await fill(page, { Seed: '7' });
  await page.reload();
  printed('coin', 'encrypt', '--text', PROVERB, '--cipher', 'numbers', '--seed', '7', '-o', 'secret.txt');
  const [ciphertext, key] = [lab.read('secret.txt').toString(), lab.read('secret.txt.key.json')];
  await expectText(page, ciphertext.trim());
  expect((await download(button(page, 'Download the key'))).bytes).toEqual(key);
  await fill(page, { Message: 'Quiz' });
  await button(page, 'Draw a new key').click();
  await expectText(page, 'download the key again');
  await field(page, 'Decipher').check();
  await fill(page, { Ciphertext: ciphertext });
  await expectText(page, 'Deciphering needs the whole key');
  await upload(button(page, 'Open a text'), { 'key.json': key });
  await expectText(page, PROVERB.toLowerCase());

  await tab(page, 'Worksheet').click();
  await fill(page, { Quotations: PROVERB, Title: 'Birds' });
  await page.getByAltText('1 puzzle').waitFor();
  await expectAccessible(page);
  const { name, bytes } = await download(button(page, 'Download PDF'));
  const seed = await field(page, 'Seed').getAttribute('placeholder');
  printed('coin', 'sheet', '--text', PROVERB, '--title', 'Birds', '--reveal', '3', '--seed', seed, '-o', name);
  expect(bytes.equals(lab.read(name))).toBe(true);
  // Printed from the browser too, the answers have a page of their own.
  expect((await page.pdf()).toString().match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('offline, a crack can be cancelled, reads as the command does, and heeds a fixed letter', async () => {
  const page = await visitOffline('#coin');
  await tab(page, 'Crack').click();
  await button(page, 'Cancel').click();
  const puzzle = 'XQZ JKMT WQ GMT RLK';
  const cracked = (...hints) =>
    JSON.parse(printed('coin', 'crack', '--text', puzzle, '--language', 'en', '--json', ...hints));
  await field(page, 'Language').selectOption('en');
  await fill(page, { Ciphertext: puzzle });
  await expectText(page.locator('.coin-text'), cracked().plaintext);
  expect(await page.locator('mark').count()).toBeGreaterThan(0);
  await expectText(page, /Unsure[\s\S]*Or \(\d+%\)/);
  await tabTo(page.getByRole('group', { name: 'Cryptogram' }));
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'g');
  const { plaintext } = cracked('--hint', 'J=g');
  await expectText(page.locator('.coin-text'), plaintext);
  await expectAccessible(page);
  expect((await download(button(page, 'Download the text'))).bytes.toString()).toBe(plaintext);
  const choice = button(page, /^Choose /).first();
  const other = (await choice.getAttribute('aria-label')).replace('Choose ', '');
  await choice.click();
  await expectText(page.locator('.coin-text'), other);
  await cells(page).first().focus();
  await page.keyboard.type('how d');
  await expectText(page.locator('.coin-text'), /^how d/i);
});

test("a student's link holds no key or answer, and is solved on a phone by keys and hints", async () => {
  const teacher = await visit('#coin');
  await tab(teacher, 'Worksheet').click();
  await fill(teacher, { Seed: '1' });
  await teacher.getByAltText('3 puzzles').waitFor();
  await teacher.goto(await copied(button(teacher, 'Link for students')));
  await expectText(teacher, /stands for[\s\S]*The text is in English/);
  expect(await button(teacher, /Give a letter|Words that fit/).count()).toBe(0);
  await teacher.getByRole('link', { name: 'Ciphers' }).click();
  await field(teacher, 'The link for students gives hints').check();
  const link = await copied(button(teacher, 'Link for students'));
  expect(heldIn(link)).not.toMatch(/early|bird|key|answer|seed/i);
  expect(JSON.parse(heldIn(link)).puzzles.map(({ given }) => Object.keys(given).length)).toEqual([3, 3, 3]);

  const page = await visitByPhone(link);
  const answer = PROVERB.toLowerCase().replace(/[^a-z]/g, '');
  await field(page, 'Puzzle').selectOption('2 of 3');
  await cells(page)
    .nth((await letters(page)).indexOf('_'))
    .tap();
  await press(page, 'q', 'q');
  await expectText(status(page), 'cannot share q');
  await button(page, 'Words that fit').tap();
  await page.locator('.coin-fitting').waitFor();
  await expectAccessible(page);
  await button(page, 'Start again').tap();
  await cells(page).nth(answer.indexOf('cheese')).tap();
  await button(page, 'cheese').tap();
  await eventually(() => letters(page)).toMatch(/cheese$/);
  await button(page, 'Give a letter').tap();
  await expectText(status(page), /^[A-Z] is [a-z]\.$/);
  const reached = await letters(page);
  await page.goto('about:blank');
  await page.goto(link);
  await eventually(() => letters(page)).toBe(reached);
  // The focus moves on to the next blank by itself.
  await cells(page).nth(reached.indexOf('_')).tap();
  await press(page, ...new Set([...answer].filter((_, index) => reached[index] === '_')));
  await expectText(status(page), 'Solved!');
  await button(page, 'Next puzzle').tap();
  expect(await field(page, 'Puzzle').inputValue()).toBe('2');
});

test('by hand, undoing a key that was typed over the ciphertext brings the guesses back', async () => {
  const page = await visit('#coin');
  await tab(page, 'By hand').click();
  await cells(page).first().press('i');
  const guessed = await letters(page);
  await field(page, 'Ciphertext').focus();
  await press(page, 'Control+a', 'q');
  await eventually(() => letters(page)).toBe('_');
  await press(page, 'Control+z');
  await eventually(() => letters(page)).toBe(guessed);
});

test('a Vigenère cipher is solved by its keyword, and markup stays text in every field', async () => {
  const teacher = await visit('#coin');
  await field(teacher, 'Cipher').selectOption('vigenere');
  await fill(teacher, { Message: `${PROVERB} ${PROVERB}`, Keyword: 'lemon' });
  await field(teacher, 'The link for students gives hints').check();
  await expectText(teacher, 'keyword lemon');
  const link = await copied(button(teacher, 'Link for students'));
  expect(heldIn(link)).not.toMatch(/lemon|early/i);
  await fill(teacher, { Message: MARKUP, Keyword: 'a' });
  await expectText(teacher.locator('.coin-text'), MARKUP);
  for (const name of ['Encipher', 'Worksheet', 'By hand', 'Crack']) {
    await tab(teacher, name).click();
    await fillEveryField(teacher);
    await expectNoMarkup(teacher);
  }
  await teacher.close();

  const page = await visit(link);
  await button(page, 'Give a letter').click();
  await eventually(() => field(page, 'Keyword').inputValue()).toBe('?????');
  await button(page, 'Give a letter').click();
  await eventually(() => letters(page)).toMatch(/^t____r____/);
  await cells(page).nth(1).press('h');
  await eventually(() => field(page, 'Keyword').inputValue()).toBe('le???');
  await fill(page, { Keyword: 'Lemur' });
  await expectText(status(page), 'not every letter is right');
  await fill(page, { Keyword: 'Lemon' });
  await expectText(status(page), 'Solved!');
});

test('a puzzle with two layers is explained step by step, and its key file deciphers it', async () => {
  const page = await visit('#coin');
  await field(page, 'Cipher').selectOption('morse');
  await expectText(page, '-- . . - / -- .');
  await tab(page, 'Crack').click();
  await fill(page, { Ciphertext: '.qrrq wd hjglue gqrfhv hkw be hp whhP' });
  await expectText(page, 'Meet me by the second bridge at noon.');
  await expectText(page, 'Key: shift 3');
  await expectAccessible(page);
  const { bytes } = await download(button(page, 'Download the key'));
  await tab(page, 'Encipher').click();
  await field(page, 'Decipher').check();
  await fill(page, { Ciphertext: '.qzdg wD' });
  await upload(button(page, 'Open a key'), { 'key.json': bytes });
  await expectText(page, 'At dawn.');
});

test('a square with no keyword is cracked as the command does, on other threads too', async () => {
  const message = `${PROVERB} Do not count your chickens before they are hatched. A rolling stone gathers no moss at all.`;
  const keyword = 'qmzxhbvtuksgyeciwfrpdoaln';
  const puzzle = printed('coin', 'encrypt', '--text', message, '--cipher', 'bifid', '--keyword', keyword);
  const page = await visit('#coin');
  await tab(page, 'Crack').click();
  await field(page, 'Language').selectOption('en');
  await fill(page, { Ciphertext: puzzle });
  const { plaintext } = JSON.parse(printed('coin', 'crack', '--text', puzzle, '--language', 'en', '--json'));
  expect(plaintext).toContain('earlybird');
  await expectText(page.locator('.coin-text'), plaintext.trim());
});

test('Spanish has 27 letters, and a link to a Playfair cipher is worked out as on paper, on a narrow phone', async () => {
  const teacher = await visit('#coin');
  await fill(teacher, { Message: 'mañana', Shift: '1' });
  await field(teacher, 'The 27 letters of Spanish, with Ñ').check();
  await expectText(teacher.locator('.coin-text'), 'nbobñb');
  await teacher.setViewportSize({ width: 360, height: 740 });
  expect(await teacher.getByRole('tablist').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await field(teacher, 'Cipher').selectOption('playfair');
  await fill(teacher, { Message: 'Meet at the jetty', Keyword: 'lemon' });
  await field(teacher, 'The link for students gives hints').check();
  await expectText(teacher, 'keyword lemon');
  const link = await copied(button(teacher, 'Link for students'));
  expect(heldIn(link)).not.toMatch(/[ij]et/i);

  const page = await visitByPhone(link);
  await expectText(page, 'The keyword is LEMON.');
  await button(page, 'Give a letter').tap();
  await expectText(status(page), 'It starts with M.');
  await fill(page, { 'Your answer': 'Meet at the jet' });
  await expectText(status(page), 'Not right yet.');
  await expectAccessible(page);
  await fill(page, { 'Your answer': 'Meet at the jetty!' });
  await expectText(status(page), 'Solved!');
});
