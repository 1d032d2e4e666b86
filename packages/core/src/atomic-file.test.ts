import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeFileAtomic } from './atomic-file';

let folder = '';
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'lab-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('a failure half way leaves the old file and nothing else', () => {
  const path = join(folder, 'a.txt');
  writeFileAtomic(path, 'old');
  function* failing() {
    yield 'new';
    throw new Error('stop');
  }
  expect(() => writeFileAtomic(path, failing())).toThrow('stop');
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['a.txt']);
});

test('writes through a link and keeps the permissions', () => {
  const [path, link] = [join(folder, 'a.txt'), join(folder, 'link.txt')];
  writeFileAtomic(path, 'old', { mode: 0o600 });
  fs.symlinkSync(path, link);
  writeFileAtomic(link, ['n', new Uint8Array([101, 119])]);
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
  expect(fs.statSync(path).mode & 0o777).toBe(0o600);
});

test('names the cause', () => {
  expect(() => writeFileAtomic(join(folder, 'no', 'a.txt'), '')).toThrow('no such file or folder');
  expect(() => writeFileAtomic(folder, '')).toThrow('it is a folder');
});
