import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeFiles } from './change-files';

const BEFORE = { a: 'old a', gone: 'old', z: 'old z' };
let folder = '';
const at = (name) => join(folder, name);
const contents = () =>
  Object.fromEntries(
    fs
      .readdirSync(folder)
      .filter((name) => !name.endsWith('.new'))
      .map((name) => [name, fs.readFileSync(at(name), 'utf8')]),
  );
function replacing(name, replacement = `${name}.new`) {
  fs.writeFileSync(at(replacement), `new ${name}`);
  return { path: at(name), replacement: at(replacement) };
}
const allChanges = () => [replacing('a'), replacing('b'), { path: at('gone') }, replacing('z')];

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'lab-'));
  for (const [name, text] of Object.entries(BEFORE)) fs.writeFileSync(at(name), text);
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('replaces, adds and removes', () => {
  changeFiles(allChanges());
  expect(contents()).toEqual({ a: 'new a', b: 'new b', z: 'new z' });
});

test.each(['a', 'b', 'z'].flatMap((name) => [true, false].map((hasLinks) => ({ name, hasLinks }))))(
  'a failure at $name changes nothing (hard links: $hasLinks)',
  ({ name, hasLinks }) => {
    const rename = fs.renameSync;
    const fail = (code) => {
      throw Object.assign(new Error(code), { code });
    };
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) =>
      from === at(`${name}.new`) ? fail('ENOSPC') : rename(from, to),
    );
    if (!hasLinks) vi.spyOn(fs, 'linkSync').mockImplementation(() => fail('EPERM'));
    expect(() => changeFiles(allChanges())).toThrow(`cannot write ${at(name)}: the disk is full`);
    expect(contents()).toEqual(BEFORE);
  },
);

test('two names that prove to be one file change nothing', () => {
  expect(() => changeFiles([replacing('b'), replacing('b', 'other.new')])).toThrow('the same file');
  expect(contents()).toEqual(BEFORE);
});
