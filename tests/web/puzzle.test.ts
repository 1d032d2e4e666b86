import { pathOf } from '@lab/puzzle';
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
  flick,
  heldIn,
  lab,
  MARKUP,
  middleOf,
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

const LIST = 'otter: a river mammal\nheron: a tall wader\nwillow: a weeping tree\n';

const cell = (page, { row, column }) => page.locator('.puzzle-grid tbody tr').nth(row).locator('td').nth(column);
const endsOf = (placement) => [pathOf(placement)[0], pathOf(placement).at(-1)];
const status = (page) => page.locator('.status').first();

async function expectFileOf(control, ...args) {
  const { name, bytes } = await download(control);
  const seed = await field(control.page(), 'Seed').inputValue();
  printed('puzzle', 'new', ...args, '--level', 'medium', '--seed', seed, '-o', name);
  expect(bytes.equals(lab.read(name)), name).toBe(true);
}

test('offline, the sheet follows the list, and each file is that of the command', async () => {
  const page = await visitOffline('#puzzle');
  await expectText(page, '12 words in');
  await fill(page, { Title: 'River', Words: LIST, Columns: '11', 'Hidden message': 'splash', Sheets: '3' });
  await field(page, 'Shape').selectOption('circle');
  await field(page, 'Language').selectOption('fr');
  await field(page, 'Their clues').check();
  await page.reload();
  await page.getByAltText('3 words in 11×11').waitFor();
  await expectAccessible(page);
  lab.write('river.txt', LIST);
  const flags = 'river.txt --title River --size 11 --message splash --shape circle --language fr --clues'.split(' ');
  for (const format of ['PDF', 'SVG', 'PNG']) await expectFileOf(button(page, `Download ${format}`), ...flags);
  await expectFileOf(button(page, 'Download the class set'), ...flags, '--count', '3');
});

test('files make the book of the command, and a long job can be cancelled', async () => {
  const page = await visit('#puzzle');
  await fill(page, { Sheets: '1000' });
  await button(page, 'Download the class set').click();
  await button(page.locator('section', { hasText: 'For a class' }), 'Cancel').click();
  await tab(page, 'Book').click();
  const lists = { 'week 10.txt': 'oak, elm, birch', 'week 2.txt': 'Birds:\nwren\nrobin\n' };
  await upload(button(page, 'Open lists'), lists);
  await expectText(page, /Puzzle 2 of 2[\s\S]*week 10/);
  await field(page, 'Paper').selectOption('6x9in');
  await expect.poll(() => page.locator('.outdated').count(), { timeout: 60_000 }).toBe(0);
  await expectAccessible(page);
  for (const [name, text] of Object.entries(lists)) lab.write(name, text);
  await expectFileOf(button(page, 'Download the book'), ...Object.keys(lists), '--paper', '6x9in');
  await fill(page, { Columns: '4' });
  await expectText(page, /Week 2\.txt: .*"robin"/);
});

test('a spreadsheet shows as a table, and makes the book and the cover of the command', async () => {
  const page = await visit('#puzzle');
  const table = 'River,otter,loutre\nRiver,trout,truite\nWood,owl,hibou\nWood,fox,renard\n';
  await fill(page, { Words: table });
  await field(page, 'Column 2').selectOption('clue');
  await expectText(page, '4 words in');
  await field(page, 'Their clues').check();
  for (const format of ['TXT', 'CSV']) {
    const text = String((await download(button(page, `Download ${format}`))).bytes);
    expect([text.includes('otter (6)'), text.includes('loutre')]).toEqual([true, false]);
  }
  await button(page, 'Make a book of its themes').click();
  await fill(page, { 'Title of the book': 'Walks', Subtitle: 'In French', Author: 'A Club' });
  await field(page, 'A page of instructions').check();
  await field(page, 'Theme').selectOption('Wood');
  await expectText(page, 'Puzzle 2 of 2');
  await expect.poll(() => page.locator('.outdated').count(), { timeout: 60_000 }).toBe(0);
  await expectAccessible(page);
  lab.write('themes.csv', table);
  const flags = ['--columns', 'theme,clue,word', '--title', 'Walks', '--subtitle', 'In French', '--author', 'A Club'];
  await expectFileOf(button(page, 'Download the book'), 'themes.csv', ...flags, '--instructions', '--cover', 'c.pdf');
  expect((await download(button(page, 'Download the cover'))).name).toBe('Walks cover.pdf');
});

test("a student's link holds no answer, and is solved on a phone by a drag, taps, keys and a hint", async () => {
  const teacher = await visit('#puzzle');
  await fill(teacher, {
    Words: `${LIST}trout: a speckled fish`,
    'Hidden message': 'well done',
    'Secret words': 'beaver',
  });
  await field(teacher, 'Their clues').check();
  const { words } = JSON.parse((await download(button(teacher, 'Download JSON'))).bytes);
  await teacher.goto(await copied(button(teacher, 'Link for students')));
  await expectText(teacher, /Solve the clues and find the words. They run[\s\S]*a tall wader\s\(5\)/);
  expect(await button(teacher, 'Hint').count()).toBe(0);
  await teacher.getByRole('link', { name: 'Word search' }).click();
  await field(teacher, 'The link for students gives hints').check();
  const link = await copied(button(teacher, 'Link for students'));
  const held = heldIn(link);
  expect(held).toContain('a river mammal');
  expect(held).not.toMatch(/otter|heron|willow|trout|beaver|well done|seed|row|direction/i);

  const page = await visitByPhone(link);
  const [dragged, tapped, keyed, hinted] = words.map(endsOf);
  await cell(page, dragged[0]).dragTo(cell(page, dragged[1]));
  await expectText(status(page), 'Found OTTER');
  for (const end of tapped.toReversed()) await cell(page, end).tap();
  await expectText(page, '2 of 4 found');
  await page.goto('about:blank');
  await page.goto(link);
  await expectText(page, '2 of 4 found');
  await tabTo(page.getByRole('grid'));
  let at = { row: 0, column: 0 };
  for (const end of keyed) {
    const run = (count, more, less) => Array(Math.abs(count)).fill(count > 0 ? more : less);
    await press(page, ...run(end.row - at.row, 'ArrowDown', 'ArrowUp'));
    await press(page, ...run(end.column - at.column, 'ArrowRight', 'ArrowLeft'), 'Enter');
    at = end;
  }
  await button(page, 'Hint').tap();
  await expectText(status(page), '“a speckled fish” starts at the ring');
  await expectAccessible(page);
  await button(page, 'Hint').tap();
  await expectText(page, '3 of 4 found');
  for (const end of hinted) await cell(page, end).tap();
  await expectText(status(page), 'WELL DONE');
});

test('Make, Book and Play leave each other alone, and a finger marks a word in a wide grid', async () => {
  const page = await visitByPhone('#puzzle');
  await fill(page, { Words: LIST, Columns: '30', Rows: '6' });
  await field(page, 'Their clues').check();
  const { words } = JSON.parse((await download(button(page, 'Download JSON'))).bytes);
  await tab(page, 'Play').tap();
  const ends = endsOf(words[0]).map((end) => cell(page, end));
  for (const end of ends) await end.evaluate((letter) => letter.scrollIntoView({ block: 'center', inline: 'center' }));
  await flick(page, await middleOf(ends[0]), await middleOf(ends[1]));
  await expectText(page, /Moves the grid[\s\S]*1 of 3 found/);

  await tab(page, 'Book').tap();
  await field(page, 'Paper').selectOption('a5');
  await page.getByRole('heading', { name: 'By the River' }).waitFor();
  await tab(page, 'Make').tap();
  await eventually(() => field(page, 'Paper').inputValue()).toBe('a4');
  await field(page, 'Paper').selectOption('letter');
  await tab(page, 'Play').tap();
  await expectText(page, '1 of 3 found');
  await button(page, 'Hint').tap();
  await button(page, 'Show the word').tap();
  await expectText(page, '2 of 3 found');
  await button(page, 'Animals').tap();
  await expectText(page, '0 of');
  await eventually(async () => (await page.getByRole('grid').boundingBox()).y).toBeGreaterThan(0);
});

test('the solver reports what the command does', async () => {
  const page = await visitByPhone('#puzzle');
  await tab(page, 'Solver').tap();
  await expectText(page, /Found 7 of 8[\s\S]*Missing: nickel/);
  await expectAccessible(page);
  await fill(page, { Grid: 'hen,owl\nhen\nexx\nnx', 'Words to find': '' });
  await expectText(page, 'Line 4: this row is 2 wide');
  expect(await page.getByText('Found 7 of 8').count()).toBe(0);
  lab.write('hens.txt', 'hen,owl\nhen\nexx\nnxx\n');
  await upload(button(page, 'Open a puzzle'), { 'hens.txt': lab.read('hens.txt') });
  await expectText(page, 'Found 1 of 2');
  const { bytes } = await download(button(page, 'Download the report'));
  expect(bytes.toString()).toBe(printed('puzzle', 'solve', 'hens.txt'));
});

test('the computer plays a seed as it does on a terminal, and two people play to the end', async () => {
  const page = await visit('#puzzle');
  await tab(page, 'Versus').click();
  await page.getByRole('grid').waitFor();
  await fill(page, { Seed: '5' });
  await field(page, 'The computer starts').check();
  await button(page, 'Start').click();
  const transcript = printed(
    'puzzle',
    'play',
    '--theme',
    'animals',
    '--seed',
    '5',
    '--computer',
    'easy',
    '--computer-first',
  );
  await expectText(status(page), transcript.match(/\w+, \w+, (row|column) \d+\. .*/)[0]);
  await expectAccessible(page);

  await tab(page, 'Make').click();
  await fill(page, { Words: 'otter, heron' });
  await tab(page, 'Versus').click();
  await field(page, 'Friend').check();
  await field(page, 'Words').selectOption('');
  await fill(page, { Seed: '5' });
  await button(page, 'Start').click();
  await expectText(page, 'Word search\nPlayer one');
  const [otter, heron] = JSON.parse(printed('puzzle', 'new', '--words', 'otter, heron', '--seed', '5', '--json')).words;
  await cell(page, endsOf(otter)[0]).dragTo(cell(page, endsOf(otter)[1]));
  await expectText(status(page), /Player one: otter.* Right/);
  await page.getByText('Guess by row or column').click();
  await page.getByRole('radio', { name: heron.direction }).check();
  await page.getByLabel(/^(Row|Column)$/).fill(String(/ward/.test(heron.direction) ? heron.row : heron.column));
  await press(page, 'Enter');
  await expectText(status(page), 'Game over');
});

test('markup stays text in every field, and a fault stands beside its field', async () => {
  const page = await visit('#puzzle');
  await fill(page, { Columns: '5' });
  await expectText(await notesOf(page, 'Columns'), /\d+x\d+/);
  await fill(page, { Columns: '', 'Hidden message': '?!' });
  await expectText(await notesOf(page, 'Hidden message'), 'has no letters');
  // A list with a picture in it is read as HTML, and loses its tags.
  const tag = MARKUP.replace('img', 'svg');
  await fill(page, { Title: MARKUP, Words: `otter\n${tag}`, 'Hidden message': '<b>' });
  await expectText(page, '2 words in');
  const { bytes } = await download(button(page, 'Download SVG'));
  expect(bytes.toString()).toContain('&#60;img');
  expect(bytes.toString()).not.toContain('<img');
  await tab(page, 'Play').click();
  await expectText(page.locator('.puzzle-words'), tag);
  await expectNoMarkup(page);
  for (const name of ['Versus', 'Book', 'Solver', 'Make']) {
    await tab(page, name).click();
    await page.getByRole('tab', { name, selected: true }).waitFor();
    await fillEveryField(page);
    await eventually(() => page.getByRole('alert').count()).toBeGreaterThan(0);
    await expectNoMarkup(page);
  }
});
