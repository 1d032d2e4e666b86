// What every command promises about the files that it writes.
import { Sandbox, until } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
});
afterEach(() => box.remove());

const lab = (line) => box.run(line.split(' '));
const contents = () => Object.fromEntries(box.files().map((name) => [name, box.read(name).toString('latin1')]));
const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });

test.each([
  ['a key', 'coin encrypt --text hello -o - --key kept.json', 'puzzle new --words cat,dog -o kept.json'],
  ['a key', 'coin encrypt --text hello -o - --key kept.json', 'life search --soups 1 -o kept.json'],
  ['a saved search', 'life search --soups 2 -o kept.json', 'life search --soups 1 -o kept.json'],
  ['a saved search', 'life search --soups 2 -o kept', 'gif glider -o kept'],
  ['a saved game', 'board new kept.txt --seed 1', 'life convert glider kept.txt'],
])('%s from "%s" is replaced by "%s" only with --force', (kind, making, replacing) => {
  expect(lab(making).status).toBe(0);
  const before = contents();
  expect(lab(replacing)).toMatchObject(refusal(`is ${kind}; add`));
  expect(contents()).toEqual(before);
  expect(lab(`${replacing} --force`).status).toBe(0);
  expect(contents()).not.toEqual(before);
});

test('a key is still a key in UTF-16', () => {
  lab('coin encrypt --text hello -o - --key k.json');
  box.write('k.json', Buffer.from(`\ufeff${box.read('k.json')}`, 'utf16le'));
  expect(lab('puzzle new --words cat,dog -o k.json')).toMatchObject(refusal('is a key'));
});

test('a search has its file to itself, until it is killed', async () => {
  const first = box.watch('life search --soups 1e9 --threads 1 -o a.json'.split(' '));
  await until(() => box.files().length > 0);
  await first.listening();
  expect(lab('life search --soups 1 -o a.json --resume')).toMatchObject(refusal('another program is writing a.json'));
  first.child.kill('SIGKILL');
  await first.ended;
  expect(lab('life search --soups 1 -o a.json --resume').status).toBe(0);
  expect(box.files()).toEqual(['a.json']);
});

test('a booklet replaces the whole of an earlier one, and nothing else', () => {
  box.write('s-2024.svg', '');
  lab('puzzle new --words cat,dog --count 10 -o s.svg --key k.svg');
  const smaller = 'puzzle new --words cat,dog --count 2 -o s.svg --key k.svg';
  expect(lab(smaller)).toMatchObject(refusal('s-01.svg already exists'));
  expect(lab(`${smaller} --force`).stderr).toContain('Removed 20 sheets');
  expect(box.files()).toEqual(['k-1.svg', 'k-2.svg', 's-1.svg', 's-2.svg', 's-2024.svg']);
});

test('the frames of an animation replace all those of an earlier one', () => {
  lab('gif glider -o g.gif --images frames --frames 5');
  lab('gif glider -o g.gif --images frames --frames 2');
  expect(box.files('frames')).toEqual(['glider_000.png', 'glider_001.png']);
});

describe.runIf(process.platform === 'linux')('when one output meets a full disk, the others stay as they were', () => {
  test.each([
    'coin sheet --text hello -o old.svg --answers /dev/full',
    'coin sheet --text hello -o /dev/full --answers old.svg',
    'coin encrypt --text hello -o old.txt --key /dev/full',
    'life run glider -n 4 -o /dev/full --plot old.svg',
    'life run glider -n 4 -o old.txt --plot /dev/full',
  ])('%s', (line) => {
    box.write('old.svg', 'old');
    box.write('old.txt', 'old');
    expect(lab(line)).toMatchObject(refusal('the disk is full'));
    expect(contents()).toEqual({ 'old.svg': 'old', 'old.txt': 'old' });
  });
});
