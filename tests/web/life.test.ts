import { gzipSync } from 'node:zlib';
import { parsePattern } from '@lab/life';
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
  flick,
  lab,
  MARKUP,
  press,
  printed,
  tab,
  tabTo,
  upload,
  visit,
  visitByPhone,
  visitOffline,
} from './harness';

const TABS = ['Patterns', 'Rule', 'About', 'Save', 'Search'];
const FADE_RULE = '@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n';

const canvas = (page) => page.getByRole('application');
const readout = (page) => page.locator('.life-readout');
const title = (page) => page.locator('.life-title');
const tool = (page, name) => page.getByRole('radio', { name }).check();
const picture = (page) => canvas(page).evaluate((element) => element.toDataURL());
const cellsIn = (text) => [...parsePattern(text).cells].join(' ');

async function arrive(visiting = visit('#life')) {
  const page = await visiting;
  await expectText(readout(page), 'Generation');
  return page;
}

async function saved(page, name = 'Download the pattern') {
  await tab(page, 'Save').click();
  return (await download(button(page, name))).bytes;
}

async function goTo(page, generation) {
  await field(page, 'Go to generation').fill(generation);
  await button(page, 'Go').click();
}

async function paste(page, text) {
  await tab(page, 'Patterns').click();
  await button(page, 'Paste text').click();
  await field(page, "The pattern's text").fill(text);
  await button(page, 'Open').click();
}

/** Where a cell of an empty pattern is shown, which opens with 12 pixels to a cell. */
async function pointOf(page, x, y) {
  const box = await canvas(page).boundingBox();
  return { x: box.x + box.width / 2 + 12 * x, y: box.y + box.height / 2 + 12 * y };
}

async function drag(page, from, to) {
  await page.mouse.move(...Object.values(await pointOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...Object.values(await pointOf(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

test('the example plays; generation 10^12 and a step back are those of the command, and outlast a reload', async () => {
  const page = await arrive(visit('#life', { reducedMotion: 'no-preference' }));
  await expectText(title(page), 'A gun of period 30');
  await expectText(readout(page), /Generation [1-9]/);
  await goTo(page, '1e12');
  await expectText(readout(page), 'Generation 1,000,000,000,000');
  await button(page, 'Step back').click();
  await expectText(readout(page), 'Generation 999,999,999,999');
  await page.reload();
  await expectText(readout(page), 'Generation 999,999,999,999');
  await tab(page, 'Save').click();
  await button(page, 'Download the pattern').click();
  await expectText(page, 'would be enormous as RLE');
  await field(page, 'Pattern file').selectOption('Macrocell');
  printed('life', 'run', 'gosper-glider-gun', '-n', '999999999999', '-o', 'far.mc');
  expect((await saved(page)).toString()).toBe(lab.read('far.mc').toString());
});

test('a pattern is picked by its picture, explained, and saved as the commands save it', async () => {
  const page = await arrive();
  await field(page, 'Find a pattern').fill('penta');
  await button(page, 'Pentadecathlon').click();
  await tab(page, 'About').click();
  await expectText(page.getByRole('tabpanel'), 'An oscillator of period 15');
  await expectText(page.getByRole('row', { name: /^Heat/ }), '22.4');
  await page.getByRole('img', { name: /is at most 40/ }).click();
  await expectText(readout(page), 'Generation 45');
  printed('life', 'run', 'pentadecathlon', '-n', '90', '--plot', 'plot.svg');
  expect((await download(button(page, 'Download the plot'))).bytes.toString()).toBe(lab.read('plot.svg').toString());
  await expectAccessible(page);
  await button(page, 'Back to the start').click();

  printed('gif', 'pentadecathlon', '-o', 'p.gif');
  expect(await saved(page, 'Download GIF')).toEqual(lab.read('p.gif'));
  for (const extension of ['rle', 'png', 'svg']) {
    printed('life', 'convert', 'pentadecathlon', `p.${extension}`);
    const name = extension === 'rle' ? undefined : `Download ${extension.toUpperCase()}`;
    expect(await saved(page, name)).toEqual(lab.read(`p.${extension}`));
  }
  await page.goBack();
  await expectText(title(page), 'Gosper glider gun');
});

test('a mouse draws, erases, selects, moves, turns and undoes in any state, and a link holds the result', async () => {
  const page = await arrive();
  await button(page, 'Start empty').click();
  await tab(page, 'Rule').click();
  await button(page, 'WireWorld').click();
  await field(page, 'State to draw').selectOption('State 3: wire');
  await drag(page, [0, 0], [4, 0]);
  await field(page, 'State to draw').selectOption({ index: 0 });
  await drag(page, [0, 0], [0, 0]);
  await tool(page, 'Erase');
  await drag(page, [3, 0], [4, 0]);
  await tool(page, 'Select');
  await drag(page, [0, -1], [2, 1]);
  await drag(page, [1, 0], [11, 5]);
  await button(page, 'Turn clockwise').click();
  await button(page, 'Flip top to bottom').click();
  expect(cellsIn(await saved(page))).toBe('11,4,3 11,5,3 11,6,1');
  for (let steps = 0; steps < 3; steps++) await button(page, 'Undo').click();
  await button(page, 'Duplicate').click();
  await tool(page, 'Move');
  await expectText(readout(page), /Population 6$/);
  const other = await arrive(visit(await copied(button(page, 'Copy a link to this pattern'))));
  expect(cellsIn(await saved(other))).toBe('0,0,1 1,0,3 2,0,3 5,0,1 6,0,3 7,0,3');
});

test('a keyboard alone draws a glider, turns it, follows it and downloads it', async () => {
  const page = await arrive();
  await tabTo(button(page, 'Start empty'));
  await press(page, 'Enter');
  await expectText(readout(page), 'Population 0');
  while (!(await canvas(page).evaluate((element) => element.matches(':focus')))) await press(page, 'Shift+Tab');
  await press(page, 'Enter', 'ArrowRight', 'ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await expectText(title(page), 'heading south-east');
  await press(page, 'Control+a', 'r', 'ArrowUp', 'Delete', 'Control+z', 'm');
  await expectText(title(page), 'heading south-west');
  const before = await picture(page);
  await press(page, 't');
  await eventually(() => button(page, 'Follow').getAttribute('aria-pressed')).toBe('true');
  await tabTo(field(page, 'Go to generation'));
  await page.keyboard.type('4e9\n');
  await expectText(readout(page), 'Generation 4,000,000,000');
  await tabTo(tab(page, 'Patterns'));
  await press(page, 'End', 'ArrowLeft');
  await tabTo(button(page, 'Download the pattern'));
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Enter')]);
  expect(file.suggestedFilename()).toBe('your-pattern.rle');
  expect((await saved(page)).toString()).toContain('Pos=-1000000001,999999999 Gen=4000000000');
  await eventually(() => picture(page)).toBe(before);
});

test('the wheel, a drag and keys move the view, and the cells are printed without the controls', async () => {
  const page = await arrive();
  await button(page, 'Start empty').click();
  await expectText(readout(page), 'Population 0');
  await tool(page, 'Move');
  await drag(page, [0, 0], [5, 3]);
  await page.mouse.wheel(0, -240);
  await canvas(page).press('ArrowRight');
  await tool(page, 'Draw');
  await drag(page, [7, 7], [7, 7]);
  await expectText(readout(page), 'Population 1');
  // The origin went to 5, 3 and stayed there as cells doubled in size. The key then moved the view by two cells.
  expect(cellsIn(await saved(page))).toBe('3,2,1');

  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').count()).toBe(0);
  expect(await canvas(page).isVisible()).toBe(true);
});

test('a leap finds cells that have flown, and an edit that is undone at once is not what is kept', async () => {
  const page = await arrive();
  await paste(page, 'x = 3, y = 3\nbo$2bo$3o!');
  await expectText(readout(page), 'Population 5');
  const before = await picture(page);
  await goTo(page, '4e6');
  await expectText(readout(page), 'Generation 4,000,000');
  await eventually(() => picture(page)).toBe(before);
  await canvas(page).press('Control+a');
  await canvas(page).evaluate((element) => {
    for (const key of [{ key: 'x' }, { key: 'Delete' }, { key: 'z', ctrlKey: true }]) {
      element.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
    }
  });
  await expectText(title(page), 'heading south-west');
  await page.reload();
  await expectText(readout(page), 'Generation 4,000,000\nPopulation 5');
});

test('files open by button, drop and paste, with their rule files; a bad one changes nothing', async () => {
  const page = await arrive();
  const open = button(page, 'Open a file');
  await upload(open, { 'broken.rle': 'x = 3, y = 1\n3o$?!' });
  await expectText(page.getByRole('alert'), /broken\.rle, line 2/);
  await upload(open, { 'spark.rle': 'x = 1, y = 1, rule = Fade\nA!' });
  await expectText(page.getByRole('alert'), '"Fade.rule"');
  await expectText(title(page), 'Gosper glider gun');
  await upload(open, { 'spark.rle.gz': gzipSync('x = 1, y = 1, rule = Fade\nA!'), 'Fade.rule': FADE_RULE });
  await expectText(title(page), /spark\s+Fade/);
  await page.reload();
  await expectText(title(page), /spark\s+Fade/);
  await button(page, 'Step').click();
  expect(cellsIn(await saved(page))).toBe('0,0,2');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['!Name: Dropped\nOO\nOO\n'], 'block.cells'));
    return transfer;
  });
  await canvas(page).dispatchEvent('drop', { dataTransfer });
  await expectText(title(page), /Dropped.*still life/s);
  await page.evaluate("navigator.clipboard.writeText('xp2_7')");
  await canvas(page).press('Control+v');
  await expectText(title(page), 'An oscillator of period 2');
});

test('a file that is opened while a pattern plays is at generation 0', async () => {
  const page = await arrive(visit('#life', { reducedMotion: 'no-preference' }));
  await field(page, 'Speed').fill('12');
  await expectText(readout(page), /Generation [1-9]/);
  await upload(button(page, 'Open a file'), { 'flier.rle': 'x = 3, y = 3\nbo$2bo$3o!' });
  await expectText(title(page), /flier.*heading south-east/s);
  await expectText(readout(page), 'Generation 0\nPopulation 5');
  await expectText(page.locator('.life-speed'), '15 a second');
  expect(cellsIn(await saved(page))).toBe('1,0,1 2,1,1 0,2,1 1,2,1 2,2,1');
});

test('a soup is that of the command on any rule and grid, and long work on a large one can be cancelled', async () => {
  const page = await arrive();
  const makeSoup = async (side) => {
    await tab(page, 'Patterns').click();
    await button(page, 'Random soup').click();
    for (const label of ['Width', 'Height']) await field(page, label).fill(side);
    await field(page, 'Seed').fill('7');
    await button(page, 'Make the soup').click();
    await expectText(title(page), `${side}×${side}`);
  };
  await makeSoup('20');
  await tab(page, 'Rule').click();
  const rule = page.getByRole('textbox', { name: 'Rule' });
  await rule.fill('B9/S');
  await button(page, 'Set the rule').click();
  await expectText(page.getByRole('alert'), 'is not a rule');
  expect(await rule.inputValue()).toBe('B9/S');
  await button(page, 'Day & Night').click();
  await field(page, 'Grid').selectOption('Torus');
  await button(page, 'Set the grid').click();
  await goTo(page, '50');
  await expectText(readout(page), 'Generation 50');
  const flags = ['--soup', '20x20', '--seed', '7', '--rule', 'B3678/S34678:T64,64', '-n', '50'];
  printed('life', 'run', ...flags, '-o', 'soup.rle');
  expect(cellsIn(await saved(page))).toBe(cellsIn(lab.read('soup.rle')));

  await makeSoup('2048');
  await goTo(page, '1e12');
  await expectText(readout(page), /Generation [1-9]/);
  await button(page, 'Cancel').click();
  await button(page, 'Cancel').waitFor({ state: 'detached' });
  await tab(page, 'Save').click();
  await button(page, 'Download GIF').click();
  await button(page, 'Cancel').click();
  await button(page, 'Back to the start').click();
  await expectText(readout(page), 'Generation 0');
});

test('a search gives the census of the command, goes on after a reload, and opens what it finds', async () => {
  const page = await arrive();
  await tab(page, 'Search').click();
  await field(page, 'Soups').fill('150');
  await field(page, 'Seeds begin with').fill('page_');
  await button(page, 'Search').click();
  await expectText(page, '150 soups of B3/S23');
  await page.reload();
  await tab(page, 'Search').click();
  await field(page, 'Soups').fill('50');
  await field(page, 'Soups').press('Enter');
  await expectText(page, '200 soups of B3/S23');
  const census = printed('life', 'search', '--soups', '200', '--prefix', 'page_', '--threads', '1', '--json');
  expect(JSON.parse((await download(button(page, 'Download the census'))).bytes)).toEqual(JSON.parse(census));
  await expectAccessible(page);
  await button(page, 'beehive').click();
  await expectText(title(page), /xs6_696.*still life/s);
  await button(page, 'Soup of beehive').click();
  await expectText(title(page), /Soup page_\d+.*Settles after/s);
});

test('neither Back nor a new search discards a census, and Back does not stop a search', async () => {
  const page = await arrive();
  await button(page, 'Glider').click();
  await tab(page, 'Search').click();
  await field(page, 'Soups').fill('20');
  await button(page, 'Search').click();
  await expectText(page, '20 soups of');
  await field(page, 'Soups').fill('1e9');
  await button(page, 'New search').click();
  await page.goBack();
  await expectText(title(page), 'Gosper glider gun');
  await eventually(() => page.getByRole('tabpanel').innerText()).toMatch(/(?<!\b20) soups of B3/);
  await button(page, 'Cancel').click();
  await button(page, 'Earlier searches').click();
  await button(page, /^20 soups of/).click();
  await expectText(page.getByRole('tabpanel'), /\b20 soups of/);
});

test('pasted text takes the place of no drawing', async () => {
  const page = await arrive();
  await button(page, 'Start empty').click();
  await expectText(readout(page), 'Population 0');
  await drag(page, [5, 5], [8, 5]);
  const pasteOnCells = async (text) => {
    await page.evaluate((copy) => navigator.clipboard.writeText(copy), text);
    await canvas(page).press('Control+v');
  };
  await pasteOnCells('...');
  await expectText(page.getByRole('alert'), 'no live cells');
  await pasteOnCells('3o!');
  await expectText(readout(page), 'Population 7');
});

test('on a phone every panel is accessible, and two fingers zoom without drawing', async () => {
  const page = await arrive(visitByPhone('#life'));
  for (const name of TABS) {
    await tab(page, name).click();
    await expectAccessible(page);
  }
  await tab(page, 'Patterns').click();
  await button(page, 'Start empty').tap();
  await expectText(readout(page), 'Population 0');
  const touches = await page.context().newCDPSession(page);
  const touch = async (type, ...places) => {
    const touchPoints = await Promise.all(places.map(async (x, id) => ({ ...(await pointOf(page, x, 0)), id })));
    await touches.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', -2);
  await expectText(readout(page), 'Population 1');
  await touch('touchStart', -2, 2);
  await touch('touchMove', -8, 8);
  await touch('touchEnd');
  await expectText(readout(page), 'Population 0');
  await page.touchscreen.tap(...Object.values(await pointOf(page, 8, 0)));
  await expectText(readout(page), 'Population 1');
  expect(cellsIn(await saved(page))).toBe('2,0,1');
  await flick(page, await pointOf(page, -12, 2), await pointOf(page, 12, 2));
  await button(page, 'Step').tap();
  await expectText(readout(page), 'Generation 1');
});

test('markup in a file or in any field stays text', async () => {
  const page = await arrive();
  await paste(page, MARKUP);
  await expectText(page.getByRole('alert'), MARKUP);
  await page.reload();
  await button(page, 'Paste text').click();
  await eventually(() => field(page, "The pattern's text").inputValue()).toBe(MARKUP);
  await press(page, 'Escape');
  await paste(page, `#N ${MARKUP}\n#O ${MARKUP}\n#C ${MARKUP}\nx = 3, y = 1, rule = B3/S23:T8,8\n3o!`);
  await expectText(title(page), MARKUP);
  const fillAll = async (where) => {
    for (const input of await where.locator('input:visible:not([type]), [type=search]:visible').all()) {
      await input.fill(MARKUP);
      await input.press('Enter');
    }
    await expectNoMarkup(page);
  };
  await button(page, 'Random soup').click();
  await fillAll(page.getByRole('dialog'));
  await press(page, 'Escape');
  for (const name of TABS) {
    await tab(page, name).click();
    if (name === 'About') await expectText(page, `By ${MARKUP}`);
    if (name === 'Save') await page.getByText('More settings').click();
    await fillAll(page);
  }
  await field(page, 'Soups').fill('5');
  await button(page, 'Search').click();
  await expectText(page, '5 soups');
  await button(page, 'Recent work').click();
  await expectText(page.getByRole('dialog'), MARKUP);
  await expectNoMarkup(page);
});

test('it makes a GIF offline, from a sub-folder of a host', async () => {
  const page = await arrive(visitOffline('#life'));
  await button(page, 'Glider').click();
  printed('gif', 'glider', '-o', 'glider.gif');
  expect(await saved(page, 'Download GIF')).toEqual(lab.read('glider.gif'));
});
