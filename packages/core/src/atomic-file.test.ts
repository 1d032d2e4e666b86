import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { writeFileAtomic } from './atomic-file';
import { temporaryNameFor } from './temporary-files';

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

describe.skipIf(process.platform === 'win32')('links and descriptors', () => {
  test('a chain of dangling, relative links writes the last target, and stays', () => {
    fs.mkdirSync(join(folder, 'deep/er'), { recursive: true });
    fs.symlinkSync('deep/er', join(folder, 'shortcut'));
    fs.symlinkSync('shortcut/second', join(folder, 'first'));
    fs.symlinkSync('../target.txt', join(folder, 'deep/er/second'));
    writeFileAtomic(join(folder, 'first'), 'new');
    expect(fs.readFileSync(join(folder, 'deep/target.txt'), 'utf8')).toBe('new');
    expect(fs.readlinkSync(join(folder, 'first'))).toBe('shortcut/second');
    expect(fs.readdirSync(join(folder, 'deep'))).toEqual(['er', 'target.txt']);
  });

  test('links in a circle are refused', () => {
    fs.symlinkSync('loop', join(folder, 'loop'));
    expect(() => writeFileAtomic(join(folder, 'loop'), '')).toThrow('run in a circle');
  });

  test.each(['a', 'w'])('a file that is open in mode %s is written where it stands, and stays open', (mode) => {
    const log = join(folder, 'log');
    const descriptor = fs.openSync(log, mode);
    fs.writeSync(descriptor, 'before ');
    fs.symlinkSync(`/dev/fd/${descriptor}`, join(folder, 'link'));
    writeFileAtomic(`/dev/fd/${descriptor}`, 'one ');
    writeFileAtomic(join(folder, 'link'), 'two ');
    fs.writeSync(descriptor, 'after');
    fs.closeSync(descriptor);
    expect(fs.readFileSync(log, 'utf8')).toBe('before one two after');
  });
});

test("a write removes what dead processes have left, but no live one's file and none of the user's", () => {
  const [, machine] = basename(temporaryNameFor('a.txt')).split('-');
  const deadPid = spawnSync(process.execPath, ['--version']).pid;
  const longAgo = new Date(2020, 0);
  const kept = [`.lab-${machine}-${process.ppid}-old.tmp`, `.lab-0-${deadPid}-new.tmp`, '.lab-notes-old.tmp'];
  const removed = [`.lab-${machine}-${deadPid}-new.tmp`, `.lab-0-${deadPid}-old.tmp`, `.lab-${deadPid}-old.tmp`];
  for (const name of [...kept, ...removed]) {
    fs.writeFileSync(join(folder, name), '');
    if (name.includes('old')) fs.utimesSync(join(folder, name), longAgo, longAgo);
  }
  writeFileAtomic(join(folder, 'a.txt'), '');
  expect(fs.readdirSync(folder).sort()).toEqual([...kept, 'a.txt'].sort());
});
