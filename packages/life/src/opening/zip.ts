// A zip as Golly ships them: patterns, with rule files, scripts and notes beside them.
import { LabError, quote } from '@lab/core';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { parsePattern } from '../formats/parse';
import type { Pattern } from '../pattern/pattern';
import type { OpenOptions } from './options';
import { SeveralPatternsError } from './several-patterns';

const MOST_MEGABYTES = 512;
/** Folders, and what an operating system adds. */
const HIDDEN = /\/$|(^|\/)(\.|__MACOSX\/)/;
const PATTERN_FILE = /\.(rle|mc|mcl|cells|lif|life|l)(\.gz)?$/i;
const SCRIPT = /\.(lua|py|pl)$/i;

function unzip(zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Uint8Array[] {
  try {
    return Object.values(unzipSync(zip, { filter }));
  } catch (error) {
    if (error instanceof LabError) throw error;
    const message = 'this zip is damaged, locked with a password, or packed in another way than deflate';
    throw new LabError('malformed-zip', message, { cause: error });
  }
}

function listFiles(zip: Uint8Array): string[] {
  const paths: string[] = [];
  unzip(zip, ({ name }) => paths.push(name) < 0);
  return paths.filter((path) => !HIDDEN.test(path));
}

function extract(zip: Uint8Array, path: string): Uint8Array {
  return unzip(zip, ({ name, originalSize }) => {
    if (name !== path || originalSize <= MOST_MEGABYTES * 2 ** 20) return name === path;
    throw new LabError('too-large', `${quote(path)} in the zip is past the limit of ${MOST_MEGABYTES} MB`);
  })[0];
}

function pathsEndingIn(end: string, paths: string[]): string[] {
  return paths.includes(end) ? [end] : paths.filter((path) => `/${path.replaceAll('\\', '/')}`.endsWith(`/${end}`));
}

function choosePattern(paths: string[], entry: string | undefined): string {
  const readable = paths.filter((path) => !SCRIPT.test(path));
  const patterns = readable.filter((path) => PATTERN_FILE.test(path));
  const found = entry === undefined ? patterns : pathsEndingIn(entry, readable);
  if (found.length === 1) return found[0];
  if (found.length > 1) throw new SeveralPatternsError(`pick one of the zip's ${found.length} patterns`, found);
  if (patterns.length > 0)
    throw new SeveralPatternsError(`the zip has no pattern ${quote(entry ?? '')}, only`, patterns);
  const scripts = readable.length < paths.length ? ', and scripts are never run' : '';
  throw new LabError('no-patterns', `the zip holds no pattern file${scripts}`);
}

/** The zip's own rule files come before any others, and those beside the pattern first. */
export function patternFromZip(zip: Uint8Array, options: OpenOptions): Pattern {
  const paths = listFiles(zip);
  const path = choosePattern(paths, options.entry);
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const findRuleFile: OpenOptions['findRuleFile'] = (fileName) => {
    const own = paths.includes(folder + fileName) ? folder + fileName : pathsEndingIn(fileName, paths)[0];
    return own === undefined ? options.findRuleFile?.(fileName) : extract(zip, own);
  };
  const pattern = parsePattern(extract(zip, path), { ...options, findRuleFile });
  const script = paths.find((each) => SCRIPT.test(each));
  if (script) options.onNotice?.(`the zip's script ${quote(script)} was not run`);
  return pattern;
}
