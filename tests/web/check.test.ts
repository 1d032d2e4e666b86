import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../workspace';
import { button, expectAccessible, expectNoMarkup, expectText, lab, MARKUP, visit, visitByPhone } from './harness';
import { startStaticHost } from './hosts';

const LIFE = readFileSync(join(ROOT, 'apps/cli/src/check/fixtures/game_of_life.py'), 'utf8');

function open(page, files) {
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  return page.locator('input[type=file]').setInputFiles(chosen);
}

test('a class is marked on a phone, an endless loop spoils nothing, and text stays text', async () => {
  const page = await visitByPhone();
  await page.getByRole('link', { name: 'Check Python exercises' }).click();
  await open(page, {
    'ann.py': `def zzs(n): return '${MARKUP}'\ndef average(numbers):\n    while True: pass\n`,
    'bob.py': 'def zzs(n)\n',
  });
  await expectText(page, /bob\.py syntax error on line 1/);
  await page.getByText('ann.py').click();
  await expectText(page, `zzs(0) gave '${MARKUP}', and should give []`);
  await expectText(page, 'never finished');
  await expectNoMarkup(page);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the mark sheet').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^submission,passed,.*\nann\.py,0,.*\nbob\.py,0,/);
});

test('only the checker stores Python, and it then works offline', async () => {
  const host = await startStaticHost(lab);
  onTestFinished(host.stop);
  expect(await (await fetch(`${host.url}service-worker.js`)).text()).not.toMatch(/python|check\//);
  const page = await visit('check/index.html', { serviceWorkers: 'allow' });
  await expectText(page, 'Ready to work offline');
  await page.context().setOffline(true);
  await page.reload();
  await open(page, { 'game_of_life.py': LIFE.replace('count == 3', 'count >= 3') });
  await expectText(page, /get_next_gen_cell\s+fails/);
  await expectText(page, 'not judged: it calls get_next_gen_cell');
});
