import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  button,
  download,
  eventually,
  expectAccessible,
  expectText,
  field,
  fill,
  lab,
  notesOf,
  printed,
  tab,
  visit,
} from './harness';

async function savePanel() {
  const page = await visit('#life');
  await expectText(page.locator('.life-readout'), 'Generation');
  await field(page, 'Find a pattern').fill('penta');
  await button(page, 'Pentadecathlon').click();
  await expectText(page.locator('.life-title'), 'Pentadecathlon');
  await tab(page, 'Save').click();
  await page.getByText('More settings').click();
  return page;
}

const saved = async (page, format) => (await download(button(page, `Download ${format}`))).bytes;

test('the settings for posting give the files that the flags do', async () => {
  const page = await savePanel();
  await fill(page, { 'Largest file': 'big' });
  await expectText(await notesOf(page, 'Largest file'), 'like 500kB');
  await fill(page, { 'Largest file': '12kB', 'Times it plays': '2', 'Seconds held first': '1.5' });
  for (const label of ['Colour cells by their age', 'Leave trails', 'Transparent background'])
    await field(page, label).check();
  const flags = 'gif pentadecathlon --max-size 12kB --age --trail --background transparent'.split(' ');
  for (const format of ['gif', 'apng']) {
    printed(...flags, '--plays', '2', '--hold', '1.5', '-o', `p.${format}`);
    expect(await saved(page, format.toUpperCase())).toEqual(lab.read(`p.${format}`));
  }
  await expectAccessible(page);

  for (let step = 0; step < 3; step++) await button(page, /^Step$/).click();
  await expectText(page.locator('.life-readout'), 'Generation 3');
  printed(...flags, '--from', '3', '-o', 'p.png');
  expect(await saved(page, 'PNG')).toEqual(lab.read('p.png'));
});

test.skipIf(!process.env.CI && spawnSync('ffprobe', ['-version']).error)(
  'each video that is offered plays',
  async () => {
    const page = await savePanel();
    await field(page, 'Size of the picture').selectOption('128x128');
    await button(page, 'Download WebM').waitFor();
    for (const [format, codec] of Object.entries({ WebM: 'vp9', MP4: 'h264' })) {
      if ((await button(page, `Download ${format}`).count()) === 0) continue;
      lab.write('video', await saved(page, format));
      const entries = '-v error -show_entries stream=codec_name,width,pix_fmt:format=duration -of csv=p=0'.split(' ');
      const facts = execFileSync('ffprobe', [...entries, join(lab.folder, 'video')], { encoding: 'utf8' });
      expect(facts).toMatch(new RegExp(`^${codec},128,yuv420p\\n5\\.6`));
      await eventually(() => page.locator('video').evaluate((video) => video.videoWidth)).toBe(128);
    }
    await expectAccessible(page);
  },
);
