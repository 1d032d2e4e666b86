// Sorts files into submissions, and gathers what each Python file needs.
import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { ASSIGNMENTS, assignmentNamedBy, nameOf } from '../assignments';
import type { Job } from '../verdicts';
import { adviceOn, baseName, type Entry, isPython, isZip, MAX_FILE_BYTES, sourceOf, unzip } from './entries';

const MAX_FOLDER_BYTES = 16 * MAX_FILE_BYTES;

/** A file to check. */
export interface Task {
  path: string;
  job(): Promise<Job>;
}

export interface Submission {
  name: string;
  tasks(): Promise<Task[]>;
}

const encoder = new TextEncoder();

/** The files that a source names, those that they name, and so on. */
async function namedIn(source: string, others: Entry[]): Promise<Entry[]> {
  const named = new Set<Entry>();
  const sources = [source];
  for (const text of sources) {
    const imported =
      text
        .match(/\b(import|from)\b.*/g)
        ?.join(' ')
        .split(/[^\p{L}\p{N}_]+/u) ?? [];
    for (const other of others.filter((each) => !named.has(each))) {
      const name = baseName(other.path);
      if (!(isPython(name) ? imported.includes(name.slice(0, -'.py'.length)) : text.includes(name))) continue;
      named.add(other);
      if (isPython(name)) sources.push(normalizeText(await other.read()));
    }
  }
  return [...named];
}

/** A student's own folder comes along whole. From a folder that others share, only what the file names does. */
function taskOf(entry: Entry, neighbours: Entry[], isShared: boolean): Task {
  const file = baseName(entry.path);
  const folder = entry.path.slice(0, -file.length);
  async function job(): Promise<Job> {
    const source = await sourceOf(entry);
    const small = neighbours.filter(
      ({ path, size }) => path !== entry.path && path.startsWith(folder) && size <= MAX_FILE_BYTES,
    );
    const others = isShared ? await namedIn(source, small) : small;
    const files: [string, Uint8Array][] = [[file, encoder.encode(source)]];
    let room = MAX_FOLDER_BYTES;
    for (const other of others.toSorted((a, b) => Number(isPython(b.path)) - Number(isPython(a.path)))) {
      room -= other.size;
      if (room < 0) break;
      const bytes = await other.read();
      files.push([
        other.path.slice(folder.length),
        isPython(other.path) ? encoder.encode(normalizeText(bytes)) : bytes,
      ]);
    }
    return { file, files: Object.fromEntries(files) };
  }
  return { path: entry.path, job };
}

/** One file, with the files that lie beside it. */
export function loneSubmission(entry: Entry, neighbours: Entry[]): Submission {
  return { name: entry.path, tasks: async () => [taskOf(entry, neighbours, true)] };
}

/** Tells an answer from a test or a main program that came with it, without starting Python. */
async function looksLikeAnswer(entry: Entry): Promise<boolean> {
  if (entry.size > MAX_FILE_BYTES) return false;
  const names = ASSIGNMENTS.flatMap(({ exercises }) => exercises.filter((each) => !each.hasCommonName).map(nameOf));
  const definition = new RegExp(`^\\s*def\\s+(${names.join('|')})\\b`, 'm');
  return definition.test(normalizeText(await entry.read()));
}

async function tasksOfFolder(entries: Entry[]): Promise<Task[]> {
  const files = entries.filter(({ path }) => !isZip(path));
  for (const zip of entries.filter(({ path }) => isZip(path))) files.push(...(await unzip(zip, `${zip.path}/`)));
  const answers: Entry[] = [];
  for (const file of files) if (isPython(file.path) && (await looksLikeAnswer(file))) answers.push(file);
  // With no answer, the likeliest file is checked for the sake of its error.
  const likeliest =
    files.find(({ path }) => isPython(path) && assignmentNamedBy(baseName(path))) ??
    files.find(({ path }) => isPython(path)) ??
    files.find(({ path }) => adviceOn(path));
  if (!likeliest) throw new LabError('no-python-file', 'it holds no Python file');
  return (answers.length > 0 ? answers : [likeliest]).map((file) => taskOf(file, files, false));
}

/** Without the folders that hold everything else, as a zip's often does. */
function unwrapped(entries: Entry[]): Entry[] {
  const top = entries[0]?.path.match(/^[^/]*\//)?.[0];
  if (!top || !entries.every(({ path }) => path.startsWith(top))) return entries;
  return unwrapped(entries.map((entry) => ({ ...entry, path: entry.path.slice(top.length) })));
}

/** Each folder, zip and Python file at the top is a submission. They come in order of name. */
export function submissionsOf(all: Entry[]): Submission[] {
  const entries = unwrapped(all);
  const loose = entries.filter(({ path }) => !path.includes('/'));
  const folders = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ path }) => path.includes('/') || isZip(path))) {
    const [name] = entry.path.split('/');
    if (!folders.get(name)?.push(entry)) folders.set(name, [entry]);
  }
  const submissions = [
    ...loose.filter(({ path }) => isPython(path) || adviceOn(path)).map((entry) => loneSubmission(entry, loose)),
    ...[...folders].map(([name, files]) => ({ name, tasks: () => tasksOfFolder(files) })),
  ];
  if (submissions.length === 0) throw new LabError('no-python-file', 'it holds no Python file');
  const { compare } = new Intl.Collator('en', { numeric: true });
  return submissions.sort((a, b) => compare(a.name, b.name));
}
