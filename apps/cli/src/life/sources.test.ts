import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

/** It holds one.rle with one cell, and two.rle with two. */
const ZIP =
  'UEsDBBQAAAAAALhTIl7JddXvAgAAAAIAAAAHAAAAb25lLnJsZW8hUEsDBBQAAAAAALhTIl7aj6J2AwAAAAMAAAAHAAAAdHdvLnJsZTJvIVBLAQIUAxQAAAAAALhTIl7JddXvAgAAAAIAAAAHAAAAAAAAAAAAAACAAQAAAABvbmUucmxlUEsBAhQDFAAAAAAAuFMiXtqPonYDAAAAAwAAAAcAAAAAAAAAAAAAAIABJwAAAHR3by5ybGVQSwUGAAAAAAIAAgBqAAAATwAAAAAA';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
});
afterEach(() => box.remove());

const life = (line) => box.run(['life', ...line.split(' ')]);

test('a text needs no pattern argument, and its saved swarm is filmed as the text is', () => {
  expect(life('convert --text Ada --emerge swarm.rle').status).toBe(0);
  expect(life('identify swarm.rle').stdout).toMatch(/55 {2}.*pond/);
  box.run(['gif', 'swarm.rle']);
  box.run(['gif', '--text', 'Ada', '--emerge']);
  expect(box.read('Ada.gif').equals(box.read('swarm.gif'))).toBe(true);
});

test('FILE.zip/NAME picks one of the patterns that the message lists', () => {
  box.write('both.zip', Buffer.from(ZIP, 'base64'));
  expect(life('run both.zip -n 0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('one.rle, two.rle; write both.zip/NAME'),
  });
  expect(life('run both.zip/two.rle -n 0').stdout).toContain('2 cells');
});

test.each([
  'glider --text A',
  'glider --symmetry D8_1',
  'glider --width 9',
  '--text A --invert',
  '--text A --emerge --wrap',
  '--soup 8x8 --symmetry D9',
])('run %s is wrong usage', (flags) => {
  expect(life(`run ${flags} -n 0`).status).toBe(2);
});
