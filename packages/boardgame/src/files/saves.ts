import fs from 'node:fs';
import { checkArgument, LabError, ValueError } from '@lab/core';
import { AtomicFile, fileError, Lock } from '@lab/core/node';
import { flag, optionsParser } from '@lab/core/options';
import { formatGame, parseGame } from '../formats/save';
import { checkGame, type Game } from '../game/data';
import { newGame } from '../game/game';
import { type Board, copyBoard, type ReadonlyBoard } from '../rules/board';

const MAX_MEGABYTES = 4;
const MAX_BYTES: number = MAX_MEGABYTES * 2 ** 20;

const parseOptions = optionsParser<{ replace?: boolean }>({ replace: flag });

/** Node also takes a URL or bytes for a path. */
function checkPath(path: unknown): void {
  checkArgument(
    typeof path === 'string' || path instanceof URL || path instanceof Uint8Array,
    'path',
    'a string',
    path,
  );
}

/** A file's bytes. It reads at most one byte past the limit, since a pipe or a device does not tell its size. */
function read(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
  let length = 0;
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, 'r');
    while (length < bytes.length) {
      const count = fs.readSync(descriptor, bytes, length, bytes.length - length, null);
      if (count === 0) break;
      length += count;
    }
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
  if (length > MAX_BYTES) throw new LabError('too-large', `${path} is larger than the limit of ${MAX_MEGABYTES} MB`);
  return bytes.subarray(0, length);
}

/** Formats a game and checks that the text loads again, so that a broken save never replaces a good one. */
function loadableText(game: Game, path: string): string {
  const text = formatGame(game);
  if (text.length > MAX_BYTES) {
    throw new LabError('too-large', `${path} would be larger than the limit of ${MAX_MEGABYTES} MB`);
  }
  try {
    if (parseGame(text).goal === game.goal) return text;
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
  }
  throw new ValueError(
    'this game is not what its start and actions lead to, so it was not saved; change it with play, undo or adoptGoal',
  );
}

/** Whether a path is a terminal, a pipe or the like. It keeps no game to protect, and has no folder for a lock. */
function isDevice(path: string): boolean {
  return fs.existsSync(path) && !fs.statSync(path).isFile();
}

/** Holds the file's lock from before the game is made until it is on the disk. */
function writeLocked(path: string, make: () => Game): Game {
  const lock = isDevice(path) ? undefined : new Lock(path);
  let file: AtomicFile | undefined;
  try {
    const game = make();
    const text = loadableText(game, path);
    file = new AtomicFile(path);
    file.write(text);
    lock?.check();
    file.commit();
    return game;
  } finally {
    file?.discard();
    lock?.release();
  }
}

/** Reads a save or a bare board. */
export function loadGame(path: string): Game {
  checkPath(path);
  const bytes = read(path);
  try {
    return parseGame(bytes);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    error.message = `${path}, ${error.message}`;
    throw error;
  }
}

/** Writes a save whole or not at all. With `replace: false`, it throws `file-exists` if the file is there. */
export function saveGame(game: Game, path: string, options: { replace?: boolean } = {}): void {
  checkPath(path);
  const { replace = true } = parseOptions(options);
  writeLocked(path, () => {
    if (!replace && fs.existsSync(path)) throw new LabError('file-exists', `${path} already exists`);
    return game;
  });
}

/** Loads, changes and saves a game while other writers wait. If `change` throws, the file is left as it was. */
export function updateGame(path: string, change: (game: Game) => Game): Game {
  checkPath(path);
  checkArgument(typeof change === 'function', 'change', 'a function', change);
  // Reading a missing file throws "cannot read", which says more than the lock's "cannot write" would.
  if (!fs.existsSync(path)) read(path);
  return writeLocked(path, () => {
    const changed = change(loadGame(path));
    checkGame(changed, 'the result of change');
    return changed;
  });
}

/** Writes a board as a new game, whole or not at all. */
export function saveBoard(board: ReadonlyBoard, path: string): void {
  saveGame(newGame(board), path);
}

/** The current board of a save, or a bare board. */
export function loadBoard(path: string): Board {
  return copyBoard(loadGame(path).board);
}
