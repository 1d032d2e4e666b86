import { ValueError } from '@lab/core';
import { type PatternData, parsePattern, patternFromData, patternToData } from '@lab/life/ui/patterns';
import { parseFile } from '../../jobs/read-file';
import { sourceOf } from '../sources';
import type { Source } from '../state';

/** As for the commands. */
const MAX_MEGABYTES = 512;

export type RuleFiles = Map<string, Uint8Array>;

/** A pattern that has been read, and what had to be assumed about it. */
export interface Reading {
  source: Source;
  data: PatternData;
  notices: string[];
}

function read(input: string | Uint8Array, ruleFiles: RuleFiles, fileName?: string): Reading {
  const notices: string[] = [];
  const pattern = parsePattern(input, {
    findRuleFile: (name) => ruleFiles.get(name),
    onNotice: (notice) => notices.push(notice),
  });
  const source = sourceOf(pattern, fileName?.replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, ''));
  return { source, data: patternToData(pattern), notices };
}

/** Stray text such as "..." reads as a pattern with no cells, which must not take the place of one that has some. */
export function readText(text: string, ruleFiles: RuleFiles): Reading {
  const reading = read(text, ruleFiles);
  if (patternFromData(reading.data).cells.population === 0n) throw new ValueError('this text holds no live cells');
  return reading;
}

/** Reads the first pattern among the files, with the help of the rule files among them and of those that are known. */
export async function readFiles(files: File[], known: RuleFiles): Promise<{ reading?: Reading; ruleFiles: RuleFiles }> {
  const isRuleFile = ({ name }: File): boolean => name.endsWith('.rule');
  const ruleFiles: RuleFiles = new Map();
  for (const file of files.filter(isRuleFile)) {
    await parseFile(file, MAX_MEGABYTES, (bytes) => ruleFiles.set(file.name, bytes));
  }
  const [first, ...others] = files.filter((file) => !isRuleFile(file));
  if (!first) return { ruleFiles };
  const all = new Map([...known, ...ruleFiles]);
  const reading = await parseFile(first, MAX_MEGABYTES, (bytes) => read(bytes, all, first.name));
  if (others.length > 0) reading.notices.push(`one pattern is shown at a time, so only ${first.name} was opened`);
  return { reading, ruleFiles };
}
