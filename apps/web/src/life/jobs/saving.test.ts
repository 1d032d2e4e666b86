import { finish } from '@lab/core';
import { builtInPattern, parsePattern, patternToData } from '@lab/life';
import { expect, test } from 'vitest';
import { savePicture } from './saving';

const save = async (pattern, format, options = {}) =>
  finish(await savePicture(patternToData(pattern), format, options));

test.each([
  ['png', 'image/png'],
  ['svg', 'image/svg+xml'],
])('a %s that leaves cells out says so', async (format, type) => {
  const blocks = `${'2o2b'.repeat(25)}$${'2o2b'.repeat(25)}3$`.repeat(25);
  const { blob, notices } = await save(parsePattern(`${blocks}99999b2o$99999b2o!`), format);
  expect([blob.type, notices]).toEqual([type, [expect.stringContaining('leaves out 4 far-flung cells')]]);
});

test('a GIF that is cut short says so, and one that loops says nothing', async () => {
  expect((await save(builtInPattern('r-pentomino'), 'gif', { step: 2 })).notices).toEqual([
    expect.stringContaining('cut short'),
  ]);
  expect((await save(builtInPattern('toad'), 'gif')).notices).toEqual([]);
});
