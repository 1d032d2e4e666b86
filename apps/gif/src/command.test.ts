import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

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

test('a derived name is replaced only with --force', () => {
  box.write('toad.gif', 'mine');
  expect([box.run(['toad']).status, String(box.read('toad.gif'))]).toEqual([1, 'mine']);
  expect(box.run(['toad', '--force']).status).toBe(0);
});

test('an empty pattern leaves no file', () => {
  expect(box.run(['-'], '00\n00')).toMatchObject({ status: 1, stderr: expect.stringContaining('no live cells') });
  expect(box.files()).toEqual([]);
});
