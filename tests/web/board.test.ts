import { expect, test } from 'vitest';
import {
  button,
  copied,
  download,
  eventually,
  expectAccessible,
  expectNoMarkup,
  expectText,
  flick,
  lab,
  MARKUP,
  middleOf,
  press,
  printed,
  upload,
  visit,
  visitByPhone,
  visitOffline,
} from './harness';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };

const cell = (page, row, column) => page.locator('tbody tr').nth(row).locator('td').nth(column);
const saved = async (page) => (await download(button(page, 'Save'))).bytes.toString();
const status = (page) => page.locator('.status');

async function deal(page, fields) {
  await page.getByText('Another size').click();
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
  await button(page, 'Deal').click();
}

test('a deal is that of the command, and dragging its solution writes the same save', async () => {
  const page = await visit('#board', { reducedMotion: 'no-preference' });
  expect(await saved(page)).toBe(printed('board', 'new', '-', '--seed', '1'));
  await deal(page, { Columns: '4', Rows: '6', Colours: '3', Seed: '7' });
  await expectText(page, 'the seed 7.');
  printed('board', 'new', 'game.txt', '--size', '4x6', '--colors', '3', '--seed', '7');
  const { moves } = JSON.parse(printed('board', 'solve', 'game.txt', '--json'));
  for (const { row, column, direction } of moves) {
    const [down, right] = STEPS[direction];
    await cell(page, row, column).dragTo(cell(page, row + down, column + right));
  }
  await expectText(status(page), `Won in ${moves.length} moves!`);
  await eventually(() => page.locator('.board-piece').count()).toBe(0);
  lab.run(['board', 'play', 'game.txt'], moves.map((move) => `${Object.values(move).join(' ')}\n`).join(''));
  expect(await saved(page)).toBe(lab.read('game.txt').toString());
});

test('the board of the day is that of the command, and its stars are remembered', async () => {
  const page = await visit('#board', { timezoneId: 'Pacific/Auckland' });
  await page.clock.setFixedTime(new Date('2027-03-04T23:00:00Z'));
  await button(page, 'Play today’s').click();
  await expectText(page, 'The board of 2027-03-04.');
  printed('board', 'new', 'daily.txt', '--day', '2027-03-04');
  expect(await saved(page)).toBe(lab.read('daily.txt').toString());
  const solution = JSON.parse(printed('board', 'solve', 'daily.txt', '--json')).moves;
  for (const { row, column, direction } of solution) {
    await cell(page, row, column).click();
    await cell(page, row + STEPS[direction][0], column + STEPS[direction][1]).click();
  }
  await expectText(status(page), '★★★');
  await page.reload();
  await button(page, 'Thu 2027-03-04: 3 stars').click();
  await expectText(page, new RegExp(`0 moves played[\\s\\S]*Your best: ${solution.length} moves ★★★`));
});

test("on a phone, an Easy deal comes into view, its seed repeats it, and a hint's pieces swap by two taps", async () => {
  const page = await visitByPhone('#board');
  await button(page, /^Easy/).tap();
  await eventually(() => page.locator('tbody td').count()).toBe(16);
  await eventually(async () => (await page.getByRole('grid').boundingBox()).y).toBeGreaterThan(0);
  const [first, [, seed]] = [await saved(page), (await page.locator('main').innerText()).match(/the seed (\d+)/)];
  await button(page, 'Hint').tap();
  await page.locator('[class*=towards]').tap();
  await page.locator('.suggested:not([class*=towards])').tap();
  await expectText(page, '1 move played');
  await deal(page, { Seed: seed });
  await expectText(page, '0 moves played');
  expect(await saved(page)).toBe(first);
});

test('a keyboard alone wins by hints, undoes and redoes; a reload and Back lose nothing', async () => {
  const page = await visit('#board');
  await page.getByRole('grid').waitFor();
  await press(page, 'Space', 'ArrowUp');
  await expectText(status(page), 'would leave the board');
  await expectAccessible(page);
  while (!(await status(page).innerText()).startsWith('Won')) {
    await press(page, 'h');
    await expectText(status(page), /^Try/);
    await press(page, ARROWS[(await status(page).innerText()).match(/(\w+)\.$/)[1]]);
  }
  const verdict = await status(page).innerText();
  expect(await page.getByText('Your best:').count()).toBe(0);
  await press(page, 'u', 'u', 'r', 'r');
  await page.reload();
  await expectText(status(page), verdict);
  await press(page, 'n');
  await expectText(page, '0 moves played');
  await page.goBack();
  await expectText(status(page), verdict);
});

test('a hint is given when it is asked for in the same frame as a move', async () => {
  const page = await visit('#board');
  await page.getByRole('grid').evaluate(async (grid) => {
    for (const key of [' ', 'ArrowRight', 'h']) {
      grid.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await Promise.resolve();
    }
  });
  await expectText(page, '1 move played');
  await expectText(status(page), /^Try/);
});

test('on a phone, two taps swap, the power-ups work, and a link holds the deal alone', async () => {
  const page = await visitByPhone('#board');
  await cell(page, 0, 0).tap();
  await cell(page, 0, 1).tap();
  await expectText(page, '1 move played');
  await flick(page, await middleOf(cell(page, 2, 0)), await middleOf(cell(page, 2, 4)));
  await button(page, 'Blank the corners').tap();
  await expectText(status(page), 'goal is now three');
  await button(page, 'Combine').tap();
  await eventually(() => page.locator('tbody td').count()).toBe(72);
  await page.getByText('Another size').tap();
  await expectAccessible(page);
  const friend = await visit(await copied(button(page, 'Copy a link to this deal')));
  await expectText(friend, '0 moves played, par 9');
});

test('offline, a bare board opens and its solution is watched without touching the game', async () => {
  const page = await visitOffline('#board');
  await upload(button(page, 'Open'), { 'board.txt': 'CBBC\nCADA\nDAAD\nDBBC\n' });
  await expectText(page, '0 moves played.');
  await button(page, 'Solution').click();
  await expectText(page, 'Optimal');
  await button(page, 'Play').click();
  await expectText(status(page), /^1 of/);
  await expectAccessible(page);
  await button(page, 'Back to my game').click();
  await expectText(page, '0 moves played.');
  await button(page, 'Solution').click();
  await button(page, 'Next move').click();
  await button(page, 'Go on from here').click();
  await expectText(page, '1 move played.');
});

test('bad input is named and stays text, and a long deal can be cancelled', async () => {
  const page = await visit('#board');
  await deal(page, { Columns: MARKUP, Rows: MARKUP, Colours: MARKUP, Seed: MARKUP });
  await eventually(() => page.getByText('Write a whole number').count()).toBe(4);
  await upload(button(page, 'Open'), { [MARKUP]: `lab-board save 1\n${MARKUP}\nend\n` });
  await expectText(page, `In ${MARKUP}, line 2: expected "goal clear"`);
  await expectNoMarkup(page);
  await page.reload();
  await deal(page, { Rows: '5' });
  await expectText(page, 'has an odd number of rows');
  await page.reload();
  await deal(page, { Columns: '98', Rows: '98', Colours: '25' });
  await button(page, 'Cancel').click();
  expect(await page.locator('tbody td').count()).toBe(36);
  await button(page, /^Easy/).click();
  await eventually(() => page.locator('tbody td').count()).toBe(16);
});
