import { ValueError } from '@lab/core';
import { directionOf } from '@lab/life/ui/direction';
import { openPattern, SeveralPatternsError } from '@lab/life/ui/opening';
import { type Pattern, type PatternData, patternFromData, patternToData } from '@lab/life/ui/patterns';
import { parseFile } from '../../jobs/read-file';
import { sourceOf } from '../sources';
import type { Source } from '../state';

/** As for the commands. */
export const MAX_MEGABYTES = 512;

export type RuleFiles = Map<string, Uint8Array>;

/** A pattern that has been read, and what had to be assumed about it. */
export interface Reading {
  source: Source;
  data: PatternData;
  notices: string[];
}

/** What some files hold: a pattern, or else the names of the patterns in a zip, or else only rules. */
export interface FilesRead {
  reading?: Reading;
  entries?: readonly string[];
  ruleFiles: RuleFiles;
}

export function readingOf(pattern: Pattern, notices: string[], fileName?: string): Reading {
  const source = sourceOf(pattern, fileName?.replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, ''));
  if (source.kind === 'text' && directionOf(pattern).framed === 'end') source.emerges = true;
  return { source, data: patternToData(pattern), notices };
}

async function read(
  input: string | Uint8Array,
  ruleFiles: RuleFiles,
  fileName?: string,
  entry?: string,
): Promise<Reading> {
  const notices: string[] = [];
  const pattern = await openPattern(input, {
    entry,
    findRuleFile: (name) => ruleFiles.get(name),
    onNotice: (notice) => notices.push(notice),
  });
  return readingOf(pattern, notices, entry?.split('/').at(-1) ?? fileName);
}

/** Stray text such as "..." reads as a pattern with no cells, which must not take the place of one that has some. */
export async function readText(text: string, ruleFiles: RuleFiles): Promise<Reading> {
  const reading = await read(text, ruleFiles);
  if (patternFromData(reading.data).cells.population === 0n) throw new ValueError('this text holds no live cells');
  return reading;
}

/** Reads the first pattern among the files, with the help of the rule files among them and of those that are known. */
export async function readFiles(files: File[], known: RuleFiles, entry?: string): Promise<FilesRead> {
  const isRuleFile = ({ name }: File): boolean => name.endsWith('.rule');
  const ruleFiles: RuleFiles = new Map();
  for (const file of files.filter(isRuleFile)) {
    await parseFile(file, MAX_MEGABYTES, (bytes) => ruleFiles.set(file.name, bytes));
  }
  const [first, ...others] = files.filter((file) => !isRuleFile(file));
  if (!first) return { ruleFiles };
  const all = new Map([...known, ...ruleFiles]);
  try {
    const reading = await parseFile(first, MAX_MEGABYTES, (bytes) => read(bytes, all, first.name, entry));
    if (others.length > 0) reading.notices.push(`one pattern is shown at a time, so only ${first.name} was opened`);
    return { reading, ruleFiles };
  } catch (error) {
    const { cause } = error as Error;
    if (cause instanceof SeveralPatternsError) return { entries: cause.entries, ruleFiles };
    throw error;
  }
}
