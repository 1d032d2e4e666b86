// Where `lab puzzle new` gets its words: files, folders, and the values of flags.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { blamingFlags, extensionOf, note, UsageError } from '@lab/cli-kit';
import { inputName, namingInput } from '@lab/cli-kit/input';
import { LabError, quote } from '@lab/core';
import { fileError } from '@lab/core/node';
import type { ColumnRole, NamedList, ParsedList, WordListOptions } from '@lab/puzzle';
import { parseList } from '@lab/puzzle/ui/files';
import { LIMITS } from '@lab/puzzle/ui/making';
import { load, notices } from './load';

export interface ListFlags {
  words?: string;
  readAs?: 'words' | 'clues';
  columns?: string;
}

const ROLES: ColumnRole[] = ['word', 'clue', 'theme', 'other'];
const LIST_EXTENSIONS: string[] = ['', 'txt', 'text', 'md', 'markdown', 'csv', 'tsv', 'json', 'list'];

export function isFolder(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}

/** The lists in a folder. What is hidden is passed over in silence, and whatever else is no list with a note. */
function listsIn(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !/^[.~]|~$/.test(name));
  } catch (error) {
    throw fileError('read', folder, error);
  }
  const paths = names.map((name) => join(folder, name));
  const isList = (path: string): boolean => LIST_EXTENSIONS.includes(extensionOf(path)) && !isFolder(path);
  for (const path of paths.filter((other) => !isList(other))) note(`Note: ${path} is not a list, and is left out.`);
  if (!paths.some(isList)) throw new LabError('no-words', `${folder} has no lists; save each as .txt, .md or .csv`);
  return paths.filter(isList);
}

/** The files that the arguments stand for. There are none if `--words` is given. */
export function listFiles(sources: string[], { words }: ListFlags): string[] {
  if (words !== undefined && sources.length > 0) throw new UsageError('name a file or give --words, but not both');
  if (words === undefined && sources.length === 0)
    throw new UsageError('name a file of words, or give --words "a, b, c"');
  const files = sources.flatMap((source) => (isFolder(source) ? listsIn(source) : source));
  if (files.length <= LIMITS.puzzles) return files;
  throw new LabError('too-large', `there are ${files.length} lists, and the limit for a book is 1,000`);
}

function readingOf({ readAs, columns }: ListFlags): WordListOptions {
  const roles = columns?.split(',').map((role) => role.trim().toLowerCase() as ColumnRole);
  const unknown = roles?.find((role) => !ROLES.includes(role));
  if (unknown !== undefined)
    throw new UsageError(`--columns takes ${ROLES.join(', ')}, with commas between, and not ${quote(unknown)}`);
  return { maxWords: LIMITS.words, readAs, columns: roles };
}

function suggestOtherReading({ otherReading }: ParsedList, name: string): void {
  if (otherReading) note(`Note: to read ${name} the other way, add --read-as ${otherReading}.`);
}

/** The one list that a file, or else `--words`, holds. */
export async function loadList(file: string | undefined, flags: ListFlags): Promise<ParsedList> {
  const options = { ...readingOf(flags), ...notices() };
  const list =
    file === undefined
      ? blamingFlags(() => namingInput('--words', () => parseList(flags.words ?? '', options)))
      : await load(file, parseList, options);
  suggestOtherReading(list, 'the list');
  return list;
}

/** The lists of a book. Each note names its file. */
export async function loadLists(files: string[], flags: ListFlags): Promise<NamedList[]> {
  const lists: NamedList[] = [];
  for (const file of files) {
    const name = inputName(file);
    const onNotice = (message: string): void => note(`Note: ${name}: ${message}.`);
    const list = await load(file, parseList, { ...readingOf(flags), onNotice });
    suggestOtherReading(list, name);
    lists.push({ ...list, name: file === '-' ? name : basename(file), path: name });
  }
  return lists;
}

/**
 * Whether a flag's value names a file and is not a list of words. Anything that looks like a path counts as a file even
 * if it does not exist, so that a mistyped name is an error and not a word.
 */
export function isFile(list: string): boolean {
  if (list.includes(',')) return false;
  return /[/\\]|\.\w+$|^-$/.test(list) || (existsSync(list) && statSync(list).isFile());
}

/** The words of a flag that may be repeated, and takes words or a file each time. */
export async function loadWords(flag: string, lists: string[], readAs?: 'words'): Promise<string[]> {
  const loaded = await Promise.all(
    lists.map((list) =>
      isFile(list)
        ? load(list, parseList, { readAs })
        : blamingFlags(() => namingInput(flag, () => parseList(list, { readAs }))),
    ),
  );
  return loaded.flatMap(({ words }) => words);
}
