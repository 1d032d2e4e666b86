import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
});
afterEach(() => box.remove());

async function serve() {
  const server = box.watch(['web', '--port', '0']);
  await server.printed('/\n');
  return { server, url: new URL(server.stdout.trim()) };
}

/** `fetch` would tidy the path before it is sent. */
const statusOf = ({ hostname, port }, path) =>
  new Promise((resolve) => get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)));

test('it serves on the loopback address the very files that it exports, until Ctrl-C', async () => {
  const { files } = JSON.parse(box.run(['web', '--export', 'a/site', '--json']).stdout);
  const { server, url } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  expect(files).toContain('index.html');
  for (const name of files) {
    const response = await fetch(new URL(name, url));
    expect(Buffer.from(await response.arrayBuffer()).equals(box.read(`a/site/${name}`)), name).toBe(true);
    if (name.endsWith('.js')) expect(response.headers.get('content-type')).toBe('text/javascript');
  }
  expect(await (await fetch(`${url}?from=mail`)).text()).toBe(box.read('a/site/index.html').toString());
  expect(await (await fetch(`${url}check/`)).text()).toBe(box.read('a/site/check/index.html').toString());
  expect((await server.interrupt()).status).toBe(130);
});

test('it serves nothing else', async () => {
  box.write('notes.txt', 'mine');
  const { url } = await serve();
  for (const path of ['/notes.txt', '/../package.json', '/%2e%2e/package.json', '/%', '/index.html/']) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('a port that is taken is named', async () => {
  const { url } = await serve();
  const stderr = expect.stringMatching(`^lab: port ${url.port} is taken .* --port 0\n$`);
  expect(box.run(['web', '--port', url.port])).toEqual({ status: 1, stdout: '', stderr });
});

test('an export replaces a file only with --force, and leaves the others', () => {
  mkdirSync(join(box.folder, 'site'));
  box.write('site/index.html', 'my own page');
  box.write('site/notes.txt', 'mine');
  expect(box.run(['web', '--export', 'site'])).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(box.files('site')).toEqual(['index.html', 'notes.txt']);
  expect(box.run(['web', '--export', 'site', '--force']).status).toBe(0);
  expect(box.read('site/index.html').toString()).toMatch(/^<!doctype html>/i);
  expect(box.read('site/notes.txt').toString()).toBe('mine');
  expect(box.run(['web', '--export', 'site']).status).toBe(0);
  expect(box.run(['web', '--export', 'site/notes.txt']).stderr).toContain('cannot write the folder site/notes.txt');
});

test.each(['--port 65536', '--port http', '--export site --port 1', '--export -', '--force --port 0'])(
  '%s is wrong usage',
  (line) => {
    expect(box.run(['web', ...line.split(' ')]).status).toBe(2);
    expect(box.files()).toEqual([]);
  },
);
