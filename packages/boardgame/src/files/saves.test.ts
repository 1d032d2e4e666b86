import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { newGame, play, Random, shuffledBoard } from '../index';
import { loadBoard, loadGame, saveBoard, saveGame, updateGame } from '../node';
import { rows } from '../testing/plain';

const root = fs.mkdtempSync(join(tmpdir(), 'lab-saves-'));
const writer = join(root, 'writer.cjs');
buildSync({
  entryPoints: ['src/testing/writer.ts'],
  outfile: writer,
  bundle: true,
  platform: 'node',
  conditions: ['lab-source'],
});
const board = shuffledBoard({ width: 40, height: 40 }, 25, new Random(1));
const corners = (game) => play(game, { type: 'corners' });

function startWriter(file, times) {
  const child = spawn(process.execPath, [writer, file, String(times)]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Waits until the folder has changed so many times. Each stage of a save changes it. */
async function folderChanges(count) {
  for await (const _ of fs.promises.watch(folder)) {
    count--;
    if (count === 0) return;
  }
}

let folder: string;
let path: string;
beforeEach(() => {
  folder = fs.mkdtempSync(join(root, 'test-'));
  path = join(folder, 'game.txt');
  saveBoard(board, path);
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => fs.rmSync(root, { recursive: true }));

test('any board comes back, and nothing else is left in the folder', () => {
  for (const each of [rows('Z'), rows('END'), shuffledBoard({ width: 99, height: 99 }, 25)]) {
    saveBoard(each, path);
    expect(loadBoard(path)).toEqual(each);
  }
  expect(fs.readdirSync(folder)).toEqual(['game.txt']);
});

test('errors name the file', () => {
  expect(() => saveGame(newGame(board), path, { replace: false })).toThrow('game.txt already exists');
  expect(() => updateGame(join(folder, 'no/game.txt'), corners)).toThrow('cannot read');
  expect(() => saveBoard(board, join(folder, 'no/game.txt'))).toThrow('cannot write');
  fs.writeFileSync(path, 'AB\nC\n');
  expect(() => loadBoard(path)).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringContaining('game.txt, line 2') }),
  );
  fs.truncateSync(path, 5e6);
  expect(() => loadBoard(path)).toThrow('limit of 4 MB');
});

test('a game that would not load again never replaces a save', () => {
  const game = newGame(rows('AB AB'));
  const endless = Array(400_000).fill({ type: 'move', row: 0, column: 0, direction: 'd' });
  expect(() => saveGame({ ...game, board: rows('ZZ ZZ') }, path)).toThrow('not saved');
  expect(() => updateGame(path, (saved) => ({ ...saved, goal: 'three' }))).toThrow('not saved');
  expect(() => saveGame({ ...game, actions: endless }, path)).toThrow('limit of 4 MB');
  expect(() => newGame(board, { par: 1e9 })).toThrow('par must be');
  expect([loadBoard(path), fs.readdirSync(folder)]).toEqual([board, ['game.txt']]);
});

test('a writer killed at any stage leaves a whole save, and a lock that the next one breaks', async () => {
  let saved = 0;
  for (let changes = 1; changes <= 12; changes++) {
    const child = startWriter(path, Infinity);
    await once(child.stdout, 'data');
    await folderChanges(changes);
    child.kill('SIGKILL');
    await once(child, 'exit');
    const { start, actions } = loadGame(path);
    expect(start.board).toEqual(board);
    expect(actions.length).toBeGreaterThan(saved);
    saved = actions.length;
  }
});

test.each(['writeSync', 'fsyncSync', 'renameSync'])('a full disk at %s leaves the old save', (call) => {
  const before = fs.readFileSync(path);
  const real = fs[call];
  vi.spyOn(fs, call).mockImplementation((target, content) => {
    if (call === 'writeSync') real(target, content.slice(0, 100));
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  expect(() => updateGame(path, corners)).toThrow('the disk is full');
  expect([fs.readFileSync(path), fs.readdirSync(folder)]).toEqual([before, ['game.txt']]);
});

test.skipIf(process.platform === 'win32')('a write that the system cuts short leaves the old save', () => {
  const { status, stderr } = spawnSync('sh', [
    '-c',
    'ulimit -f 1; exec "$@"',
    'sh',
    process.execPath,
    writer,
    path,
    '1',
  ]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('the file would be too large')]);
  expect([loadGame(path), fs.readdirSync(folder)]).toEqual([newGame(board), ['game.txt']]);
});

test('racing writers lose nothing, even through a link', async () => {
  const linked = join(root, 'link');
  // Windows lets anyone link to a folder, but not to a file.
  const isWindows = process.platform === 'win32';
  fs.symlinkSync(isWindows ? folder : path, linked, 'junction');
  const link = isWindows ? join(linked, 'game.txt') : linked;
  const exits = await Promise.all([path, path, link, link].map((file) => once(startWriter(file, 10), 'exit')));
  expect(exits.map(([status]) => status)).toEqual([0, 0, 0, 0]);
  expect([loadGame(path).actions.length, fs.readdirSync(folder)]).toEqual([40, ['game.txt']]);
});

test("the files that macOS and Windows leave in the lock's folder block no save, and are left alone", () => {
  const strangers = [];
  let lock: string;
  updateGame(path, (game) => {
    lock = join(
      folder,
      fs.readdirSync(folder).find((name) => name.endsWith('.lock')),
    );
    strangers.push(`._${fs.readdirSync(lock)[0]}`, '.DS_Store', 'Thumbs.db', 'desktop.ini');
    for (const name of strangers) fs.writeFileSync(join(lock, name), '');
    fs.mkdirSync(join(lock, '@eaDir'));
    fs.utimesSync(join(lock, '@eaDir'), 0, 0);
    return corners(game);
  });
  expect(updateGame(path, corners).actions).toHaveLength(2);
  expect(fs.readdirSync(lock).sort()).toEqual([...strangers, '@eaDir'].sort());
});

test('a name has one lock, whatever its case and the form of its accents', () => {
  const locks = ['Caf\u00e9', 'cafe\u0301'].map((name) => {
    let lock: string;
    saveBoard(board, join(folder, name));
    updateGame(join(folder, name), (game) => {
      lock = fs.readdirSync(folder).find((entry) => entry.endsWith('.lock'));
      return game;
    });
    return lock;
  });
  expect(locks).toEqual([expect.any(String), locks[0]]);
});

test('a claim that cannot be removed does not make a finished save fail', () => {
  vi.spyOn(fs, 'rmSync').mockImplementation(() => {
    throw Object.assign(new Error(), { code: 'EBUSY' });
  });
  expect(updateGame(path, corners)).toEqual(loadGame(path));
});

test('a writer that stood still until its lock was taken does not overwrite the newer save', () => {
  const slowChange = (game) => {
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 120_000);
    saveBoard(rows('AB'), path);
    return corners(game);
  };
  expect(() => updateGame(path, slowChange)).toThrow(expect.objectContaining({ code: 'busy' }));
  expect(loadBoard(path)).toEqual(rows('AB'));
});
