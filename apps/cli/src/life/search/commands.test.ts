import { spawnSync } from 'node:child_process';
import { Sandbox } from '@lab/cli-kit/testing';
import { searchSoups } from '@lab/life/search';
import { afterEach, beforeEach, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
});
afterEach(() => box.remove());

const life = (line, input) => box.run(['life', ...line.split(' ')], input);
const stored = (name) => JSON.parse(String(box.read(name)));

test('threads, shards and resuming all give what the library gives', () => {
  const whole = searchSoups({ prefix: 's', soups: 300 });
  expect(JSON.parse(life('search --prefix s --soups 300 --threads 3 --json').stdout)).toEqual(whole);
  expect(life('search --prefix s --first 100 --soups 200 -o b.json').stdout).toMatch(
    /^ *[\d,]+ {2}xs4_33 \(block\) in soup:s100$/m,
  );
  const piped = life('search --prefix s --soups 100 -o -').stdout;
  expect(life('merge b.json - -o sum.json', piped).stdout).toContain('300 soups of B3/S23 left');
  expect(stored('sum.json')).toEqual(whole);
  expect(life('search --soups 300 -o b.json --resume').status).toBe(0);
  expect(stored('b.json')).toEqual(whole);
});

test.runIf(process.platform === 'linux').each([2e6, 16e6])('a search goes on under ulimit -v %d', (kilobytes) => {
  const line = `ulimit -v ${kilobytes}; exec "$0" dist/lab.js life search --prefix s --soups 100 --threads 8 --json`;
  const { stdout } = spawnSync('sh', ['-c', line, process.execPath], { encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual(searchSoups({ prefix: 's', soups: 100 }));
});

test('Ctrl-C saves what has been searched', async () => {
  // Only a slow machine finishes no batch in the first wait.
  for (let wait = 1000; box.files().length === 0; wait *= 2) {
    const running = box.watch(['life', 'search', '--soups', '1e9', '--threads', '1', '-o', 'a.json']);
    await running.listening();
    await new Promise((resolve) => setTimeout(resolve, wait));
    expect((await running.interrupt()).status).toBe(130);
  }
  const saved = stored('a.json');
  expect(saved).toEqual(searchSoups({ prefix: saved.prefix, soups: saved.soups }));
});

test('refusals name the cause, and leave the files alone', () => {
  expect(life('search --soups 3 -o a.json').stderr).toMatch(/^Prefix: lab_\w+_$/m);
  const before = stored('a.json');
  const refused = (line, status, complaint) =>
    expect(life(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(complaint) });
  refused('merge a.json a.json', 1, 'a.json and a.json overlap');
  refused('merge a.json -o a.json', 1, '--force');
  refused('search --soups 9 --rule B2/S -o a.json --force', 1, 'explode');
  refused('search --soups 9 --rule B36/S23 -o a.json --resume', 1, 'cannot go on in B36/S23');
  refused('search --soups 9 --resume', 2, 'name one with -o');
  expect(stored('a.json')).toEqual(before);
  box.write('a.json', '{"version": 1,');
  refused('search --soups 9 -o a.json --resume', 1, 'a.json: this is no result of a soup search');
});
