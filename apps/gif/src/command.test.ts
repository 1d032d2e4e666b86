import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab-gif.js');
});
afterEach(() => box.remove());

test('the toad gives a GIF and two pictures', () => {
  expect(box.run(['toad', '--images']).status).toBe(0);
  expect(box.read('toad.gif').toString('latin1', 0, 6)).toBe('GIF89a');
  expect(box.files('toad_images')).toEqual(['toad_000.png', 'toad_001.png']);
});

test.each([
  ['p.png', /^.PNG.*IHDR(?!.*acTL)/s],
  ['p.SVG', /^<svg .*<title>.*<path /s],
  ['p.apng', 'acTL\0\0\0\x03'],
  ['p.apng --frames 9', 'acTL\0\0\0\x03'],
])('-o %s holds what its extension says', (flags, content) => {
  const [name, ...others] = flags.split(' ');
  expect(box.run(['pulsar', '-o', name, ...others]).status).toBe(0);
  expect(box.read(name).toString('latin1')).toMatch(content);
});

test('a run that is cut short says so', () => {
  const { stdout, stderr } = box.run('r-pentomino --step 2 --json'.split(' '));
  expect([Number(JSON.parse(stdout).cutShortAt), stderr]).toEqual([598, expect.stringContaining('cut short')]);
});

test('a derived name is replaced only with --force', () => {
  box.write('toad.gif', 'mine');
  expect([box.run(['toad']).status, String(box.read('toad.gif'))]).toEqual([1, 'mine']);
  expect(box.run(['toad', '--force']).status).toBe(0);
});

test('an empty pattern leaves no file', () => {
  expect(box.run(['-'], '00\n00')).toMatchObject({ status: 1, stderr: expect.stringContaining('no live cells') });
  expect(box.files()).toEqual([]);
});

test('mono with no grid lines is exactly the board', () => {
  box.run('- -o b.gif --cell 7 --theme mono --no-gridlines'.split(' '), '0110\n0110\n0000');
  const gif = box.read('b.gif');
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8), gif.toString('hex', 13, 19)]).toEqual([28, 21, 'ffffff000000']);
});

test.each([
  ['--view 0,0,0,5', 'width and height are 1 or more'],
  ['--cell 9000', '8192'],
  ['--size 9000x10', '8192'],
  ['--frames 100001', '100000'],
  ['--fps 99', 'up to 50'],
  ['--step 0', 'step must be'],
  ['--view 0,0,900,9 --cell 10', '8192'],
  ['--color blurple', '"blurple" is not a colour'],
  ['--grid-color blurple --cell 1', '"blurple" is not a colour'],
  ['--grid-color red --no-gridlines', 'contradict'],
  ['--follow --no-follow', 'contradict'],
  ['-o glider.avi', 'would hold GIF, not AVI'],
  ['-o glider.mp4 --background transparent', 'cannot have a transparent background'],
  ['--color transparent', 'only the background'],
  ['--plays 0', 'plays must be'],
  ['--hold 601', '600 seconds'],
  ['--max-size big', 'like 500kB'],
  ['--max-size 20', 'does not fit in 20 bytes'],
  ['-o glider.png', '--images is for an animation'],
  ['-o glider_images', 'the same file'],
  ['-o - --json', 'standard output'],
])('%s is wrong usage, and leaves no file', (flags, reason) => {
  expect(box.run(['glider', '--images', ...flags.split(' ')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(box.files()).toEqual([]);
});

test('cells too large for this one pattern are wrong usage too', () => {
  expect(box.run(['gosper-glider-gun', '--cell', '500'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('8192'),
  });
});

test.each(['--frames 100000', '--frames 9 --step 1e12'])(
  'Ctrl-C leaves the earlier file intact, with %s',
  async (flags) => {
    box.write('old.gif', 'mine');
    const child = box.start(`--soup 300x300 --wrap --rule Seeds -o old.gif ${flags}`.split(' '));
    await vi.waitUntil(() => box.files().length > 1, { timeout: 60_000 });
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    expect([box.files(), String(box.read('old.gif'))]).toEqual([['old.gif'], 'mine']);
  },
);

test('Ctrl-C leaves the earlier pictures of --images as they were, and no new ones', async () => {
  box.run('toad -o old.gif --images old'.split(' '));
  const before = box.read('old/toad_000.png');
  const child = box.start('toad -o old.gif --images old --rule Seeds --frames 100000 --view 0,0,99,99'.split(' '));
  await vi.waitUntil(() => box.files('old').length > 2, { timeout: 60_000 });
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  expect([box.files('old'), box.read('old/toad_000.png')]).toEqual([['toad_000.png', 'toad_001.png'], before]);
});

test.runIf(existsSync('/dev/full'))('a full disk gets a sentence', () => {
  expect(box.run(['glider', '-o', '/dev/full', '--images'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the disk is full'),
  });
  expect(box.files()).toEqual([]);
});

test("a script's label is drawn, what is passed over is named, and --no-script follows none of it", () => {
  box.write('told.rle', '#C [[ Z 4 WIDTH 90 HEIGHT 60 STOP 2 LABEL 0 0 4 "hi" PASTE o! ]]\nx = 3, y = 1\n3o!');
  expect(box.run(['told.rle', '-o', 'told.gif']).stderr).toMatch(
    /^Note: .*PASTE would change the cells.*\nWrote told.gif: 3 frames\n$/,
  );
  expect(box.read('told.gif').readUInt16LE(6)).toBe(90);
  expect(box.run(['told.rle', '--no-script', '-o', 'plain.gif']).stderr).toBe('Wrote plain.gif: 2 frames\n');
});

test('a live page takes the flags that a player has, and refuses the others', () => {
  expect(box.run(['glider', '--size', '300x200', '--no-gridlines', '--fps', '9', '-o', 'p.html']).status).toBe(0);
  expect(String(box.read('p.html'))).toMatch('<life-viewer autoplay grid="false" gps="9" width="300" height="200">');
  for (const flag of ['--frames=3', '--no-follow', '--max-size=9kB', '--cell=999']) {
    const { status, stderr } = box.run(['glider', flag, '-o', 'q.html']);
    expect([status, stderr]).toEqual([2, expect.stringContaining(flag.split('=')[0])]);
  }
});
