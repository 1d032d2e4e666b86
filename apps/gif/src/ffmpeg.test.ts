import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab-gif.js');
});
afterEach(() => box.remove());

function probe(name) {
  const entries = 'stream=codec_name,width,height,pix_fmt:format=duration';
  const args = ['-v', 'error', '-show_entries', entries, '-of', 'json', join(box.folder, name)];
  const { streams, format } = JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' }));
  return { ...streams[0], seconds: Number(format.duration) };
}

function decode(name, filters) {
  const args = [
    '-v',
    'error',
    '-i',
    join(box.folder, name),
    '-vf',
    filters,
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgb24',
    '-',
  ];
  return execFileSync('ffmpeg', args, { maxBuffer: 2 ** 28 });
}

describe.skipIf(!process.env.CI && spawnSync('ffmpeg', ['-version']).error)('with ffmpeg', () => {
  test.each([
    ['mp4', 'h264'],
    ['webm', 'vp9'],
  ])('an .%s shows what the APNG does, for as long', (extension, codec) => {
    const flags = 'glider --size 97x65 --theme dark --color tomato --fps 5 --hold 0.6 --plays 2 -o'.split(' ');
    const name = `a.${extension}`;
    for (const output of [name, 'a.apng']) expect(box.run([...flags, output]).status).toBe(0);
    expect(probe(name)).toEqual({ codec_name: codec, width: 98, height: 66, pix_fmt: 'yuv420p', seconds: 2.4 });
    const [video, apng] = [name, 'a.apng'].map((file) => decode(file, 'fps=5,crop=96:64:0:0'));
    expect(video.length).toBe(2 * apng.length);
    const errors = video.reduce((sum, level, at) => sum + Math.abs(level - apng[at % apng.length]), 0);
    expect(errors / video.length).toBeLessThan(3);
  });

  test('a short loop lasts a few seconds, and its frames count once', () => {
    const { stdout } = box.run('blinker --size 32 -o a.mp4 --images --json'.split(' '));
    expect([JSON.parse(stdout).frames, box.files('blinker_images').length, probe('a.mp4').seconds]).toEqual([2, 2, 4]);
  });

  test('a video keeps to a limit', () => {
    const { stderr } = box.run('--soup 64x64 --seed 1 --wrap --cell 2 --frames 80 --max-size 60kB -o a.mp4'.split(' '));
    expect(stderr).toContain('to fit the size limit');
    expect(box.read('a.mp4').length).toBeLessThanOrEqual(60_000);
  });
});

test('without ffmpeg, it says how to get it and writes nothing', () => {
  const command = [resolve('dist/lab-gif.js'), 'glider', '-o', 'a.mp4', '--images'];
  const place = box.folder;
  const env = { PATH: place, TMPDIR: place };
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: place, env, encoding: 'utf8' });
  expect([status, stderr, box.files()]).toEqual([1, expect.stringContaining('install ffmpeg'), []]);
});
